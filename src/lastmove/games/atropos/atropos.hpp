// Atropos (Burke and Teng): paint an open circle red, green or blue, next to the one painted last if that can be done.
// Play ends when three circles that touch have three colours, which by Sperner's lemma must happen.
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

/// Row r, counted from 1 at the apex, has circles in columns 1 to r. The border lies round them.
class Atropos {
 public:
  struct Move {
    Cell circle;
    char colour;
  };

  static constexpr int largest_size = 22;
  static constexpr std::array colours{'R', 'G', 'B'};
  static constexpr char open = '.';
  /// In order round a circle, so that each makes a triangle with it and the next.
  static constexpr std::array<Cell, 6> steps{{{-1, -1}, {-1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, -1}}};

  static About about() {
    return {.name = "atropos",
            .usage = R"(atropos(size) or atropos(".|.R|...", last=[row, column]))",
            .rules =
                "Paint an open circle red, green or blue. It must touch the circle painted last, unless that has no "
                "open neighbour. Whoever makes a triangle of three colours, border included, loses; under normal "
                "play they win. A picture gives the rows from the apex down.",
            .examples = {"atropos(3)", R"(atropos(".|.G|...|....", last=[2,2]))", "atropos(7)"}};
  }

  static Traits traits() { return {.impartial = true, .usual = Convention::misere}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (const Cell circle : playable()) {
      for (const char colour : colours) {
        if (!visit(Move{circle, colour})) return false;
      }
    }
    return true;
  }

  Atropos after(const Move& move) const;
  std::vector<Game> parts() const;

  /// `open` or a colour, for a circle or the border.
  char operator[](Cell circle) const;
  std::optional<Cell> last() const { return last_; }
  std::vector<Cell> open_circles() const;
  std::vector<Cell> playable() const;
  bool makes_triangle(const Move& move) const;

  // notation.cpp
  static Atropos read(Arguments& arguments);
  std::string text() const;
  static std::string name(const Move& move);
  Picture picture() const;
  std::optional<Atropos> edited(int spot) const;
  static Gesture gesture(const Move& move);

  // solver.cpp
  std::unique_ptr<Solver> solver(Convention convention, Budget& budget) const;

 private:
  explicit Atropos(int size) : size_(size), circles_(index({size + 1, 1}), open) {}

  static std::size_t index(Cell circle) {
    return static_cast<std::size_t>(circle.row * (circle.row - 1) / 2 + circle.column - 1);
  }
  static Atropos from_picture(const Arguments& arguments);
  void set_up(const Move& move);
  void read_last(const Syntax& last);

  int size_;
  std::string circles_;
  std::optional<Cell> last_;
  bool ended_ = false;
};

}  // namespace lastmove
