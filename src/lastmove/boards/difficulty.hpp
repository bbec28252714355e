// A guess at the work of solving a shape, which orders the search's moves. Work grows with the cells, and faster with
// whatever keeps a shape from falling apart. The weights were fitted to node counts, with those of ordering.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "lastmove/boards/geometry.hpp"

namespace lastmove {

template <std::size_t Words>
class Difficulty {
 public:
  using Shape = Bits<Words>;

  explicit Difficulty(const Layout& layout) : layout_(layout) {
    Shape even_columns;
    even_columns.words.fill(0x5555555555555555U);
    for (int row = 0; row < layout.rows; ++row) {
      first_column_ |= Shape::single(row * layout.stride);
      black_ |= (even_columns << row % 2 & ones<Words>(layout.stride)) << row * layout.stride;
    }
  }

  int operator()(Shape shape) const {
    const int stride = layout_.stride;
    const Shape left = shape << 1;
    const Shape right = shape >> 1;
    const Shape above = shape << stride;
    const Shape below = shape >> stride;
    const Shape inner = lastmove::inner(shape, stride);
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
    const int waist = std::max(best_waist(shape, shape & right, first_column_, 1, layout_.columns),
                               best_waist(shape, shape & below, ones<Words>(stride), stride, layout_.rows));

    int work = 30 * cells + 190 * holes - 20 * squares.count() - 17 * surplus - waist;
    work += 37 * forks.count() + 60 * surrounded.count() + 25 * (forks & ~in_squares).count();
    work += 37 * tails.count() + 20 * long_tails.count() + 14 * necks.count();
    // Half of a symmetric shape's moves repeat the others.
    return is_symmetric(shape) ? work - 80 : work;
  }

 private:
  /// A narrow place near the middle will soon be cut, and then each side is solved alone.
  static int best_waist(Shape shape, Shape links, Shape line, int step, int lines) {
    static constexpr std::array worth_by_width{0, 16, 10, 5, 0};
    const int cells = shape.count();
    int best = 0;
    for (int i = 1, side = (shape & line).count(); i + 2 < lines; ++i) {
      line = line << step;
      side += (shape & line).count();
      const auto width = std::min(static_cast<std::size_t>((links & line).count()), worth_by_width.size() - 1);
      best = std::max(best, std::min(side, cells - side) * worth_by_width[width]);
    }
    return best;
  }

  Layout layout_;
  Shape first_column_;
  Shape black_;
};

}  // namespace lastmove
