// Boards as bits, row by row, with at least one spare bit after each row. So a shape that is shifted as a whole keeps
// its dominoes, even where it wraps round a row's end.
#pragma once

#include <algorithm>

#include "lastmove/rules/grid.hpp"
#include "lastmove/support/bits.hpp"

namespace lastmove::domineering {

/// Words that hold any board either way up: one column of 256 takes the most.
constexpr std::size_t most_words = 9;

template <std::size_t Words>
Bits<Words> encode(const Grid& board, int stride) {
  Bits<Words> shape;
  board.for_each_cell([&](Cell cell) {
    if (board.is_free(cell)) shape |= Bits<Words>::single(cell.row * stride + cell.column);
  });
  return shape;
}

/// Visits the connected regions of two cells or more.
template <std::size_t Words>
void for_each_region(Bits<Words> board, int stride, const auto& visit) {
  const auto neighbours = [&](Bits<Words> cells) {
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride;
  };
  for (board &= neighbours(board); board;) {
    Bits<Words> region = board.first();
    for (Bits<Words> last; region != last;) {
      last = region;
      // A carry runs to the end of each row of cells.
      region = (region | neighbours(region) | ((board + region) ^ board)) & board;
    }
    board ^= region;
    visit(region);
  }
}

/// The first cells of the most dominoes that fit along the rows.
template <std::size_t Words>
Bits<Words> packed_dominoes(Bits<Words> cells) {
  Bits<Words> even;
  even.words.fill(0x5555555555555555U);
  // A carry runs through each row of cells that starts at an even bit.
  const Bits<Words> from_even = ~(cells + (cells & ~(cells << 1) & even)) & cells;
  return ~(from_even ^ even) & cells & cells >> 1;
}

/// One key for a shape and its reflections, given it and its image upside down. Neither may be empty.
template <std::size_t Words>
Bits<Words> least_image(Bits<Words> shape, Bits<Words> flipped) {
  const auto lowered = [](Bits<Words> bits) { return bits >> bits.lowest(); };
  return std::min({lowered(shape), lowered(shape.reversed()), lowered(flipped), lowered(flipped.reversed())});
}

}  // namespace lastmove::domineering
