#pragma once

#include <bit>
#include <cstdint>

#include "lastmove/theory/nimbers.hpp"

namespace lastmove {

/// The values that a position may still have: either exactly one, or all but some small ones.
class ValueSet {
 public:
  /// Only values below this can be ruled out one by one. Few searches go past it, and it keeps table entries short.
  static constexpr Nimber tracked = 11;

  /// Any value.
  constexpr ValueSet() = default;

  static constexpr ValueSet exactly(Nimber value) { return from_bits(value << 1U | 1U); }

  /// What an outcome says: a position is lost exactly when its value is 0.
  static constexpr ValueSet of_outcome(bool wins) { return wins ? from_bits(2) : exactly(0); }

  constexpr bool exact() const { return (bits_ & 1U) != 0; }

  /// The least value still possible, which is the value if that is exact.
  constexpr Nimber least() const { return exact() ? bits_ >> 1U : static_cast<Nimber>(std::countr_one(bits_ >> 1U)); }

  constexpr bool allows(Nimber value) const {
    return exact() ? least() == value : value >= tracked || (bits_ >> (value + 1) & 1U) == 0;
  }

  /// Whether the set tells if the value is this one.
  constexpr bool decides(Nimber value) const { return exact() || !allows(value); }

  /// How many values are ruled out. The set must not be exact.
  constexpr int ruled_out() const { return std::popcount(bits_); }

  constexpr void remove(Nimber value) {
    if (!exact() && value < tracked) bits_ |= 2U << value;
  }

  /// Keeps the values that both sets allow.
  constexpr void narrow(ValueSet other) {
    if (!exact()) bits_ = other.exact() ? other.bits_ : bits_ | other.bits_;
  }

  /// Bit 0 says whether the set is exact. The bits above hold the value, or else one bit for each value ruled out.
  constexpr std::uint32_t bits() const { return bits_; }

  /// Whether these are the bits of some set.
  static constexpr bool is_valid(std::uint64_t bits) { return bits >> (bits % 2 == 1 ? 32U : tracked + 1) == 0; }

  static constexpr ValueSet from_bits(std::uint32_t bits) {
    ValueSet set;
    set.bits_ = bits;
    return set;
  }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace lastmove
