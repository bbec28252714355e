// A token on a directed graph: the players take turns to move it along an arc. Endless play is a draw.
#pragma once

#include <memory>
#include <span>

#include "lastmove/games/about.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Graph {
  using Vertex = std::uint32_t;
  using Move = Vertex;  // where the token goes

  /// Each vertex's neighbours, in one block.
  class Adjacency {
   public:
    using Arcs = std::vector<std::pair<Vertex, Vertex>>;

    /// Keeps the order of the arcs, and drops repeats.
    Adjacency(std::size_t vertices, const Arcs& arcs);
    std::span<const Vertex> operator[](Vertex from) const {
      return {heads_.data() + starts_[from], heads_.data() + starts_[from + 1]};
    }

   private:
    std::vector<std::size_t> starts_;
    std::vector<Vertex> heads_;
  };

  struct Arena {
    std::vector<std::string> names;
    Adjacency successors;
    std::string text;
  };

  std::shared_ptr<const Arena> arena;
  Vertex at;

  static About about() {
    return {.name = "graph",
            .usage = R"(graph("a>b b>c ...", at="a"))",
            .rules =
                "Move the token along an arc. Cycles are allowed, and endless play is a draw. The token starts at the "
                "first vertex unless `at` names another.",
            .examples = {R"(graph("a>b a>c b>c b>d c>e d>e d>f e>f"))", R"(graph("a>b b>c c>a c>d d>e", at="b"))"}};
  }

  static Graph read(Arguments& arguments);
  std::string text() const { return "graph(\"" + arena->text + "\", at=\"" + arena->names[at] + "\")"; }
  static Traits traits() { return {.impartial = true, .stands_alone = "its play may never end"}; }

  bool moves(Player /*player*/, const auto& visit) const {
    return std::all_of(arena->successors[at].begin(), arena->successors[at].end(), visit);
  }

  Graph after(Move to) const { return {arena, to}; }
  std::string name(Move to) const { return "move to " + arena->names[to]; }
  Picture picture() const;
  std::optional<Graph> edited(int spot) const { return after(static_cast<Vertex>(spot)); }
  static Gesture gesture(Move to) { return {{static_cast<int>(to)}}; }

  // backward_analysis.cpp
  std::optional<Ruling<Move>> ruling(Convention convention, bool all_moves, Budget& budget) const;
  std::unique_ptr<LengthSolver> length_solver(Convention convention, Budget& budget) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;
};

}  // namespace lastmove
