// Nim: the players take turns to remove counters from one heap. Solved by Bouton (1901).
#pragma once

#include <vector>

#include <fmt/core.h>

#include "lastmove/games/about.hpp"
#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/compound/star.hpp"

namespace lastmove {

struct Nim {
  struct Move {
    std::size_t heap;
    Integer left;
  };

  Heaps heaps;

  static About about() {
    return {.name = "nim",
            .usage = "nim(heap, heap, ...)",
            .rules = "Take any number of counters from one heap.",
            .examples = {"nim(3,5,7)", "nim(1,3,5,7)", "nim(10^30,2^100)"}};
  }

  static Nim read(Arguments& arguments) { return {read_heaps(arguments)}; }
  std::string text() const { return "nim(" + heaps_text(heaps) + ")"; }
  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      for (Move move{heap, heaps[heap] - 1}; move.left >= 0; --move.left) {
        if (!visit(move)) return false;
      }
    }
    return true;
  }

  Nim after(const Move& move) const {
    Nim next = *this;
    next.heaps[move.heap] = move.left;
    return next;
  }

  std::string name(const Move& move) const {
    return fmt::format("take {} from heap {}", to_decimal(heaps[move.heap] - move.left), move.heap + 1);
  }

  Picture picture() const { return heaps_picture(heaps); }
  Gesture gesture(const Move& move) const { return heap_gesture(heaps, move.heap, move.left); }

  // Knowledge

  std::vector<Game> parts() const {
    std::vector<Game> stars;
    for (const Integer& heap : heaps) {
      if (heap > 0) stars.emplace_back(Star{heap});
    }
    return stars;
  }

  std::optional<Proved<Integer>> nimber(NormalPlay /*play*/, Budget& /*budget*/) const {
    return {{nim_sum(heaps), "nim-sum"}};
  }

  bool moves_to(NormalPlay /*play*/, const Integer& nimber, Budget& /*budget*/, const auto& visit) const {
    const Integer change = nim_sum(heaps) ^ nimber;
    if (change == 0) return true;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      // Only a heap that has the change's highest bit gets smaller by it.
      if (bit_test(heaps[heap], msb(change)) && !visit(Move{heap, heaps[heap] ^ change})) return false;
    }
    return true;
  }

  Explanation explain_outcome(Convention convention, Budget& /*budget*/) const {
    return nim_steps(named_heaps(heaps), convention);
  }

  // candy_nim/candies.cpp
  Game scored() const;
  Integer gain(const Move& move) const { return heaps[move.heap] - move.left; }
};

}  // namespace lastmove
