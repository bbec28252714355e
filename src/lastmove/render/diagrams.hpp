// Drawings that need some analysis. Each throws an `Error` for what cannot be drawn.
#pragma once

#include "lastmove/analysis/answers.hpp"
#include "lastmove/render/scene.hpp"

namespace lastmove {

struct Diagram {
  Scene scene;
  /// If the budget ran out, the scene shows only what was proved.
  std::optional<Stop> stop = {};
};

/// The position, with every winning move marked and named.
Diagram winning_moves_diagram(const Question& question, Budget& budget);

Diagram thermograph_diagram(const Question& question, Budget& budget);

constexpr std::size_t most_tree_nodes = 400;

/// The positions within so many moves, each with its outcome. Moves with the same result are drawn once.
Diagram tree_diagram(const Question& question, std::uint64_t depth, Budget& budget);

}  // namespace lastmove
