// Moore's Nim: the players take turns to remove counters from up to k heaps at once. Solved by Moore (1910).
#pragma once

#include <fmt/core.h>

#include "lastmove/games/about.hpp"
#include "lastmove/heaps/heaps.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Moore {
  struct Cut {
    std::size_t heap;
    Integer left;
  };
  using Move = std::vector<Cut>;  // in the order of the heaps

  static constexpr int largest_k = 1'000'000;

  Heaps heaps;
  std::size_t k;

  static About about() {
    return {.name = "moore",
            .usage = "moore(heap, heap, ..., k=2)",
            .rules = "Take any number of counters from each of 1 to k heaps.",
            .examples = {"moore(1,2,3,4, k=2)", "moore(10^30,2^100,3^60, k=2)"}};
  }

  static Moore read(Arguments& arguments) {
    const Syntax* most = arguments.keyword("k");
    if (most == nullptr) throw arguments.misuse();
    return {read_heaps(arguments), static_cast<std::size_t>(read_size(*most, "k", 1, largest_k))};
  }

  std::string text() const { return fmt::format("moore({}{}k={})", heaps_text(heaps), heaps.empty() ? "" : ", ", k); }
  static Traits traits() { return {.impartial = true}; }

  /// Depth first: add a cut in a later heap if one may, and otherwise deepen the last cut or move it on.
  bool moves(Player /*player*/, const auto& visit) const {
    Move move;
    const auto cut_from = [&](std::size_t heap) {
      while (heap < heaps.size() && heaps[heap] == 0) ++heap;
      if (heap < heaps.size()) move.push_back({heap, heaps[heap] - 1});
      return heap < heaps.size();
    };
    for (cut_from(0); !move.empty();) {
      if (!visit(move)) return false;
      if (move.size() < k && cut_from(move.back().heap + 1)) continue;
      while (!move.empty() && --move.back().left < 0) {
        const std::size_t emptied = move.back().heap;
        move.pop_back();
        if (cut_from(emptied + 1)) break;
      }
    }
    return true;
  }

  Moore after(const Move& move) const {
    Moore next = *this;
    for (const Cut& cut : move) next.heaps[cut.heap] = cut.left;
    return next;
  }

  std::string name(const Move& move) const {
    std::string list;
    for (const Cut& cut : move) {
      list += fmt::format("{} {} from heap {}", list.empty() ? "take" : " and", to_decimal(heaps[cut.heap] - cut.left),
                          cut.heap + 1);
    }
    return list;
  }

  Picture picture() const { return heaps_picture(heaps); }
  Gesture gesture(const Move& move) const { return heaps_gesture(heaps, after(move).heaps); }

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, FunctionRef<bool(const Move&)> visit) const;
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  WinningMoves<Move> winning_moves(Convention convention, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;
};

}  // namespace lastmove
