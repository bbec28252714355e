// Clobber: move a stone onto an opposing neighbour, which is removed (Albert, Grossman, Nowakowski and Wolfe, 2005).
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/letter_board.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Clobber {
  struct Move {
    Cell from;
    Cell to;
  };

  static constexpr std::array stones{'x', 'o'};
  static constexpr std::string_view letters = "xo.#";

  LetterBoard board;

  static About about() {
    return {.name = "clobber",
            .usage = R"(clobber("xo|ox"))",
            .rules =
                "Move one of your stones onto an opposing stone beside, above or below it, which is removed. Left has "
                "x and Right has o; '.' is empty.",
            .examples = {R"(clobber("xox|oxo|.ox"))", R"(clobber("xoxoxoxo"))"}};
  }

  static Clobber read(Arguments& arguments) { return {LetterBoard::read(arguments, letters)}; }
  std::string text() const { return "clobber(" + board.text() + ")"; }
  static Traits traits() { return {.impartial = false}; }

  bool moves(Player player, const auto& visit) const {
    for (const Cell from : board.cells_with(stones[index_of(player)])) {
      for (const Cell step : rook_steps) {
        if (board[from + step] == stones[index_of(opponent(player))] && !visit(Move{from, from + step})) return false;
      }
    }
    return true;
  }

  Clobber after(const Move& move) const {
    Clobber next = *this;
    next.board.set(move.to, board[move.from]);
    next.board.set(move.from, LetterBoard::empty);
    return next;
  }

  static std::string name(const Move& move) { return "move " + cell_name(move.from) + " onto " + cell_name(move.to); }
  Picture picture() const { return board.picture(stones[0]); }
  std::optional<Clobber> edited(int spot) const { return {{board.cycled(spot, letters)}}; }
  Gesture gesture(const Move& move) const { return {{board.index(move.from), board.index(move.to)}}; }

  // Knowledge

  /// An empty cell stays empty, so it parts the stones for good.
  std::vector<Game> parts() const {
    std::vector<Game> groups;
    for (LetterBoard& group : board.regions(rook_steps, LetterBoard::empty))
      groups.emplace_back(Clobber{std::move(group)});
    return groups;
  }

  bool is_small() const { return board.cells_with(stones[0]).size() + board.cells_with(stones[1]).size() <= 8; }
};

}  // namespace lastmove
