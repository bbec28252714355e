#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// An impartial position under normal play after the theorems have done what they can: a nimber, plus the parts
/// that need a search. Equal parts have cancelled, since the second player can copy moves from one to the other.
struct ReducedSum {
  Integer nimber = 0;
  std::map<std::string, Game> open;  // by text
  std::set<std::string_view> theorems;

  static ReducedSum of(const Game& position, Budget& budget);

  ReducedSum& operator+=(const ReducedSum& other);
  friend ReducedSum operator+(ReducedSum a, const ReducedSum& b) { return a += b; }

  /// Whether the two add up to 0 without a search.
  bool cancels(const ReducedSum& other) const;

  /// "mirror strategy and nim-sum".
  std::string method() const;
};

}  // namespace lastmove
