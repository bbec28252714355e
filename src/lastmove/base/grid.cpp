#include "lastmove/base/grid.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/base/words.hpp"

namespace lastmove {
namespace {

Grid grid_of_size(std::size_t rows, std::size_t columns, Span span) {
  if (std::max({rows, columns, rows * columns}) > Grid::most_cells) {
    throw limit_error(
        fmt::format("a board may have at most {} cells, and this one is {} by {}", Grid::most_cells, rows, columns),
        span);
  }
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

Grid read_picture(const Syntax& picture) {
  Grid grid = Grid::size_of_picture(picture, ".#", "'.' (free), '#' (filled) and '|' (next row)");
  grid.for_each_cell([&](Cell cell) {
    const int offset = grid.index(cell) + cell.row;
    grid.set_free(cell, picture.text[static_cast<std::size_t>(offset)] == '.');
  });
  return grid;
}

/// A grid of the given size, each of whose cells copies the cell of `source` that `origin` names.
Grid mapped(const Grid& source, int rows, int columns, const auto& origin) {
  Grid result(rows, columns);
  result.for_each_cell([&](Cell cell) { result.set_free(cell, source.is_free(origin(cell))); });
  return result;
}

}  // namespace

std::string column_name(int column) {
  constexpr int letters = 26;
  return (column < letters ? "" : column_name(column / letters - 1)) + static_cast<char>('a' + column % letters);
}

std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

Grid Grid::size_of_picture(const Syntax& picture, std::string_view letters, std::string_view legend) {
  const std::string_view text = picture.text;
  const auto span_of = [&](std::size_t offset, std::size_t size) {
    const auto begin = static_cast<std::uint32_t>(picture.span.begin + 1 + offset);
    return Span{begin, begin + static_cast<std::uint32_t>(size)};
  };
  if (const std::size_t stray = text.find_first_not_of(std::string(letters) + '|'); stray != std::string_view::npos) {
    const std::string_view found = character_at(text, stray);
    throw input_error(fmt::format("a board is drawn with {}, not {}", legend, in_quotes(found)),
                      span_of(stray, found.size()));
  }

  const std::size_t columns = std::min(text.find('|'), text.size());
  std::size_t rows = 0;
  for (std::size_t start = 0; start <= text.size(); start += columns + 1) {
    const std::size_t length = std::min(text.find('|', start), text.size()) - start;
    ++rows;
    if (length != columns) {
      throw input_error(fmt::format("row {} has {}, but row 1 has {}", rows, counted(length, "cell"), columns),
                        span_of(start, length));
    }
  }

  return grid_of_size(rows, columns, picture.span);
}

std::vector<Grid> Grid::regions() const {
  std::vector<Grid> found;
  Grid rest = *this;
  for_each_cell([&](Cell start) {
    Grid region(rows_, columns_);
    for (std::vector<Cell> open(rest.is_free(start) ? 1 : 0, start); !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      if (!rest.is_free(cell)) continue;
      rest.set_free(cell, false);
      region.set_free(cell, true);
      open.insert(open.end(), {cell + Cell{1, 0}, cell + Cell{-1, 0}, cell + Cell{0, 1}, cell + Cell{0, -1}});
    }
    if (region.free_count() > 1) found.push_back(region.cropped());
  });
  return found;
}

Grid Grid::least_reflection() const {
  const Grid mirrored = transposed().flipped().transposed();
  return std::min({*this, flipped(), mirrored, mirrored.flipped()},
                  [](const Grid& a, const Grid& b) { return a.precedes(b); });
}

Grid Grid::read(const Arguments& arguments) {
  if (arguments.size() == 1 && arguments[0].kind == Syntax::Kind::string) return read_picture(arguments[0]);
  if (arguments.size() != 2) throw arguments.misuse();
  const int rows = read_size(arguments[0], "the number of rows", 0, most_cells);
  const int columns = read_size(arguments[1], "the number of columns", 0, most_cells);
  Grid grid = grid_of_size(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns), arguments.span());
  grid.for_each_cell([&](Cell cell) { grid.set_free(cell, true); });
  return grid;
}

std::string Grid::text() const {
  if (free_count() == rows_ * columns_) return fmt::format("{},{}", rows_, columns_);
  std::string picture(static_cast<std::size_t>(rows_ * (columns_ + 1) + 1), '|');
  picture.front() = picture.back() = '"';
  char* const cells = picture.data() + 1;
  for_each_cell(
      [&](Cell cell) { cells[index(cell) + cell.row] = free_[static_cast<std::size_t>(index(cell))] ? '.' : '#'; });
  return picture;
}

Cell Grid::first_free_corner() const {
  Cell low{rows_, columns_};
  for_each_cell([&](Cell cell) {
    if (is_free(cell)) low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
  });
  return low;
}

Grid Grid::cropped() const {
  if (free_.none()) return {0, 0};
  const Cell low = first_free_corner();
  Cell high = low;
  for_each_cell([&](Cell cell) {
    if (is_free(cell)) high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
  });
  return mapped(*this, high.row - low.row + 1, high.column - low.column + 1, [&](Cell cell) {
    return Cell{cell.row + low.row, cell.column + low.column};
  });
}

Grid Grid::transposed() const {
  return mapped(*this, columns_, rows_, [](Cell cell) { return Cell{cell.column, cell.row}; });
}

Grid Grid::flipped() const {
  return mapped(*this, rows_, columns_, [&](Cell cell) { return Cell{rows_ - 1 - cell.row, cell.column}; });
}

bool Grid::precedes(const Grid& other) const {
  if (rows_ != other.rows_) return rows_ < other.rows_;
  for (std::size_t i = 0; i < most_cells; ++i) {
    if (free_[i] != other.free_[i]) return free_[i];
  }
  return false;
}

Grid Grid::canonical() const {
  Grid image = cropped();
  Grid least = image;
  // Alternating the two reflections visits all eight symmetries of the square.
  for (int step = 1; step < 8; ++step) {
    image = step % 2 == 0 ? image.flipped() : image.transposed();
    if (image.precedes(least)) least = image;
  }
  return least;
}

}  // namespace lastmove
