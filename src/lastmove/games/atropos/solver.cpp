// Atropos's instance of the search. A position keeps only what can still matter: the colours that each open circle may
// take without ending play, and the colour of a painted one while it could yet be part of a triangle with two open
// ones. That keeps the game tree, so it serves both conventions.
#include <numeric>

#include "lastmove/games/atropos/atropos.hpp"
#include "lastmove/search/nimber/search_solver.hpp"
#include "lastmove/search/tables/bits_table.hpp"

namespace lastmove {
namespace {

/// Only the circles that are open at the start have bits. The others are like the border.
class CircleSpace {
 public:
  using Circles = Bits<1>;
  using Table = BitsTable<3>;
  static constexpr bool nimbers_add = false;

  // Each word of the key holds one colour in its low 46 bits, and above them a third of `open` and `last`.
  static constexpr std::size_t most_circles = 46;

  /// Play has ended if nothing is open.
  struct Part {
    Circles open;
    /// For each colour, the open circles that may safely take it and the painted ones that have it.
    std::array<Circles, 3> colours;
    /// The circle painted last, plus 1; or 0 if the next may be any.
    std::uint8_t last;
    /// That circle in either case, to order moves by.
    std::uint8_t painted;
  };

  CircleSpace(const Atropos& start, Convention convention)
      : cells_(start.open_circles()), circles_(cells_.size()), misere_(convention == Convention::misere) {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      for (std::size_t side = 0; side < Atropos::steps.size(); ++side) {
        const Cell first = cells_[i] + Atropos::steps[side];
        const Cell second = cells_[i] + Atropos::steps[(side + 1) % 6];
        circles_[i].neighbours |= bit_of(first);
        if (bit_of(first) && bit_of(second)) circles_[i].pairs.push_back(bit_of(first) | bit_of(second));
        add_fixed(circles_[i], start[first], bit_of(second));
        add_fixed(circles_[i], start[second], bit_of(first));
      }
    }
    for (const Cell cell : start.playable()) first_choices_ |= bit_of(cell);
  }

  void enter(const Game& game, auto& out) {
    const Atropos& position = *game.as<Atropos>();
    out.option(position.playable().empty() ? Part{} : part_of(position));
  }

  void options(const Part& part, auto& out) const {
    const Circles choices = playable(part);
    if ((choices & ~(part.colours[0] & part.colours[1] & part.colours[2])) && !out.option(Part{})) return;
    for (std::size_t colour = 0; colour < 3; ++colour) {
      for (const int circle : choices& part.colours[colour]) {
        if (!out.option(after(part, circle, colour))) return;
      }
    }
  }

  static Bits<3> key(const Part& part) {
    const std::uint64_t open = part.open.words[0] | std::uint64_t{part.last} << most_circles;
    Bits<3> key;
    for (std::size_t i = 0; i < 3; ++i) key.words[i] = part.colours[i].words[0] | open >> 18 * i << most_circles;
    return key;
  }

  ValueSet known(const Part& part) const {
    if (!part.open) return ValueSet::exactly(misere_ ? 1 : 0);
    return safe_moves(part) == 0 ? ValueSet::exactly(misere_ ? 0 : 1) : ValueSet();
  }

  // A circle that no colour suits is never painted, and traps a player whose only open neighbour it is. Without traps,
  // the parity of the open circles would decide the game, so the two players want different things.
  int difficulty(const Part& part) const {
    const auto [red, green, blue] = part.colours;
    const Circles live = part.open & (red | green | blue);
    const Circles unhindered = live & red & green & blue;
    const Circles one_colour = live & (red ^ green ^ blue) & ~unhindered;
    const Circles choices = playable(part) & live;
    const int doomed = (part.open ^ live).count();
    Circles by_trap;
    for (const int circle : part.open ^ live) by_trap |= neighbours(circle) & live;
    int links = 0;
    int dead_ends = 0;
    for (const int circle : live) {
      const int degree = (neighbours(circle) & live).count();
      links += degree;
      dead_ends += degree < 2 ? 1 : 0;
    }
    const std::array features{safe_moves(part),
                              choices.count(),
                              part.last == 0 ? 1 : 0,
                              doomed,
                              one_colour.count(),
                              unhindered.count(),
                              (~part.open & (red | green | blue)).count(),
                              by_trap.count(),
                              links,
                              dead_ends,
                              (choices & by_trap).count(),
                              (choices & one_colour).count(),
                              part.painted / 4,
                              doomed % 2};
    // Fitted to node counts on sizes 7 and 8, by simultaneous perturbation: for an even number open, then an odd.
    constexpr std::array<std::array<int, 14>, 2> weights{
        {{156, -19, -162, 165, -13, 36, -43, -50, -14, 99, -113, 43, -41, 46},
         {-28, 258, 172, 226, 92, 19, 147, -41, -47, 329, -170, -12, 31, -20}}};
    return std::inner_product(features.begin(), features.end(), weights[part.open.count() % 2 == 0 ? 0 : 1].begin(), 0);
  }

