// A Cram board as bits, and the geometry of sets of its cells.
//
// The long side runs along the rows, and each row ends in a spare bit that is always 0:
//
//      0  1  2  3  4  (5)       So shifts by 1 and by `stride` find a cell's neighbours with no mask, and a shape
//      6  7  8  9 10 (11)       that is shifted as a whole keeps its graph, even where it wraps round a row's end.
//     12 13 14 15 16
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "lastmove/rules/grid.hpp"
#include "lastmove/support/bits.hpp"
#include "lastmove/support/budget/budget.hpp"

namespace lastmove::cram {

/// Words that hold any board: 16 by 16 takes the most bits, 271.
constexpr std::size_t most_words = 5;

/// The part of a board that a search lays out.
struct Box {
  Grid cells;
  Cell origin;

  /// Only what holds the free cells, unless the table must also serve the later positions of a game.
  static Box around(const Grid& board, const Budget& budget) {
    return budget.tables.are_kept() ? Box{board, {}} : Box{board.cropped(), board.first_free_corner()};
  }
};

template <std::size_t Words>
class Layout {
 public:
  using Shape = Bits<Words>;

  static bool holds(const Grid& board) {
    const auto [rows, columns] = std::minmax({board.rows(), board.columns()});
    return rows * (columns + 1) - 1 <= Shape::size && columns + 1 < Shape::size;
  }

