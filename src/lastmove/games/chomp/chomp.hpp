// Chomp: the players take turns to bite a chocolate bar whose top left square is poisoned. See Gale, "A curious
// Nim-type game" (1974).
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/chomp/shape.hpp"
#include "lastmove/rules/game.hpp"
#include "lastmove/rules/grid.hpp"

namespace lastmove {

struct Chomp {
  using Move = Cell;

  static constexpr int longest_side = 10'000;

  chomp::Shape rows;  // none is empty

  static About about() {
    return {.name = "chomp",
            .usage = "chomp(rows, columns) or chomp([length, length, ...])",
            .rules =
                "Bite a square off a chocolate bar, with every square below it and to its right. The top left "
                "square is poisoned and is never taken. A list gives the rows' lengths from the top.",
            .examples = {"chomp(4,6)", "chomp([4,4,2])", "chomp(12,13)"}};
  }

  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (int row = 0; const int length : rows) {
      for (int column = row == 0 ? 1 : 0; column < length; ++column) {
        if (!visit(Cell{row, column})) return false;
      }
      ++row;
    }
    return true;
  }

  Chomp after(const Move& bite) const {
    Chomp next = *this;
    for (auto row = next.rows.begin() + bite.row; row != next.rows.end(); ++row) *row = std::min(*row, bite.column);
    std::erase(next.rows, 0);
    return next;
  }

  static std::string name(const Move& bite) { return "bite " + cell_name(bite); }

  // notation.cpp
  static Chomp read(Arguments& arguments);
  std::string text() const;
  Picture picture() const;
  Gesture gesture(const Move& bite) const;

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<bool>> verdict(NormalPlay play, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;

  // solver.cpp
  std::unique_ptr<Solver> solver(NormalPlay play, Budget& budget) const;
  std::unique_ptr<Solver> solver(MiserePlay play, Budget& budget) const;
};

}  // namespace lastmove
