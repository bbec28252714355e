#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "lastmove/notation/board_text.hpp"

namespace lastmove {

struct Cell {
  int row;
  int column;

  friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
};

/// "a1" for the top left cell: letters are columns, and go on as "aa" after "z".
std::string cell_name(Cell cell);
std::string column_name(int column);

/// A rectangle of cells, each free or filled.
class Grid {
 public:
  static constexpr int most_cells = 256;

  /// Every cell starts filled.
  Grid(int rows, int columns) : rows_(rows), columns_(columns) {}

  /// Reads `rows, columns` or a picture such as `"..#|..."`.
  static Grid read(Arguments& arguments);

  /// A filled grid. Throws an `Error` unless the rows are equally long.
  static Grid of_size(std::span<const DrawnRow> rows);

  /// The arguments that `read` takes for this grid.
  std::string text() const;

  /// "4,5".
  std::string size_text() const { return std::to_string(rows_) + "," + std::to_string(columns_); }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int free_count() const { return static_cast<int>(free_.count()); }

  /// Cells are numbered row by row.
  int index(Cell cell) const { return cell.row * columns_ + cell.column; }

  /// A cell off the grid is not free.
  bool is_free(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_ &&
           free_[static_cast<std::size_t>(index(cell))];
  }
  void set_free(Cell cell, bool free) { free_[static_cast<std::size_t>(index(cell))] = free; }

  Grid toggled(int index) const {
    Grid changed = *this;
    changed.free_.flip(static_cast<std::size_t>(index));
    return changed;
  }

  void for_each_cell(const auto& visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Cell{row, column});
    }
  }

  /// The smallest rectangle that holds the free cells, and where its top left corner is.
  Grid cropped() const;
  Cell first_free_corner() const;

  Grid transposed() const;
  Grid flipped() const;

  /// The connected regions of two free cells or more, each cropped.
  std::vector<Grid> regions() const;

  /// The same grid for this and its reflections in a row or a column.
  Grid least_reflection() const;

  /// The same grid for all that differ only by a shift, a turn or a reflection.
  Grid canonical() const;

  bool operator==(const Grid&) const = default;

 private:
  bool precedes(const Grid& other) const;

  int rows_;
  int columns_;
  std::bitset<most_cells> free_;
};

}  // namespace lastmove
