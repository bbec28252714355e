// The rule of a take-and-break game: a move takes counters from one heap, and leaves the rest as a few heaps.
#pragma once

#include <cstdint>
#include <vector>

#include "lastmove/support/function_ref.hpp"
#include "lastmove/support/integer.hpp"

namespace lastmove {

/// A digit of an octal or hexadecimal code. Its bit k lets a move leave exactly k heaps, none of them empty.
struct Digit {
  std::uint8_t bits;

  static constexpr int most_parts = 3;
  constexpr bool leaves(int parts) const { return (bits >> parts & 1) != 0; }
  bool operator==(const Digit&) const = default;
};

/// Every digit of a subtraction game: a move may empty the heap, and never splits it.
constexpr Digit subtracting{3};

struct Take {
  std::uint64_t amount;
  Digit digit;
  bool operator==(const Take&) const = default;
};

/// The subtraction sets that have no last member.
enum class EndlessSet : std::uint8_t { none, squares, primes, fibonacci, powers_of_2 };

/// A move in one heap.
struct Split {
  Integer heap;
  Integer taken = 0;
  /// Smallest first, and none empty.
  std::vector<Integer> left = {};
};

struct HeapRule {
  /// By rising amount, and without the digits that are 0. An endless set has none.
  std::vector<Take> takes = {};
  EndlessSet endless = EndlessSet::none;
  /// The two heaps of a split must differ, as in Grundy's game.
  bool unequal = false;

  bool operator==(const HeapRule&) const = default;

  /// The most heaps that a move leaves; 1 if none splits.
  int most_parts() const;

  std::uint64_t most_taken() const { return takes.empty() ? 0 : takes.back().amount; }

  /// Whether the periodicity theorem covers the rule.
  bool has_period_theorem() const { return endless == EndlessSet::none && !unequal; }

  /// Visits the amounts of at most `heap`, in rising order, until the visitor returns false. Returns false if it did.
  bool for_each_take(const Integer& heap, FunctionRef<bool(const Integer&, Digit)> visit) const;

  /// Visits in the same way the moves that leave at most one heap above `small`.
  bool for_each_split(const Integer& heap, const Integer& small, FunctionRef<bool(const Split&)> visit) const;
};

}  // namespace lastmove
