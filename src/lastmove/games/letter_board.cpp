#include "lastmove/games/letter_board.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "lastmove/support/words.hpp"

namespace lastmove {

LetterBoard LetterBoard::read(const Arguments& arguments, std::string_view letters) {
  std::vector<std::string> legend;
  for (const char letter : letters) legend.push_back(fmt::format("'{}'", letter));
  legend.emplace_back("'|' (next row)");
  const std::vector<DrawnRow> rows = read_rows(arguments, letters, listed(legend));
  const Grid size = Grid::of_size(rows);
  LetterBoard board(size.rows(), size.columns(), empty);
  board.cells_.clear();
  for (const DrawnRow& row : rows) board.cells_ += row.cells;
  return board;
}

LetterBoard LetterBoard::read_strips(const Arguments& arguments, std::string_view letters) {
  LetterBoard board = read(arguments, letters);
  if (board.rows_ > 1 && arguments.count_from(0) == 1 && arguments[0].text.find_first_of("|/\n") == std::string::npos)
    throw input_error("a space in this picture is ambiguous; leave it out, or write '|' between rows",
                      arguments[0].span);
  return board;
}

std::string LetterBoard::text() const {
  std::string text = "\"";
  const auto width = static_cast<std::size_t>(columns_);
  for (std::size_t row = 0; row < static_cast<std::size_t>(rows_); ++row)
    text.append(row > 0 ? "|" : "").append(cells_, row * width, width);
  return text + '"';
}

std::vector<Cell> LetterBoard::cells_with(char letter) const {
  std::vector<Cell> found;
  for (std::size_t at = cells_.find(letter); at != std::string::npos; at = cells_.find(letter, at + 1)) {
    found.push_back({static_cast<int>(at) / columns_, static_cast<int>(at) % columns_});
  }
  return found;
}

std::vector<LetterBoard> LetterBoard::regions(std::span<const Cell> steps, char gap) const {
  std::vector<LetterBoard> found;
  LetterBoard rest = *this;
  std::vector<Cell> region;
  const auto claim = [&](Cell cell) {
    if (rest[cell] == gap || rest[cell] == wall) return;
    rest.set(cell, wall);
    region.push_back(cell);
  };
  for (int at = 0; at < rows_ * columns_; ++at, region.clear()) {
    claim({at / columns_, at % columns_});
    for (std::size_t i = 0; i < region.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
      for (const Cell step : steps) claim(region[i] + step);
    }
    if (region.size() > 1) found.push_back(in_standard_position(region, gap));
  }
  return found;
}

LetterBoard LetterBoard::in_standard_position(std::span<const Cell> region, char gap) const {
  Cell low = region[0];
  Cell high = region[0];
  for (const Cell cell : region) {
    low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
  }
  const int height = high.row - low.row + 1;
  const int width = high.column - low.column + 1;
  std::optional<LetterBoard> least;
  for (unsigned way = 0; way < 8; ++way) {
    const bool turned = (way & 4U) != 0;
    if (turned ? width > height : height > width) continue;
    LetterBoard image(std::min(height, width), std::max(height, width), gap);
    for (const Cell cell : region) {
      const int row = (way & 1U) != 0 ? high.row - cell.row : cell.row - low.row;
      const int column = (way & 2U) != 0 ? high.column - cell.column : cell.column - low.column;
      image.set(turned ? Cell{column, row} : Cell{row, column}, (*this)[cell]);
    }
    if (!least || image.cells_ < least->cells_) least = std::move(image);
  }
  return least.value();
}

LetterBoard LetterBoard::cycled(int index, std::string_view letters) const {
  LetterBoard changed = *this;
  char& letter = changed.cells_[static_cast<std::size_t>(index)];
  letter = letters[(letters.find(letter) + 1) % letters.size()];
  return changed;
}

Picture LetterBoard::picture(char left_piece) const {
  Picture picture;
  for (int at = 0; const char letter : cells_) {
    Spot spot{{at / columns_, at % columns_}, letter == empty ? Spot::Look::free : Spot::Look::filled};
    if (letter != empty && letter != wall)
      spot = {spot.at, letter == left_piece ? Spot::Look::left_piece : Spot::Look::right_piece, {letter}};
    picture.spots.push_back(spot);
    ++at;
  }
  picture.add_coordinates(rows_, columns_);
  return picture;
}

}  // namespace lastmove
