// Nim: the players take turns to remove counters from one heap. Solved by Bouton (1901).
#pragma once

#include "lastmove/heaps/heap_game.hpp"

namespace lastmove {

struct Nim : HeapGame<Nim> {
  static Facets facets();
  static Game read(Arguments& arguments) { return {Nim(), read_heaps(arguments)}; }
  static std::string key() { return "nim"; }
  static std::string text(const Heaps& heaps) { return "nim(" + heaps_text(heaps) + ")"; }
  static Traits traits(const auto& /*heaps*/) { return {.impartial = true}; }

  static bool moves(const auto& heaps, Player /*player*/, const auto& visit) {
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      for (auto left = heaps[heap]; left-- > 0;) {
        if (!visit(change(heap, left))) return false;
      }
    }
    return true;
  }

  static void parts(const auto& heaps, auto& out) {
    for (const auto& size : heaps) out.add_nim_heap(size);
  }

  /// "take 2 from heap 1", and so on for each heap that changes.
  static std::string name(const Heaps& heaps, const Changes& move);
};

namespace nim {

bool moves_to(const Heaps& heaps, NormalPlay play, const Integer& nimber, Budget& budget, MoveVisitor visit);
Explanation explain_outcome(const Heaps& heaps, Convention convention, Budget& budget);

/// As Candy Nim.
Game scored(const Heaps& heaps);
Integer gain(const Heaps& heaps, const Changes& move);

}  // namespace nim
}  // namespace lastmove
