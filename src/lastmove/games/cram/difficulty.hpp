// A guess at the work of solving a shape, which orders the search's moves. Work grows with the cells, and faster with
// whatever keeps a shape from falling apart. The weights were fitted to node counts, with those of ordering.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "lastmove/games/cram/shapes.hpp"

namespace lastmove::cram {

template <std::size_t Words>
class Difficulty {
 public:
  using Shape = Bits<Words>;

  explicit Difficulty(const Layout& layout) : stride_(layout.stride) {
    Shape first_column;
    Shape before;
    for (int row = 0; row < layout.rows; ++row) {
      first_column |= Shape::single(row * layout.stride);
      const Shape cells = ones<Words>(layout.columns) << row * layout.stride;
      before |= cells;
      if (row > 0 && row + 2 < layout.rows) row_lines_.push_back({before, cells});
      for (int column = row % 2; column < layout.columns; column += 2)
        black_ |= Shape::single(row * layout.stride + column);
    }
    before = {};
    for (int column = 0; column + 2 < layout.columns; ++column) {
      before |= first_column << column;
      if (column > 0) column_lines_.push_back({before, first_column << column});
    }
  }

  int operator()(Shape shape) const {
    const int stride = stride_;
    const Shape left = shape << 1;
    const Shape right = shape >> 1;
    const Shape above = shape << stride;
    const Shape below = shape >> stride;
    const Shape inner = cram::inner(shape, stride);
    const Shape forks = shape & ((left & right & (above | below)) | (above & below & (left | right)));
    const Shape surrounded = shape & left & right & above & below;
    const Shape corridor = inner & ~forks;
    const Shape tails = corridor & neighbours(shape & ~inner, stride);
    const Shape squares = shape & right & below & below >> 1;  // each 2 by 2 block, at its first cell
    const Shape in_squares = squares | squares << 1 | (squares | squares << 1) << stride;
    const Shape long_tails = corridor & neighbours(tails, stride);
    const Shape necks = corridor & ~in_squares & neighbours(in_squares, stride);

    const int cells = shape.count();
    // By Euler's formula.
    const int holes = (shape & right).count() + (shape & below).count() + 1 - cells - squares.count();
    // Every domino covers one cell of each colour, so the surplus of one is never played.
    const int surplus = std::abs(2 * (shape & black_).count() - cells);
    const int waist =
        std::max(best_waist(column_lines_, shape, shape & right), best_waist(row_lines_, shape, shape & below));

    int work = 30 * cells + 190 * holes - 20 * squares.count() - 17 * surplus - waist;
    work += 37 * forks.count() + 60 * surrounded.count() + 25 * (forks & ~in_squares).count();
    work += 37 * tails.count() + 20 * long_tails.count() + 14 * necks.count();
    // Half of a symmetric shape's moves repeat the others.
    return is_symmetric(shape) ? work - 80 : work;
  }

 private:
  /// A straight line between cells: all the cells before it, and the last row or column of those.
  struct Line {
    Shape before;
    Shape edge;
  };

  /// A narrow place near the middle will soon be cut, and then each side is solved alone.
  static int best_waist(const std::vector<Line>& lines, Shape shape, Shape links) {
    static constexpr std::array worth_by_width{0, 16, 10, 5, 0};
    const int cells = shape.count();
    int best = 0;
    for (const Line& line : lines) {
      const int side = (shape & line.before).count();
      const auto width = std::min(static_cast<std::size_t>((links & line.edge).count()), worth_by_width.size() - 1);
      best = std::max(best, std::min(side, cells - side) * worth_by_width[width]);
    }
    return best;
  }

  int stride_;
  Shape black_;
  std::vector<Line> column_lines_;
  std::vector<Line> row_lines_;
};

}  // namespace lastmove::cram
