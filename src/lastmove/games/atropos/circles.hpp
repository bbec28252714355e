// The rules of Atropos, on a bit for each of some circles. The others are painted, and are like the border.
#pragma once

#include <algorithm>
#include <string_view>
#include <tuple>
#include <vector>

#include "lastmove/rules/cell.hpp"
#include "lastmove/support/bits.hpp"

namespace lastmove::atropos {

constexpr std::string_view colour_letters = "RGB";
constexpr char open = '.';

template <std::size_t Words>
struct Paint {
  Bits<Words> open;
  /// For each colour, the painted circles that have it, and the open ones that can take it without ending play.
  std::array<Bits<Words>, 3> colours;
  /// The circle painted last, plus 1; or 0 if the next may be any.
  std::uint8_t last = 0;
  bool has_ended = false;

  static auto fields(auto& self) { return std::tie(self.open, self.colours, self.last, self.has_ended); }
};

template <std::size_t Words>
class Circles {
 public:
  using Set = Bits<Words>;

  /// `fixed(cell)` is the letter of a circle that is not one of the `cells`, or of the border.
  Circles(std::vector<Cell> cells, const auto& fixed) : cells_(std::move(cells)), circles_(cells_.size()) {
    // In order round a circle, so that each makes a triangle with it and the next.
    constexpr std::array<Cell, 6> steps{{{-1, -1}, {-1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, -1}}};
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const Set own = Set::single(static_cast<int>(i));
      start_.open |= own;
      for (Set& colour : start_.colours) colour |= own;
      for (std::size_t side = 0; side < steps.size(); ++side) {
        const std::array corners{cells_[i] + steps[side], cells_[i] + steps[(side + 1) % 6]};
        const std::array bits{bit_of(corners[0]), bit_of(corners[1])};
        const auto colour_at = [&](std::size_t k) { return bits[k] ? none : colour_letters.find(fixed(corners[k])); };
        circles_[i].neighbours |= bits[0];
        if (bits[0]) circles_[i].ring.push_back(bits[0].lowest());
        if (bits[0] && bits[1]) circles_[i].pairs.push_back(bits[0] | bits[1]);
        add_fixed(circles_[i], colour_at(0), bits[1]);
        add_fixed(circles_[i], colour_at(1), bits[0]);
        if (!bits[0] && !bits[1] && colour_at(0) != colour_at(1))
          start_.colours[3 - colour_at(0) - colour_at(1)] &= ~own;
      }
    }
  }

  const std::vector<Cell>& cells() const { return cells_; }
  /// With all of them open.
  const Paint<Words>& start() const { return start_; }

  Set bit_of(Cell cell) const {
    const auto found = std::find(cells_.begin(), cells_.end(), cell);
    return found == cells_.end() ? Set() : Set::single(static_cast<int>(found - cells_.begin()));
  }

  Set neighbours(int circle) const { return circles_[static_cast<std::size_t>(circle)].neighbours; }
  /// The same, clockwise.
  const std::vector<int>& ring(int circle) const { return circles_[static_cast<std::size_t>(circle)].ring; }
  /// The other two corners of each of a circle's triangles.
  const std::vector<Set>& pairs(int circle) const { return circles_[static_cast<std::size_t>(circle)].pairs; }

  Set playable(const Paint<Words>& paint) const {
    if (paint.has_ended) return {};
    const Set near = paint.last == 0 ? Set() : neighbours(paint.last - 1) & paint.open;
    return near ? near : paint.open;
  }

  Paint<Words> after(Paint<Words> paint, int index, std::size_t colour) const {
    const Circle& circle = circles_[static_cast<std::size_t>(index)];
    const Set bit = Set::single(index);
    paint.has_ended = paint.has_ended || !(paint.colours[colour] & bit);
    paint.last = static_cast<std::uint8_t>(index + 1);
    paint.open ^= bit;
    paint.colours[colour] |= bit;
    for (const std::size_t barred : {(colour + 1) % 3, (colour + 2) % 3}) {
      Set thirds = circle.bars[colour][barred];
      for (const int painted : circle.neighbours & ~paint.open & paint.colours[3 - colour - barred])
        thirds |= neighbours(painted) & circle.neighbours;
      paint.colours[barred] &= ~((thirds & paint.open) | bit);
    }
    return paint;
  }

  /// Lets `last` name a circle that has no bit, and has these neighbours.
  void add_last(std::size_t index, Set near) {
    circles_.resize(index + 1);
    circles_[index].neighbours = near;
  }

 private:
  static constexpr std::size_t none = 3;

  struct Circle {
    Set neighbours;
    std::vector<int> ring;
    std::vector<Set> pairs;
    /// Giving this circle the first colour bars the second from these, on account of a circle that has no bit.
    std::array<std::array<Set, 3>, 3> bars{};
  };

  static void add_fixed(Circle& circle, std::size_t fixed, Set third) {
    if (fixed == none) return;
    circle.bars[(fixed + 1) % 3][(fixed + 2) % 3] |= third;
    circle.bars[(fixed + 2) % 3][(fixed + 1) % 3] |= third;
  }

  std::vector<Cell> cells_;
  std::vector<Circle> circles_;
  Paint<Words> start_;
};

}  // namespace lastmove::atropos
