// Amazons: move an amazon like a chess queen, then shoot an arrow from it the same way, which blocks its cell for good
// (Zamkauskas, 1988).
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/letter_board.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Amazons {
  struct Move {
    Cell from;
    Cell to;
    Cell arrow;
  };

  static constexpr std::array amazons{'x', 'o'};
  static constexpr std::string_view letters = "xo.#";

  LetterBoard board;

  static About about() {
    return {.name = "amazons",
            .usage = R"(amazons("x.#|..o"))",
            .rules =
                "Move one of your amazons like a chess queen, then shoot an arrow from it the same way, which blocks "
                "that cell. Neither may cross anything. Left has x and Right has o; '.' is empty and '#' is blocked.",
            .examples = {R"(amazons("x..|..o"))", R"(amazons("x...|..#.|...o"))"}};
  }

  static Amazons read(Arguments& arguments) { return {LetterBoard::read(arguments, letters)}; }
  std::string text() const { return "amazons(" + board.text() + ")"; }
  static Traits traits() { return {.impartial = false}; }

  bool moves(Player player, const auto& visit) const {
    for (const Cell from : board.cells_with(amazons[index_of(player)])) {
      LetterBoard lifted = board;
      lifted.set(from, LetterBoard::empty);
      const auto shoot_from = [&](Cell to) {
        return for_each_in_sight(lifted, to, [&](Cell arrow) { return visit(Move{from, to, arrow}); });
      };
      if (!for_each_in_sight(lifted, from, shoot_from)) return false;
    }
    return true;
  }

  static bool for_each_in_sight(const LetterBoard& board, Cell from, const auto& visit) {
    for (const Cell step : queen_steps) {
      for (Cell cell = from + step; board[cell] == LetterBoard::empty; cell = cell + step) {
        if (!visit(cell)) return false;
      }
    }
    return true;
  }

  Amazons after(const Move& move) const {
    Amazons next = *this;
    next.board.set(move.from, LetterBoard::empty);
    next.board.set(move.to, board[move.from]);
    next.board.set(move.arrow, LetterBoard::wall);
    return next;
  }

  static std::string name(const Move& move) {
    return "move " + cell_name(move.from) + " to " + cell_name(move.to) + " and shoot " + cell_name(move.arrow);
  }
  Picture picture() const { return board.picture(amazons[0]); }
  std::optional<Amazons> edited(int spot) const { return {{board.cycled(spot, letters)}}; }
  Gesture gesture(const Move& move) const {
    return {{board.index(move.from), board.index(move.to), board.index(move.arrow)}};
  }

  // Knowledge

  std::vector<Game> parts() const {
    std::vector<Game> rooms;
    for (LetterBoard& room : board.regions(queen_steps, LetterBoard::wall))
      rooms.emplace_back(Amazons{std::move(room)});
    return rooms;
  }

  bool is_small() const { return board.cells_with(LetterBoard::empty).size() <= 4; }
};

}  // namespace lastmove
