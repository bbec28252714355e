// Explanation back from the vertices without arcs: a vertex is won once one successor is lost, and lost once all are
// won. What is never decided is a draw. Vertices are decided in the order of how long the game lasts from them, so the
// move to the lost vertex decided first wins soonest, and following such moves ends the game.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "lastmove/games/graph/graph.hpp"

namespace lastmove {
namespace {

using Vertex = Graph::Vertex;

struct Label {
  Result result = Result::draw;
  std::uint32_t order = 0;
  std::uint32_t length = 0;
  std::uint32_t undecided_successors = 0;
};

Graph::Adjacency predecessors_in(const Graph::Arena& arena) {
  Graph::Adjacency::Arcs reversed;
  for (Vertex from = 0; from < arena.names.size(); ++from) {
    for (const Vertex to : arena.successors[from]) reversed.emplace_back(to, from);
  }
  return {arena.names.size(), reversed};
}

std::vector<Label> labels_of(const Graph::Arena& arena, Convention convention, Budget& budget) {
  constexpr std::size_t between_checks = 4096;
  std::vector<Label> labels(arena.names.size());
  std::vector<Vertex> decided;
  const auto decide = [&](Vertex vertex, Result result, std::uint32_t length) {
    labels[vertex] = {result, static_cast<std::uint32_t>(decided.size()), length};
    decided.push_back(vertex);
  };
  for (Vertex vertex = 0; vertex < labels.size(); ++vertex) {
    labels[vertex].undecided_successors = static_cast<std::uint32_t>(arena.successors[vertex].size());
    if (arena.successors[vertex].empty())
      decide(vertex, convention == Convention::misere ? Result::win : Result::loss, 0);
  }

  const Graph::Adjacency predecessors = predecessors_in(arena);
  for (std::size_t next = 0; next < decided.size(); ++next) {
    const bool lost = labels[decided[next]].result == Result::loss;
    for (const Vertex from : predecessors[decided[next]]) {
      if (labels[from].result != Result::draw) continue;
      if (lost || --labels[from].undecided_successors == 0)
        decide(from, lost ? Result::win : Result::loss, labels[decided[next]].length + 1);
    }
    if (next % between_checks == 0) budget.check();
  }
  budget.spend(labels.size());
  return labels;
}

class LabelledLengths final : public LengthSolver {
 public:
  explicit LabelledLengths(std::vector<Label> labels) : labels_(std::move(labels)) {}

  bool wins_within(const Game& position, Player mover, Player winner, std::uint32_t moves) override {
    const Label& label = labels_[position.as<Graph>()->at];
    return label.result == (mover == winner ? Result::win : Result::loss) && label.length <= moves;
  }

 private:
  std::vector<Label> labels_;
};

}  // namespace

std::optional<Ruling<Vertex>> Graph::ruling(Convention convention, bool /*all_moves*/, Budget& budget) const {
  const std::vector<Label> labels = labels_of(*arena, convention, budget);
  Ruling<Vertex> ruling{labels[at].result, backward_analysis};
  for (const Vertex to : arena->successors[at]) {
    if (labels[to].result == Result::loss) ruling.winning_moves.push_back(to);
    if (ruling.result == Result::draw && labels[to].result == Result::draw && !ruling.best_move) ruling.best_move = to;
  }
  std::sort(ruling.winning_moves.begin(), ruling.winning_moves.end(),
            [&](Vertex a, Vertex b) { return labels[a].order < labels[b].order; });
  return ruling;
}

std::unique_ptr<LengthSolver> Graph::length_solver(Convention convention, Budget& budget) const {
  return std::make_unique<LabelledLengths>(labels_of(*arena, convention, budget));
}

Explanation Graph::explain_outcome(Convention convention, Budget& budget) const {
  constexpr std::size_t most_rows = 40;
  const std::vector<Label> labels = labels_of(*arena, convention, budget);
  std::vector<Vertex> shown(labels.size());
  std::iota(shown.begin(), shown.end(), 0);
  if (shown.size() > most_rows) {
    const std::span<const Vertex> near = arena->successors[at];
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
    step.table.rows.push_back({arena->names[vertex], verbs[static_cast<std::size_t>(label.result)],
                               label.result == Result::draw ? "" : std::to_string(label.length)});
  }
  return {step};
}

}  // namespace lastmove