  /// A layout for boards of this size, which it must hold.
  explicit Layout(const Grid& board)
      : transposed_(board.rows() > board.columns()),
        rows_(std::min(board.rows(), board.columns())),
        columns_(std::max(board.rows(), board.columns())),
        square_(Words == 1 && columns_ < 8),
        stride_(square_ ? 8 : columns_ + 1) {
    for (int row = 0; row < rows_ / 2; ++row) upper_rows_[static_cast<std::size_t>(row)] = row_cells(row);
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int stride() const { return stride_; }

  Shape row_cells(int row) const {
    Shape cells;
    for (int column = 0; column < columns_; ++column) cells |= Shape::single(row * stride_ + column);
    return cells;
  }

  /// The free cells of `board`, moved up and left by `origin`.
  Shape encode(const Grid& board, Cell origin = {}) const {
    Shape shape;
    board.for_each_cell([&](Cell cell) {
      if (!board.is_free(cell)) return;
      const Cell at{cell.row - origin.row, cell.column - origin.column};
      shape |= Shape::single(transposed_ ? at.column * stride_ + at.row : at.row * stride_ + at.column);
    });
    return shape;
  }

  /// The shape as a board with its long side along the rows.
  Grid decode(Shape shape) const {
    Grid board(rows_, columns_);
    for (; shape; shape ^= shape.first()) board.set_free({shape.lowest() / stride_, shape.lowest() % stride_}, true);
    return board;
  }

  Shape neighbours(Shape cells) const { return cells << 1 | cells >> 1 | cells << stride_ | cells >> stride_; }

  /// The cells with two neighbours or more.
  Shape inner(Shape shape) const {
    const Shape left = shape << 1;
    const Shape right = shape >> 1;
    const Shape above = shape << stride_;
    const Shape below = shape >> stride_;
    return shape & ((left & right) | (above & below) | ((left | right) & (above | below)));
  }

  /// The connected part that holds the lowest cell.
  Shape first_component(Shape shape) const {
    const auto flooded = [&](Shape reached) {
      // A carry runs to the end of a row of free cells in one addition.
      const Shape swept = reached | (~(reached + shape) & shape);
      return (swept | reached >> 1 | swept << stride_ | swept >> stride_) & shape;
    };
    for (Shape reached = flooded(shape.first());;) {
      const Shape last = flooded(reached);
      reached = flooded(last);
      if (reached == last) return reached;
    }
  }

  /// The first cells of the dominoes that may cut the shape: going round the domino, its neighbours fall into two runs
  /// or more. The second cell is `along` bits on; `across` is the other direction's step.
  Shape cutting(Shape shape, int along, int across) const {
    const Shape back = shape << along;
    const Shape front = shape >> along >> along;
    const auto side = [&](const auto& shifted) {
      return std::array{shifted(back), shifted(shape), shifted(shape >> along), shifted(front)};
    };
    const auto [a0, a1, a2, a3] = side([&](Shape cells) { return cells << across; });
    const auto [b0, b1, b2, b3] = side([&](Shape cells) { return cells >> across; });
    Shape one;
    Shape two;
    for (const Shape run_start :
         {a1 & ~(a0 & back), a2 & ~a1, front & ~(a3 & a2), b2 & ~(b3 & front), b1 & ~b2, back & ~(b0 & b1)}) {
      two |= one & run_start;
      one |= run_start;
    }
    return two;
  }

  /// The shape without cells that make no difference to the game tree.
  ///
  /// Call a cell with one neighbour a leaf, and that neighbour its host. A host's leaf stays free for as long as the
  /// host does. So a cell whose neighbours are all hosts, each with some other leaf, can go: a domino on it does
  /// what a domino on that host's leaf would do. That leaves one leaf for each host, and no lone cells.
  Shape reduced(Shape shape) const {
    const Shape leaves = shape & ~inner(shape);
    const Shape right = leaves << 1 & shape;
    const Shape left = leaves >> 1 & shape & ~right;
    const Shape below = leaves << stride_ & shape & ~(right | left);
    const Shape above = leaves >> stride_ & shape & ~(right | left | below);
    const Shape kept_leaves = right >> 1 | left << 1 | below >> stride_ | above << stride_;
    return shape & (kept_leaves | neighbours(shape & ~(right | left | below | above)));
  }

  /// Whether a half turn maps the shape, which must not be empty, onto itself.
  static bool is_symmetric(Shape shape) { return pack(shape) == pack(shape.reversed()); }

  /// Whether the second player can answer every domino with its image under a half turn: the shape is its own
  /// image, and no domino meets its own. The shape must not be empty.
  bool has_mirror_strategy(Shape shape) const {
    if (!is_symmetric(shape)) return false;
    const Shape packed = pack(shape);
    // The turn takes bit i to bit `last` - i.
    const int last = packed.highest();
    const auto meets_image = [&](int step) {
      return last >= step && (last - step) % 2 == 0 && packed.test((last - step) / 2);
    };
    return !meets_image(0) && !meets_image(1) && !meets_image(stride_);
  }

  /// The least of the shape's images. Equal keys mean equal graphs. The shape must not be empty.
  Shape key(Shape shape) const {
    if constexpr (Words == 1) {
      if (square_) {
        const Shape turned = transposed_square(shape);
        return least(least_reflection(shape, flipped_square(shape)), least_reflection(turned, flipped_square(turned)));
      }
    }
    Shape flipped = shape;
    for (int row = 0; row < rows_ / 2; ++row) {
      flipped = flipped.swapped(upper_rows_[static_cast<std::size_t>(row)], (rows_ - 1 - 2 * row) * stride_);
    }
    return least_reflection(shape, flipped);
  }

 private:
  static Shape pack(Shape shape) { return shape >> shape.lowest(); }

  static Shape least_reflection(Shape shape, Shape flipped) {
    return least(least(pack(shape), pack(shape.reversed())), least(pack(flipped), pack(flipped.reversed())));
  }
  static Shape least(Shape a, Shape b) { return b < a ? b : a; }

  // A board of up to 7 by 7 has a byte for each row, which makes the diagonal reflections cheap too.
  static Shape flipped_square(Shape shape) { return {{__builtin_bswap64(shape.words[0])}}; }
  static Shape transposed_square(Shape shape) {
    return shape.swapped({{0x00AA00AA00AA00AAU}}, 7)
        .swapped({{0x0000CCCC0000CCCCU}}, 14)
        .swapped({{0x00000000F0F0F0F0U}}, 28);
  }

  bool transposed_;
  int rows_;
  int columns_;
  bool square_;
  int stride_;
  std::array<Shape, 8> upper_rows_{};
};

}  // namespace lastmove::cram
