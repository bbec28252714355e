// Fibonacci Nim: the players take turns to remove counters from one heap, each at most twice as many as the other just
// took. Solved by Whinihan (1963).
#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/games/about.hpp"
#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/game.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {

struct FibonacciNim {
  using Move = Integer;  // how many are taken

  /// The theory steps through every Fibonacci number below the heap.
  static constexpr unsigned most_heap_digits = 10'000;

  Integer heap;
  Integer limit;  // at most the heap

  static About about() {
    return {.name = "fibonacci_nim",
            .usage = "fibonacci_nim(heap) or fibonacci_nim(heap, limit=4)",
            .rules =
                "Take from 1 to the limit; the next limit is twice what was taken. With no limit given, the first "
                "move may take anything but the whole heap.",
            .examples = {"fibonacci_nim(20)", "fibonacci_nim(10, limit=4)", "fibonacci_nim(10^30)"}};
  }

  static FibonacciNim read(Arguments& arguments) {
    if (arguments.size() != 1) throw arguments.misuse();
    const Integer& size = read_natural(arguments[0], "a heap");
    if (size > 0 && msb(size) > 3 * most_heap_digits && size >= pow(Integer(10), most_heap_digits)) {
      throw limit_error(fmt::format("this game's heap may have at most {} digits", with_commas(most_heap_digits)),
                        arguments[0].span);
    }
    const Syntax* given = arguments.keyword("limit");
    return {size, given != nullptr ? std::min(size, read_natural(*given, "the limit")) : opening_limit(size)};
  }

  std::string text() const {
    return "fibonacci_nim(" + to_decimal(heap) + (limit == opening_limit(heap) ? "" : ", limit=" + to_decimal(limit)) +
           ")";
  }

  static Integer opening_limit(const Integer& size) { return size > 0 ? size - 1 : size; }
  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (Integer taken = 1; taken <= limit; ++taken) {
      if (!visit(taken)) return false;
    }
    return true;
  }

  FibonacciNim after(const Move& taken) const { return {heap - taken, std::min(heap - taken, 2 * taken)}; }
  static std::string name(const Move& taken) { return "take " + to_decimal(taken); }
  Picture picture() const { return heaps_picture({&heap, 1}); }
  Gesture gesture(const Move& taken) const { return Gesture::on_heap(0, heap, heap - taken); }

  // theory.cpp
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  WinningMoves<Move> winning_moves(Convention convention, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;

  // table.cpp
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, FunctionRef<bool(const Move&)> visit) const;
  std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const;
};

}  // namespace lastmove
