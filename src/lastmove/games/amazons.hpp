// Amazons: move an amazon like a chess queen, then shoot an arrow from it the same way, which blocks its cell for good
// (Zamkauskas, 1988).
#pragma once

#include "lastmove/boards/board_game.hpp"

namespace lastmove {

struct Amazons : BoardGame<Amazons> {
  static constexpr BoardSpec spec{.name = "amazons",
                                  .letters = "xo.#",
                                  .move_name = "move {} to {} and shoot {}",
                                  .joins = Joins::by_corners,
                                  .most_small_cells = 4};

  static Facets facets() { return with_kit(); }

  static bool moves(const auto& board, Player player, const auto& visit) {
    for (const int from : board.pieces_of(player)) {
      const auto shoot_from = [&](int to) {
        return for_each_in_sight(board.moved(from, to), to, [&](int arrow) {
          return visit(BoardMove{from, to, arrow});
        });
      };
      if (!for_each_in_sight(board, from, shoot_from)) return false;
    }
    return true;
  }

  static bool for_each_in_sight(const auto& board, int from, const auto& visit) {
    const int down = board.stride;
    for (const int step : {-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1}) {
      for (int bit = from + step; board.is_free(bit); bit += step) {
        if (!visit(bit)) return false;
      }
    }
    return true;
  }

  template <std::size_t Words>
  static Board<Words> after(const Board<Words>& board, BoardMove move) {
    return board.moved(move.from, move.to).blocked(Bits<Words>::single(move.then));
  }
};

}  // namespace lastmove
