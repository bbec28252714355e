// Moore's Nim: the players take turns to remove counters from up to k heaps at once. Solved by Moore (1910).
#pragma once

#include <numeric>

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>

#include "lastmove/games/nim/nim.hpp"

namespace lastmove {

struct Moore : HeapGame<Moore> {
  static constexpr int largest_k = 1'000'000;

  std::size_t k;

  static Game read(Arguments& arguments) {
    const Syntax* most = arguments.keyword("k");
    if (most == nullptr) throw arguments.misuse();
    Heaps heaps = read_heaps(arguments);
    return {Moore{{}, static_cast<std::size_t>(read_size(*most, "k", 1, largest_k))}, std::move(heaps)};
  }

  std::string text(const Heaps& heaps) const {
    return fmt::format("moore({}{}k={})", heaps_text(heaps), heaps.empty() ? "" : ", ", k);
  }

  static Facets facets();
  std::string key() const { return text({}); }
  static Traits traits(const auto& /*heaps*/) { return {.impartial = true}; }
  static bool is_unordered() { return true; }
  static std::string name(const Heaps& heaps, const Changes& move) { return Nim::name(heaps, move); }

  /// Depth first: add a cut in a later heap if one may, and otherwise deepen the last cut or move it on.
  template <class AnyHeaps>
  bool moves(const AnyHeaps& heaps, Player /*player*/, const auto& visit) const {
    boost::container::small_vector<Change<typename AnyHeaps::value_type>, 4> move;
    const auto cut_from = [&](std::size_t heap) {
      while (heap < heaps.size() && heaps[heap] == 0) ++heap;
      if (heap < heaps.size()) move.push_back({heap, heaps[heap] - 1});
      return heap < heaps.size();
    };
    for (cut_from(0); !move.empty();) {
      if (!visit(move)) return false;
      if (move.size() < k && cut_from(move.back().heap + 1)) continue;
      for (auto& size = move.back().size; size > 0;) {
        --size;
        if (!visit(move)) return false;
      }
      while (!move.empty() && --move.back().size < 0) {
        const std::size_t emptied = move.back().heap;
        move.pop_back();
        if (cut_from(emptied + 1)) break;
      }
    }
    return true;
  }

  template <class AnyHeaps>
  void parts(AnyHeaps heaps, auto& out) const {
    std::sort(heaps.begin(), heaps.end());
    heaps.erase(heaps.begin(), std::upper_bound(heaps.begin(), heaps.end(), 0));
    // With every heap within reach, a move can leave any smaller total.
    if (heaps.size() <= k) return out.add_nim_heap(std::accumulate(heaps.begin(), heaps.end(), Integer(0)));
    k > 1 ? out.add(heaps) : Nim::parts(heaps, out);
  }
};

}  // namespace lastmove
