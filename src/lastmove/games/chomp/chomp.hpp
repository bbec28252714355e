// Chomp: the players take turns to bite a chocolate bar whose top left square is poisoned. See Gale, "A curious
// Nim-type game" (1974).
#pragma once

#include <algorithm>

#include "lastmove/games/chomp/shape.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

/// No row is empty.
struct Chomp : PackedRules<chomp::Shape, Cell> {
  static constexpr int longest_side = 10'000;

  static Facets facets();
  static Game read(Arguments& arguments);
  static std::string key() { return "chomp"; }
  static std::string text(const State& rows);
  static std::string name(const State& /*rows*/, Cell bite) { return "bite " + cell_name(bite); }
  static Traits traits(const State& /*rows*/) { return {.impartial = true}; }

  static bool moves(const State& rows, Player /*player*/, const auto& visit) {
    for (int row = 0; const int length : rows) {
      for (int column = row == 0 ? 1 : 0; column < length; ++column) {
        if (!visit(Cell{row, column})) return false;
      }
      ++row;
    }
    return true;
  }

  static State after(State rows, Cell bite) {
    for (auto row = rows.begin() + bite.row; row != rows.end(); ++row) *row = std::min(*row, bite.column);
    std::erase(rows, 0);
    return rows;
  }

  static void parts(const State& rows, auto& out) {
    if (rows.size() > 1 && rows[1] > 1) return out.add(std::max(rows, chomp::transposed(rows)));
    // A bite in one arm of an L leaves the other alone, so the arms are Nim heaps.
    out.add_nim_heap(rows[0] - 1);
    out.add_nim_heap(rows.size() - 1);
  }
};

namespace chomp {

extern const View view;
extern const Solvers solvers;

}  // namespace chomp
}  // namespace lastmove
