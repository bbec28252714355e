// Candy Nim: Nim, in which the players eat what they take. Whoever can win must keep winning; beyond that, each wants
// as many candies as possible (Albert, 2004).
#pragma once

#include "lastmove/games/nim/nim.hpp"

namespace lastmove {

struct CandyNim : Nim {
  static Facets facets();
  static Game read(Arguments& arguments) { return {CandyNim(), read_heaps(arguments)}; }
  static std::string key() { return "candy_nim"; }
  static std::string text(const Heaps& heaps) { return "candy_" + Nim::text(heaps); }
  static void parts(const auto& heaps, auto& out) { out.add(heaps); }

  static Traits traits(const auto& /*heaps*/) {
    return {.impartial = true, .stands_alone = "its candies are counted over the whole game"};
  }
};

}  // namespace lastmove
