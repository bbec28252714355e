#pragma once

#include <string>

namespace lastmove {

struct Cell {
  int row;
  int column;

  friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
  bool operator==(const Cell&) const = default;
};

/// Letters, which go on as "aa" after "z".
inline std::string column_name(int column) {
  constexpr int letters = 26;
  return (column < letters ? "" : column_name(column / letters - 1)) + static_cast<char>('a' + column % letters);
}

/// "a1" for the top left cell.
inline std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

}  // namespace lastmove
