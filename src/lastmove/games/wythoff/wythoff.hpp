// Wythoff's game: the players take turns to remove counters from one of two heaps, or equally many from both. Solved
// by Wythoff (1907).
#pragma once

#include <array>

#include <fmt/core.h>

#include "lastmove/games/about.hpp"
#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Wythoff {
  struct Move {
    enum From : std::uint8_t { first, second, both } from;
    Integer count;
  };

  std::array<Integer, 2> heaps;

  static About about() {
    return {.name = "wythoff",
            .usage = "wythoff(heap, heap)",
            .rules = "Take any number of counters from one heap, or the same number from both.",
            .examples = {"wythoff(7,9)", "wythoff(10^30,2^101)"}};
  }

  static Wythoff read(Arguments& arguments) {
    if (arguments.count_from(0) != 2) throw arguments.misuse();
    const Heaps given = read_heaps(arguments);
    return {{given[0], given[1]}};
  }

  std::string text() const { return "wythoff(" + heaps_text(heaps) + ")"; }
  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (const Move::From from : {Move::first, Move::second, Move::both}) {
      const Integer& most = from == Move::both ? std::min(heaps[0], heaps[1]) : heaps[from];
      for (Move move{from, 1}; move.count <= most; ++move.count) {
        if (!visit(move)) return false;
      }
    }
    return true;
  }

  Wythoff after(const Move& move) const {
    return {{move.from == Move::second ? heaps[0] : heaps[0] - move.count,
             move.from == Move::first ? heaps[1] : heaps[1] - move.count}};
  }

  static std::string name(const Move& move) {
    constexpr std::array places{"heap 1", "heap 2", "both heaps"};
    return fmt::format("take {} from {}", to_decimal(move.count), places[move.from]);
  }

  // picture.cpp
  Picture picture() const;
  Gesture gesture(const Move& move) const;

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  WinningMoves<Move> winning_moves(Convention convention, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;

  // table.cpp
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, FunctionRef<bool(const Move&)> visit) const;
  std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const;
};

}  // namespace lastmove
