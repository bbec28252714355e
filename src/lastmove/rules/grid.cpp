#include "lastmove/rules/grid.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/support/words.hpp"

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

Grid read_picture(const Arguments& arguments) {
  const std::vector<DrawnRow> rows = read_rows(arguments, ".#", "'.' (free), '#' (filled) and '|' (next row)");
  Grid grid = Grid::of_size(rows);
  grid.for_each_cell([&](Cell cell) {
    grid.set_free(cell, rows[static_cast<std::size_t>(cell.row)].cells[static_cast<std::size_t>(cell.column)] == '.');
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

Grid Grid::of_size(std::span<const DrawnRow> rows) {
  const std::size_t columns = rows[0].cells.size();
  for (std::size_t number = 1; const DrawnRow& row : rows) {
    if (row.cells.size() != columns) {
      throw input_error(
          fmt::format("row {} has {}, but row 1 has {}", number, counted(row.cells.size(), "cell"), columns), row.span);
    }
    ++number;
  }
  return grid_of_size(rows.size(), columns, {rows.front().span.begin, rows.back().span.end});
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

Grid Grid::read(Arguments& arguments) {
  if (is_drawn(arguments)) return read_picture(arguments);
  const auto sides = arguments.sides();
  if (!sides) throw arguments.misuse();
  const int rows = read_size(*sides->front(), "the number of rows", 0, most_cells);
  const int columns = read_size(*sides->back(), "the number of columns", 0, most_cells);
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
