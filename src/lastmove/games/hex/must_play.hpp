#pragma once

#include <limits>
#include <span>
#include <tuple>

#include "lastmove/support/bits.hpp"

namespace lastmove::hex {

/// The cells where the mover must play, given the carriers of the opponent's semi connections between the edges. A move
/// outside the carrier of any one threat leaves that threat standing, and so loses at Hex. No such rule holds in Rex.
/// `needed` gains the carriers used.
template <std::size_t Words>
Bits<Words> must_play(std::span<const Bits<Words>> threats, Bits<Words> empty, Bits<Words>& needed) {
  while (true) {
    // The threat that rules out most for the cells that it adds.
    Bits<Words> best;
    int best_score = std::numeric_limits<int>::min();
    for (const Bits<Words> threat : threats) {
      const int score = (empty & ~threat).count() - (threat & ~needed).count();
      if ((empty & ~threat) && score > best_score) std::tie(best, best_score) = std::pair(threat, score);
    }
    if (!best) break;
    empty &= best;
    needed |= best;
  }
  return empty;
}

}  // namespace lastmove::hex