 private:
  struct Circle {
    Circles neighbours;
    /// The other two corners of each of its triangles.
    std::vector<Circles> pairs;
    /// Giving this circle the first colour bars the second from these, on account of a circle that has no bit.
    std::array<std::array<Circles, 3>, 3> bars{};
  };

  Circles bit_of(Cell cell) const {
    const auto found = std::find_if(cells_.begin(), cells_.end(),
                                    [&](Cell each) { return each.row == cell.row && each.column == cell.column; });
    return found == cells_.end() ? Circles() : Circles::single(static_cast<int>(found - cells_.begin()));
  }

  static void add_fixed(Circle& circle, char paint, Circles third) {
    for (std::size_t fixed = 0; fixed < 3; ++fixed) {
      if (paint != Atropos::colours[fixed]) continue;
      circle.bars[(fixed + 1) % 3][(fixed + 2) % 3] |= third;
      circle.bars[(fixed + 2) % 3][(fixed + 1) % 3] |= third;
    }
  }

  Part part_of(const Atropos& position) const {
    Part part{};
    for (int i = 0; const Cell cell : cells_) {
      const Circles bit = Circles::single(i++);
      const bool is_open = position[cell] == Atropos::open;
      part.open |= is_open ? bit : Circles();
      for (std::size_t colour = 0; colour < 3; ++colour) {
        const char paint = Atropos::colours[colour];
        if (is_open ? !position.makes_triangle({cell, paint}) : position[cell] == paint) part.colours[colour] |= bit;
      }
    }
    const Circles last = position.last() ? bit_of(*position.last()) : Circles();
    if (last) return with_last(part, last.lowest());
    part.last = at_start;
    return part;
  }

  Circles neighbours(int circle) const { return circles_[static_cast<std::size_t>(circle)].neighbours; }

  Circles playable(const Part& part) const {
    const Circles near = part.last == 0          ? Circles()
                         : part.last == at_start ? first_choices_
                                                 : neighbours(part.last - 1) & part.open;
    return near ? near : part.open;
  }

  int safe_moves(const Part& part) const {
    const Circles choices = playable(part);
    return (choices & part.colours[0]).count() + (choices & part.colours[1]).count() +
           (choices & part.colours[2]).count();
  }

  Part after(Part part, int index, std::size_t colour) const {
    const Circle& circle = circles_[static_cast<std::size_t>(index)];
    const Circles bit = Circles::single(index);
    part.open ^= bit;
    for (const std::size_t barred : {(colour + 1) % 3, (colour + 2) % 3}) {
      Circles thirds = circle.bars[colour][barred];
      for (const int painted : circle.neighbours & ~part.open & part.colours[3 - colour - barred])
        thirds |= neighbours(painted) & circle.neighbours;
      part.colours[barred] &= ~((thirds & part.open) | bit);
    }
    return with_last(part, index);
  }

  Part with_last(Part part, int index) const {
    part.last = static_cast<std::uint8_t>(neighbours(index) & part.open ? index + 1 : 0);
    part.painted = static_cast<std::uint8_t>(index);
    forget_idle_paint(part);
    return part;
  }

  void forget_idle_paint(Part& part) const {
    for (std::size_t colour = 0; colour < 3; ++colour) {
      const Circles second = part.colours[(colour + 1) % 3] & part.open;
      const Circles third = part.colours[(colour + 2) % 3] & part.open;
      const auto may_complete = [&](Circles pair) {
        return (pair & second) && (pair & third) && !(pair & ~(second | third));
      };
      for (const int painted : part.colours[colour] & ~part.open) {
        const std::vector<Circles>& pairs = circles_[static_cast<std::size_t>(painted)].pairs;
        if (std::none_of(pairs.begin(), pairs.end(), may_complete)) part.colours[colour] ^= Circles::single(painted);
      }
    }
  }

  /// As `last`: the start's own, which has no bit.
  static constexpr std::uint8_t at_start = most_circles + 1;

  std::vector<Cell> cells_;
  std::vector<Circle> circles_;
  Circles first_choices_;
  bool misere_;
};

}  // namespace

std::unique_ptr<Solver> Atropos::solver(Convention convention, Budget& budget) const {
  if (open_circles().size() > CircleSpace::most_circles) return nullptr;
  return std::make_unique<SearchSolver<CircleSpace>>(
      Game(*this), convention == Convention::misere ? "misère search" : "nimber search", table_name(text(), convention),
      budget, [position = *this, convention] { return CircleSpace(position, convention); });
}

}  // namespace lastmove
