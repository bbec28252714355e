#pragma once

#include "lastmove/rules/ruleset.hpp"
#include "lastmove/theory/nimbers.hpp"

namespace lastmove {

struct NimHeap {
  Integer size;

  static auto fields(auto& self) { return std::tie(self.size); }
};

/// The game `*n`, a single Nim heap. A move is the size that it leaves.
struct Star : PackedRules<NimHeap, Integer> {
  static Facets facets();
  static std::string key() { return "star"; }
  static Traits traits(const NimHeap& /*heap*/) { return {.impartial = true}; }

  static bool moves(const NimHeap& heap, Player /*player*/, const auto& visit) {
    for (Integer left = 0; left < heap.size; ++left) {
      if (!visit(left)) return false;
    }
    return true;
  }

  static NimHeap after(const NimHeap& /*heap*/, const Integer& left) { return {left}; }
  static void parts(const NimHeap& heap, auto& out) { out.add_nim_heap(heap.size); }
  static std::string name(const NimHeap& /*heap*/, const Integer& left) { return "move to " + nimber_text(left); }
  static std::string text(const NimHeap& heap) { return nimber_text(heap.size); }
};

Game star(Integer size);

}  // namespace lastmove
