// Hackenbush: the players take turns to cut an edge, and whatever is no longer joined to the ground falls away. Blue
// edges are Left's, red ones Right's, and green ones anyone's. From Winning Ways, chapters 1, 2 and 7.
#pragma once

#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {
namespace hackenbush {

using Vertex = std::uint32_t;
constexpr Vertex ground = 0;

enum class Colour : char { blue = 'B', red = 'R', green = 'G' };

struct Edge {
  Vertex from;
  Vertex to;
  Colour colour;

  static auto fields(auto& self) { return std::tie(self.from, self.to, self.colour); }
};

struct Drawing {
  /// All joined to the ground.
  std::vector<Edge> edges;
  /// The edges as they were read. They lay out the picture, and are no part of the position.
  std::shared_ptr<const std::vector<Edge>> uncut = {};

  static auto fields(auto& self) { return std::tie(self.edges); }
};

extern const View view;

Gesture gesture(const Drawing& drawing, std::size_t cut);

}  // namespace hackenbush

/// A move is the index of an edge.
struct Hackenbush : PackedRules<hackenbush::Drawing, std::size_t> {
  static constexpr std::size_t most_edges = 100'000;
  static constexpr hackenbush::Vertex largest_vertex = 1'000'000;

  static Facets facets();
  static Game read(Arguments& arguments);
  static std::string key() { return "hackenbush"; }
  static std::string text(const State& drawing);
  static std::string name(const State& drawing, Move cut);
  static Traits traits(const State& drawing);

  static bool moves(const State& drawing, Player player, const auto& visit) {
    const auto theirs = player == Player::left ? hackenbush::Colour::red : hackenbush::Colour::blue;
    for (Move edge = 0; edge < drawing.edges.size(); ++edge) {
      if (drawing.edges[edge].colour != theirs && !visit(edge)) return false;
    }
    return true;
  }

  static State after(const State& drawing, Move cut);
  static void parts(const State& drawing, Parts<Hackenbush>& out);
};

}  // namespace lastmove
