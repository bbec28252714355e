// A board with a letter in each cell, for games played with pieces.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/picture.hpp"

namespace lastmove {

inline constexpr std::array<Cell, 4> rook_steps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
inline constexpr std::array<Cell, 8> queen_steps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

class LetterBoard {
 public:
  static constexpr char empty = '.';
  static constexpr char wall = '#';

  /// Reads the one argument, a picture in these letters with `|` between rows. Left's piece and Right's come first.
  static LetterBoard read(const Arguments& arguments, std::string_view letters);

  /// The same for a game on strips, where words between spaces are more likely one row than several.
  static LetterBoard read_strips(const Arguments& arguments, std::string_view letters);

  /// In quotes.
  std::string text() const;

  /// Off the board is a wall.
  char operator[](Cell cell) const { return contains(cell) ? cells_[static_cast<std::size_t>(index(cell))] : wall; }
  void set(Cell cell, char letter) { cells_[static_cast<std::size_t>(index(cell))] = letter; }
  int index(Cell cell) const { return cell.row * columns_ + cell.column; }

  /// The cells that hold this letter, row by row.
  std::vector<Cell> cells_with(char letter) const;

  /// The regions that `steps` join when `gap` and walls part them, each cropped, filled out with `gap`, and turned to a
  /// standard one of its eight positions.
  std::vector<LetterBoard> regions(std::span<const Cell> steps, char gap) const;

  Picture picture(char left_piece) const;

  /// With the cell at this index changed to the next of these letters.
  LetterBoard cycled(int index, std::string_view letters) const;

 private:
  LetterBoard(int rows, int columns, char letter)
      : rows_(rows), columns_(columns), cells_(static_cast<std::size_t>(rows * columns), letter) {}

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  LetterBoard in_standard_position(std::span<const Cell> region, char gap) const;

  int rows_;
  int columns_;
  std::string cells_;
};

}  // namespace lastmove
