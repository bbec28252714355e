// The move of Cram and Domineering. Its second cell is `step` bits after its first: 1 if the domino lies flat, and the
// stride if it stands upright.
#pragma once

#include "lastmove/boards/board_game.hpp"

namespace lastmove {

/// The first cell of each domino that fits.
template <std::size_t Words>
Bits<Words> domino_starts(Bits<Words> free, int step) {
  return free & free >> step;
}

/// Visits the free cells that each of these dominoes leaves, until the visitor gives false.
template <std::size_t Words>
bool for_each_cover(Bits<Words> free, Bits<Words> starts, int step, const auto& visit) {
  while (starts) {
    const Bits<Words> start = starts.first();
    starts ^= start;
    if (!visit(free ^ start ^ start << step)) return false;
  }
  return true;
}

template <class R>
struct DominoGame : BoardGame<R> {
  template <std::size_t Words>
  static Board<Words> after(const Board<Words>& board, BoardMove move) {
    return board.blocked(Bits<Words>::single(move.from) | Bits<Words>::single(move.to));
  }
};

}  // namespace lastmove
