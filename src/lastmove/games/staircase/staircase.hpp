// Staircase Nim: the players take turns to move counters from one stair to the one before it. The first stair is the
// floor, where they stay.
#pragma once

#include <fmt/core.h>

#include "lastmove/games/about.hpp"
#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Staircase {
  struct Move {
    std::size_t stair;
    Integer count;
  };

  Heaps stairs;

  static About about() {
    return {.name = "staircase",
            .usage = "staircase(floor, stair, stair, ...)",
            .rules =
                "Move any number of counters from one stair to the one before it. The first stair is the floor, "
                "and is numbered 0.",
            .examples = {"staircase(0,3,2,3)", "staircase(0,10^30,5,10^30)"}};
  }

  static Staircase read(Arguments& arguments) { return {read_heaps(arguments, "a stair")}; }
  std::string text() const { return "staircase(" + heaps_text(stairs) + ")"; }
  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (std::size_t stair = 1; stair < stairs.size(); ++stair) {
      for (Move move{stair, 1}; move.count <= stairs[stair]; ++move.count) {
        if (!visit(move)) return false;
      }
    }
    return true;
  }

  Staircase after(const Move& move) const {
    Staircase next = *this;
    next.stairs[move.stair] -= move.count;
    next.stairs[move.stair - 1] += move.count;
    return next;
  }

  static std::string name(const Move& move) {
    return fmt::format("move {} from stair {}", to_decimal(move.count), move.stair);
  }
  Picture picture() const { return heaps_picture(stairs, 0).in(Picture::Setting::stairs); }
  Gesture gesture(const Move& move) const { return heap_gesture(stairs, move.stair, stairs[move.stair] - move.count); }

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, FunctionRef<bool(const Move&)> visit) const;
  std::optional<Proved<bool>> verdict(MiserePlay play, Player player) const;
  WinningMoves<Move> winning_moves(MiserePlay play, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;
  Explanation explain_value(NormalPlay play, Budget& budget) const;
};

}  // namespace lastmove
