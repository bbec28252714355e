// Cram: the players take turns to cover two free cells that share a side. See Lemoine and Viennot, "Nimbers are
// inevitable" (2010).
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/rules/game.hpp"
#include "lastmove/rules/grid.hpp"

namespace lastmove {

struct Cram {
  struct Move {
    Cell first;
    Cell second;
  };

  Grid board;

  static About about() {
    return {.name = "cram",
            .usage = R"(cram(rows, columns) or cram("..#|..."))",
            .rules =
                "Cover two free cells that share a side with a domino. In a picture, '.' is free, '#' is filled "
                "and '|' starts the next row.",
            .examples = {"cram(3,4)", R"(cram("..#|...|#.."))", "cram(5,9)"}};
  }

  static Cram read(Arguments& arguments) { return {Grid::read(arguments)}; }
  std::string text() const { return "cram(" + board.text() + ")"; }
  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (int row = 0; row < board.rows(); ++row) {
      for (int column = 0; column < board.columns(); ++column) {
        if (!board.is_free({row, column})) continue;
        for (const Cell second : {Cell{row, column + 1}, Cell{row + 1, column}}) {
          if (board.is_free(second) && !visit(Move{{row, column}, second})) return false;
        }
      }
    }
    return true;
  }

  Cram after(const Move& move) const {
    Cram next = *this;
    next.board.set_free(move.first, false);
    next.board.set_free(move.second, false);
    return next;
  }

  static std::string name(const Move& move) { return "cover " + cell_name(move.first) + "-" + cell_name(move.second); }

  Picture picture() const {
    Picture picture;
    board.for_each_cell([&](Cell cell) {
      picture.spots.push_back({cell, board.is_free(cell) ? Spot::Look::free : Spot::Look::filled});
    });
    picture.add_coordinates(board.rows(), board.columns());
    return picture;
  }

  Gesture gesture(const Move& move) const { return {{board.index(move.first), board.index(move.second)}}; }
  std::optional<Cram> edited(int spot) const { return {{board.toggled(spot)}}; }

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  Explanation explain_value(NormalPlay play, Budget& budget) const;
  std::optional<Move> image(const Move& move) const;

  // solver.cpp
  std::unique_ptr<Solver> solver(NormalPlay play, Budget& budget) const;

  // misere_solver.cpp
  std::unique_ptr<Solver> solver(MiserePlay play, Budget& budget) const;
};

}  // namespace lastmove
