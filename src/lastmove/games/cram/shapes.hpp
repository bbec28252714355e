// What is known of a shape of free cells in Cram.
#pragma once

#include "lastmove/boards/geometry.hpp"

namespace lastmove::cram {

/// A region of two or three cells has room for exactly one domino.
template <std::size_t Words>
bool is_star(Bits<Words> region) {
  return region.count() <= 3;
}

/// The first cells of the dominoes that may cut the shape: going round the domino, its neighbours fall into two runs
/// or more. The second cell is `along` bits on; `across` is the other direction's step.
template <std::size_t Words>
Bits<Words> cutting(Bits<Words> shape, int along, int across) {
  const Bits<Words> back = shape << along;
  const Bits<Words> front = shape >> along >> along;
  const auto side = [&](const auto& shifted) {
    return std::array{shifted(back), shifted(shape), shifted(shape >> along), shifted(front)};
  };
  const auto [a0, a1, a2, a3] = side([&](Bits<Words> cells) { return cells << across; });
  const auto [b0, b1, b2, b3] = side([&](Bits<Words> cells) { return cells >> across; });
  Bits<Words> one;
  Bits<Words> two;
  for (const Bits<Words> run_start :
       {a1 & ~(a0 & back), a2 & ~a1, front & ~(a3 & a2), b2 & ~(b3 & front), b1 & ~b2, back & ~(b0 & b1)}) {
    two |= one & run_start;
    one |= run_start;
  }
  return two;
}

/// The shape without cells that make no difference to the game tree.
///
/// Call a cell with one neighbour a leaf, and that neighbour its host. A host's leaf stays free for as long as the
/// host does. So a cell whose neighbours are all hosts, each with some other leaf, can go: a domino on it does
/// what a domino on that host's leaf would do. That leaves one leaf for each host, and no lone cells.
template <std::size_t Words>
Bits<Words> reduced(Bits<Words> shape, int stride) {
  const Bits<Words> leaves = shape & ~inner(shape, stride);
  const Bits<Words> right = leaves << 1 & shape;
  const Bits<Words> left = leaves >> 1 & shape & ~right;
  const Bits<Words> below = leaves << stride & shape & ~(right | left);
  const Bits<Words> above = leaves >> stride & shape & ~(right | left | below);
  const Bits<Words> kept_leaves = right >> 1 | left << 1 | below >> stride | above << stride;
  return shape & (kept_leaves | neighbours(shape & ~(right | left | below | above), stride));
}

/// Whether the second player can answer every domino with its image under a half turn: the shape is its own
/// image, and no domino meets its own. The shape must not be empty.
template <std::size_t Words>
bool has_mirror_strategy(Bits<Words> shape, int stride) {
  if (!is_symmetric(shape)) return false;
  const Bits<Words> packed = lowered(shape);
  // The turn takes bit i to bit `last` - i.
  const int last = packed.highest();
  const auto meets_image = [&](int step) {
    return last >= step && (last - step) % 2 == 0 && packed.test((last - step) / 2);
  };
  return !meets_image(0) && !meets_image(1) && !meets_image(stride);
}

}  // namespace lastmove::cram
