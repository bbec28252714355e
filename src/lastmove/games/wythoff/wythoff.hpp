// Wythoff's game: the players take turns to remove counters from one of two heaps, or equally many from both. Solved
// by Wythoff (1907).
#pragma once

#include "lastmove/games/nim/nim.hpp"

namespace lastmove {

struct Wythoff : HeapGame<Wythoff> {
  static Game read(Arguments& arguments) {
    if (arguments.count_from(0) != 2) throw arguments.misuse();
    return {Wythoff(), read_heaps(arguments)};
  }

  static Facets facets();
  static std::string key() { return "wythoff"; }
  static std::string text(const Heaps& heaps) { return "wythoff(" + heaps_text(heaps) + ")"; }
  static Traits traits(const auto& /*heaps*/) { return {.impartial = true}; }

  template <class AnyHeaps>
  static bool moves(const AnyHeaps& heaps, Player player, const auto& visit) {
    if (!Nim::moves(heaps, player, visit)) return false;
    for (typename AnyHeaps::value_type count = 1; count <= std::min(heaps[0], heaps[1]); ++count) {
      if (!visit(change(0, heaps[0] - count, 1, heaps[1] - count))) return false;
    }
    return true;
  }

  static void parts(auto heaps, auto& out) {
    if (heaps[0] > heaps[1]) std::swap(heaps[0], heaps[1]);
    heaps[0] == 0 ? out.add_nim_heap(heaps[1]) : out.add(heaps);
  }

  static std::string name(const Heaps& heaps, const Changes& move) {
    return move.size() == 1 ? Nim::name(heaps, move)
                            : "take " + to_decimal(heaps[0] - move[0].size) + " from both heaps";
  }
};

namespace wythoff {

extern const View view;
extern const Solvers solvers;

std::optional<Proved<Integer>> nimber(const Heaps& heaps, NormalPlay play, Budget& budget);
bool moves_to(const Heaps& heaps, NormalPlay play, const Integer& nimber, Budget& budget, MoveVisitor visit);

}  // namespace wythoff
}  // namespace lastmove
