// Every question about the token is answered by one backward analysis of the whole graph.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "lastmove/games/graph/graph.hpp"

namespace lastmove {
namespace graph {
namespace {

using Vertex = Graph::Vertex;

std::vector<Label> labels_of(const Graph::Arena& arena, Convention convention, Budget& budget) {
  const auto at_end = [&](Vertex /*vertex*/) { return convention == Convention::misere ? Result::win : Result::loss; };
  budget.spend(arena.names.size());
  return analyse_backwards(arena.successors, at_end, budget);
}

class LabelledLengths final : public LengthSolver {
 public:
  explicit LabelledLengths(std::vector<Label> labels) : labels_(std::move(labels)) {}

  bool wins_within(const Game& position, Player mover, Player winner, std::uint32_t moves) override {
    const Label& label = labels_[*position.as<Graph>()];
    return label.result == (mover == winner ? Result::win : Result::loss) && label.length <= moves;
  }

 private:
  std::vector<Label> labels_;
};

Ruling ruling(const Graph& rules, Vertex at, Convention convention, Player /*mover*/, bool /*all_moves*/,
              Budget& budget) {
  const std::vector<Label> labels = labels_of(*rules.arena, convention, budget);
  Ruling found{labels[at].result, backward_analysis};
  std::vector<Vertex> winning;
  for (const Vertex to : rules.arena->successors[at]) {
    if (labels[to].result == Result::loss) winning.push_back(to);
    if (found.result == Result::draw && labels[to].result == Result::draw && !found.best_move)
      found.best_move.emplace(to);
  }
  std::sort(winning.begin(), winning.end(), [&](Vertex a, Vertex b) { return labels[a].order < labels[b].order; });
  found.winning_moves.assign(winning.begin(), winning.end());
  return found;
}

std::unique_ptr<LengthSolver> length_solver(const Graph& rules, Vertex /*at*/, Convention convention, Budget& budget) {
  return std::make_unique<LabelledLengths>(labels_of(*rules.arena, convention, budget));
}

Explanation explain_outcome(const Graph& rules, Vertex at, Convention convention, Budget& budget) {
  constexpr std::size_t most_rows = 40;
  const std::vector<Label> labels = labels_of(*rules.arena, convention, budget);
  std::vector<Vertex> shown(labels.size());
  std::iota(shown.begin(), shown.end(), 0);
  if (shown.size() > most_rows) {
    const std::span<const Vertex> near = rules.arena->successors[at];
    shown.assign(near.begin(), near.begin() + static_cast<std::ptrdiff_t>(std::min(near.size(), most_rows)));
    if (std::count(shown.begin(), shown.end(), at) == 0) shown.push_back(at);
  }
  const auto rank = [&](Vertex vertex) {
    return std::pair(labels[vertex].result == Result::draw, labels[vertex].order);
  };
  std::stable_sort(shown.begin(), shown.end(), [&](Vertex a, Vertex b) { return rank(a) < rank(b); });

  Step step{backward_analysis,
            fmt::format("The mover {} at a vertex with no arc. Work back from those: a vertex is won once one "
                        "successor is lost, and lost once all are won. What is never decided is a draw.",
                        convention == Convention::normal ? "loses" : "wins"),
            {{"vertex", "the mover", "moves left"}}};
  for (const Vertex vertex : shown) {
    constexpr std::array verbs{"wins", "loses", "draws"};
    const Label& label = labels[vertex];
    if (vertex == at) step.table.marked.push_back({static_cast<int>(step.table.rows.size()), 0});
    step.table.rows.push_back({rules.arena->names[vertex], verbs[static_cast<std::size_t>(label.result)],
                               label.result == Result::draw ? "" : std::to_string(label.length)});
  }
  return {step};
}

constexpr Theorems theorems{.explain_outcome = hook<explain_outcome>};
constexpr Solvers solvers{.ruling = hook<ruling>, .length_solver = hook<length_solver>};

}  // namespace
}  // namespace graph

Facets Graph::facets() { return {.view = &graph::view, .theorems = &graph::theorems, .solvers = &graph::solvers}; }

}  // namespace lastmove
