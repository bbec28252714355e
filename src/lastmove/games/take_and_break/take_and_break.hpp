// Take-and-break games: the players take turns to remove counters from one heap, and perhaps to split what is left. A
// rule says which amounts may be taken, and how many heaps each may leave (Guy and Smith, 1956).
#pragma once

#include <memory>

#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct TakeAndBreak {
  /// One game of the family.
  struct Kind {
    std::string name;
    /// The argument before the heaps, if there is one.
    std::string parameter;
    HeapRule rule;
    /// The heaps are rows of pins, so it matters where they are taken from.
    bool rows = false;
  };

  struct Move {
    std::size_t heap;
    Integer taken;
    /// The heaps left, smallest first. A row leaves the pins before and the pins after, of which either may be none.
    Heaps left;
  };
  using Visitor = FunctionRef<bool(const Move&)>;

  std::shared_ptr<const Kind> kind;
  Heaps heaps;
  /// Where each row of pins stands, if they are few. That lays out the picture, and is no part of the position.
  std::vector<Cell> origins = {};

  Traits traits() const;
  bool moves(Player player, Visitor visit) const;
  TakeAndBreak after(const Move& move) const;
  std::string name(const Move& move) const;
  std::string text() const;
  Picture picture() const;
  Gesture gesture(const Move& move) const;

  bool moves_for(const Split& split, Visitor visit) const;

  /// Visits the move, or in a row the ways to make it from either end.
  bool visit_each_way(const Move& move, Visitor visit) const;

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<LoneHeap> lone_heap() const;
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, Visitor visit) const;
  std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const;
  Explanation explain_value(NormalPlay play, Budget& budget) const;
};

}  // namespace lastmove
