// Hackenbush: the players take turns to cut an edge, and whatever is no longer joined to the ground falls away. Blue
// edges are Left's, red ones Right's, and green ones anyone's. From Winning Ways, chapters 1, 2 and 7.
#pragma once

#include <algorithm>

#include "lastmove/games/about.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Hackenbush {
  using Vertex = std::uint32_t;
  enum class Colour : char { blue = 'B', red = 'R', green = 'G' };
  struct Edge {
    Vertex from;
    Vertex to;
    Colour colour;
  };
  using Move = std::size_t;  // which edge

  static constexpr Vertex ground = 0;
  static constexpr std::size_t most_edges = 100'000;
  static constexpr Vertex largest_vertex = 1'000'000;

  /// All joined to the ground.
  std::vector<Edge> edges;
  /// The edges as they were read. They lay out the picture, and are no part of the position.
  std::shared_ptr<const std::vector<Edge>> uncut = {};

  static About about() {
    return {
        .name = "hackenbush",
        .usage = R"(hackenbush("BBRB") or hackenbush("0-1:B 1-2:R 2-0:G"))",
        .rules =
            "Cut an edge; whatever is no longer joined to the ground falls away. Blue edges are Left's, red ones "
            "Right's, and green ones anyone's. Give a stalk from the ground up, or edges, with vertex 0 the ground.",
        .examples = {R"(hackenbush("0-1:B 1-2:R 2-0:G 2-3:B 3-3:G 0-4:R 4-5:G"))", R"(hackenbush("BBRB"))",
                     R"x(hackenbush("l(l;rl)"))x"}};
  }

  static Traits traits() { return {.impartial = false}; }

  bool moves(Player player, const auto& visit) const {
    const Colour theirs = player == Player::left ? Colour::red : Colour::blue;
    for (Move edge = 0; edge < edges.size(); ++edge) {
      if (edges[edge].colour != theirs && !visit(edge)) return false;
    }
    return true;
  }

  Hackenbush after(Move cut) const;
  Gesture gesture(Move cut) const;

  // notation.cpp
  static Hackenbush read(Arguments& arguments);
  std::string text() const;
  std::string name(Move cut) const;
  Picture picture() const;
  std::optional<Hackenbush> edited(int edge) const;

  // theory.cpp
  std::vector<Game> parts() const;
  std::optional<Proved<Form>> form(NormalPlay play, Forms& forms, Budget& budget) const;
  bool is_small() const;
  Explanation explain_value(NormalPlay play, Budget& budget) const;
};

}  // namespace lastmove
