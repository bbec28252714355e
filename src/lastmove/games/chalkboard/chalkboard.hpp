// The Chalkboard game: the players take turns to erase numbers, until none is left or their XOR is 0. Whoever brings
// that about loses, so the game is misère by default. The variants erase several numbers, or use AND or OR.
#pragma once

#include "lastmove/games/chalkboard/numbers.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

/// A move is the places erased, rising.
struct Chalkboard : PackedRules<chalkboard::Numbers, std::vector<std::uint32_t>> {
  enum class Op : std::uint8_t { bit_xor, bit_and, bit_or };

  Op op = Op::bit_xor;
  std::size_t erase = 1;

  static Facets facets();
  static Game read(Arguments& arguments);
  std::string key() const { return text({}); }
  std::string text(const State& numbers) const;
  static std::string name(const State& numbers, const Move& move);
  static Traits traits(const State& /*numbers*/) { return {.impartial = true, .usual = Convention::misere}; }

  /// The `op` of the numbers, and 0 if there are none.
  Integer total(const State& numbers) const;

  bool moves(const State& numbers, Player player, FunctionRef<bool(const Move&)> visit) const;
  static State after(const State& numbers, const Move& move) { return numbers.without(move); }
  void parts(const State& numbers, Parts<Chalkboard>& out) const;
};

namespace chalkboard {

using Move = Chalkboard::Move;

extern const Theorems theorems;
extern const Solvers solvers;

/// The position must be in play, and won by its verdict.
Move winning_move(const Chalkboard& rules, const Numbers& numbers, Convention convention);

}  // namespace chalkboard
}  // namespace lastmove
