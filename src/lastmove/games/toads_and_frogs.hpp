// Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a jump over one of the other kind.
// From Winning Ways, chapter 1.
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/letter_board.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct ToadsAndFrogs {
  struct Move {
    Cell from;
    Cell to;
  };

  static constexpr std::array pieces{'t', 'f'};
  static constexpr std::array<Cell, 2> forward{{{0, 1}, {0, -1}}};
  static constexpr std::string_view letters = "tf.";

  LetterBoard board;

  static About about() {
    return {.name = "toads_and_frogs",
            .usage = R"(toads_and_frogs("tt.ff"))",
            .rules =
                "Left moves a toad (t) to the right, and Right a frog (f) to the left: one step into an empty cell, or "
                "a jump over one of the other kind into an empty cell.",
            .examples = {R"(toads_and_frogs("tt..ff"))", R"(toads_and_frogs("ttt...fff"))"}};
  }

  static ToadsAndFrogs read(Arguments& arguments) { return {LetterBoard::read_strips(arguments, letters)}; }
  std::string text() const { return "toads_and_frogs(" + board.text() + ")"; }
  static Traits traits() { return {.impartial = false}; }

  bool moves(Player player, const auto& visit) const {
    const Cell step = forward[index_of(player)];
    for (const Cell from : board.cells_with(pieces[index_of(player)])) {
      const bool jumps = board[from + step] == pieces[index_of(opponent(player))];
      const Cell to = jumps ? from + step + step : from + step;
      if (board[to] == LetterBoard::empty && !visit(Move{from, to})) return false;
    }
    return true;
  }

  ToadsAndFrogs after(const Move& move) const {
    ToadsAndFrogs next = *this;
    next.board.set(move.to, board[move.from]);
    next.board.set(move.from, LetterBoard::empty);
    return next;
  }

  static std::string name(const Move& move) { return "move " + cell_name(move.from) + " to " + cell_name(move.to); }
  Picture picture() const { return board.picture(pieces[0]); }
  std::optional<ToadsAndFrogs> edited(int spot) const { return {{board.cycled(spot, letters)}}; }
  Gesture gesture(const Move& move) const { return {{board.index(move.from), board.index(move.to)}}; }
};

}  // namespace lastmove
