// Domineering: Left covers two free cells that lie one above the other, and Right two that lie side by side. From
// Winning Ways, chapter 5.
#pragma once

#include "lastmove/games/dominoes.hpp"

namespace lastmove {

struct Domineering : DominoGame<Domineering> {
  static constexpr BoardSpec spec{.name = "domineering",
                                  .letters = ".#",
                                  .move_name = "cover {}-{}",
                                  .start = Start::empty,
                                  .symmetry = Symmetry::turning_negates,
                                  .most_small_cells = 18};

  static Facets facets();

  static int step_of(Player player, int stride) { return player == Player::left ? stride : 1; }

  static bool moves(const auto& board, Player player, const auto& visit) {
    const int step = step_of(player, board.stride);
    for (const int start : domino_starts(board.free, step)) {
      if (!visit(BoardMove{start, start + step})) return false;
    }
    return true;
  }
};

// For its tuned searches, which keep all their shapes in one layout.
namespace domineering {

template <std::size_t Words>
Bits<Words> free_cells(const AnyBoard& board, int stride) {
  return board.cropped<Words>(board.free, {}, {board.rows, board.columns, stride}).free;
}

template <std::size_t Words>
void for_each_playable_region(Bits<Words> free, int stride, const auto& visit) {
  for_each_region(free & neighbours(free, stride), stride, visit);
}

std::unique_ptr<SideSolver> side_solver(const Game& position, NormalPlay play, Player mover, Budget& budget);

}  // namespace domineering
}  // namespace lastmove
