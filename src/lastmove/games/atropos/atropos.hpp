// Atropos (Burke and Teng): paint an open circle red, green or blue, next to the one painted last if that can be done.
// Play ends when three circles that touch have three colours, which by Sperner's lemma must happen.
#pragma once

#include "lastmove/games/atropos/circles.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

struct AtroposMove {
  int circle;
  std::size_t colour;
};

/// Row r, counted from 1 at the apex, has circles in columns 1 to r. The border lies round them.
struct Atropos : PackedRules<atropos::Paint<4>, AtroposMove> {
  static constexpr int largest_size = 22;

  explicit Atropos(int side);

  int size;
  /// Row by row.
  std::shared_ptr<const atropos::Circles<4>> circles;

  static Facets facets();
  static Game read(Arguments& arguments);
  std::string key() const { return text(circles->start()); }
  std::string text(const State& paint) const;
  std::string name(const State& paint, Move move) const;
  static Traits traits(const State& /*paint*/) { return {.impartial = true, .usual = Convention::misere}; }

  /// '.' or a colour, for a circle or the border.
  char letter_at(const State& paint, Cell circle) const;

  bool moves(const State& paint, Player /*player*/, const auto& visit) const {
    Bits<4> rest = circles->playable(paint);
    const auto visit_circle = [&](int circle) {
      if (!rest.test(circle)) return true;
      rest ^= Bits<4>::single(circle);
      return visit(Move{circle, 0}) && visit(Move{circle, 1}) && visit(Move{circle, 2});
    };
    // The circles round the last are listed clockwise, and any others row by row.
    if (paint.last > 0 &&
        !std::all_of(circles->ring(paint.last - 1).begin(), circles->ring(paint.last - 1).end(), visit_circle))
      return false;
    while (rest) {
      if (!visit_circle(rest.lowest())) return false;
    }
    return true;
  }

  State after(const State& paint, Move move) const { return circles->after(paint, move.circle, move.colour); }

  void parts(State paint, auto& out) const {
    if (circles->playable(paint) == paint.open) paint.last = 0;
    if (!paint.has_ended) out.add(paint);
  }
};

namespace atropos {

extern const Solvers solvers;

}  // namespace atropos
}  // namespace lastmove
