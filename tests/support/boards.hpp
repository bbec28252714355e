#pragma once

#include "lastmove/rules/grid.hpp"
#include "support/minimax.hpp"

namespace lastmove::test {

/// A board with so many free cells, at random.
inline Grid random_board(Dice& dice, int rows, int columns, int free_cells) {
  Grid board(rows, columns);
  while (board.free_count() < std::min(free_cells, rows * columns))
    board.set_free({dice.between(0, rows - 1), dice.between(0, columns - 1)}, true);
  return board;
}

/// `small` copied into `large`, with its top left corner at `corner`.
inline Grid pasted(Grid large, const Grid& small, Cell corner) {
  small.for_each_cell([&](Cell cell) {
    large.set_free({corner.row + cell.row, corner.column + cell.column}, small.is_free(cell));
  });
  return large;
}

}  // namespace lastmove::test
