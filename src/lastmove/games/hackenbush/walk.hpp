#pragma once

#include <span>
#include <vector>

#include "lastmove/games/hackenbush/hackenbush.hpp"

namespace lastmove::hackenbush {

/// A depth-first walk from the ground. It numbers the vertices in the order that it meets them, so each but the ground
/// comes after its parent, and an edge outside the tree joins a vertex to an ancestor or to itself.
struct Walk {
  struct Step {
    std::size_t edge;
    Vertex lower;
    Vertex upper;
    bool in_tree;
  };

  explicit Walk(std::span<const Edge> edges);

  /// Every edge that is joined to the ground, in the order met.
  std::vector<Step> steps;
  std::size_t vertices = 1;
};

}  // namespace lastmove::hackenbush
