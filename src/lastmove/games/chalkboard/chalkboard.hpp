// The Chalkboard game: the players take turns to erase numbers, until none is left or their XOR is 0. Whoever brings
// that about loses, so the game is misère by default. The variants erase several numbers, or use AND or OR.
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/chalkboard/numbers.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Chalkboard {
  enum class Op : std::uint8_t { bit_xor, bit_and, bit_or };
  using Move = std::vector<std::uint32_t>;  // the places erased, rising

  chalkboard::Numbers numbers;
  Op op = Op::bit_xor;
  std::size_t erase = 1;

  static About about() {
    return {
        .name = "chalkboard",
        .usage = R"(chalkboard([number, number, ...], op="xor", erase=1))",
        .rules =
            R"(Erase from 1 to `erase` numbers. Play ends when the board is empty, or the "xor", "and" or "or" of its numbers is 0. Misère by default.)",
        .examples = {"chalkboard([1,1,2,4,7,9])", R"(chalkboard([3,6,7,0], op="or", erase=2))"}};
  }

  static Chalkboard read(Arguments& arguments);
  std::string text() const;
  static Traits traits() { return {.impartial = true, .usual = Convention::misere}; }

  /// The `op` of the numbers, and 0 if there are none.
  Integer total() const;

  bool moves(Player player, FunctionRef<bool(const Move&)> visit) const;
  Chalkboard after(const Move& move) const { return {numbers.without(move), op, erase}; }
  std::string name(const Move& move) const;
  Picture picture() const;
  static Gesture gesture(const Move& move) { return {{move.begin(), move.end()}, "", {move.begin(), move.end()}}; }

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  /// The position must be in play, and won by its verdict.
  Move winning_move(Convention convention) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;

  // search.cpp
  std::optional<Ruling<Move>> ruling(Convention convention, bool all_moves, Budget& budget) const;
  std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const;
};

}  // namespace lastmove
