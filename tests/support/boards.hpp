#pragma once

#include "lastmove/boards/board.hpp"
#include "support/minimax.hpp"

namespace lastmove::test {

inline AnyBoard::Cells cell_of(const Layout& layout, Cell cell) { return AnyBoard::Cells::single(layout.bit(cell)); }

inline AnyBoard::Cells random_cell(Dice& dice, const Layout& layout) {
  return cell_of(layout, {dice.between(0, layout.rows - 1), dice.between(0, layout.columns - 1)});
}

/// A board with so many free cells, at random.
inline AnyBoard random_board(Dice& dice, int rows, int columns, int free_cells) {
  AnyBoard board{{rows, columns}};
  while (board.free.count() < std::min(free_cells, rows * columns)) board.free |= random_cell(dice, board);
  return board;
}

/// With each cell of `board` moved to the cell of `layout` that `place` gives.
inline AnyBoard rearranged(const AnyBoard& board, const Layout& layout, const auto& place) {
  return board.mapped(layout, [&](AnyBoard::Cells cells) {
    AnyBoard::Cells image;
    for (const int bit : cells) image |= cell_of(layout, place(board.cell(bit)));
    return image;
  });
}

inline AnyBoard upside_down(const AnyBoard& board) {
  return rearranged(board, board, [&](Cell cell) { return Cell{board.rows - 1 - cell.row, cell.column}; });
}

inline AnyBoard mirrored(const AnyBoard& board) {
  return rearranged(board, board, [&](Cell cell) { return Cell{cell.row, board.columns - 1 - cell.column}; });
}

/// `small` added to `large`, with its top left corner at `corner`.
inline AnyBoard pasted(const AnyBoard& large, const AnyBoard& small, Cell corner) {
  const AnyBoard moved = rearranged(small, large, [&](Cell cell) { return cell + corner; });
  return {large, large.free | moved.free, {large.pieces[0] | moved.pieces[0], large.pieces[1] | moved.pieces[1]}};
}

}  // namespace lastmove::test
