#include "lastmove/games/hackenbush/walk.hpp"

#include <limits>

namespace lastmove {
namespace hackenbush {

Walk::Walk(std::span<const Edge> edges) {
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  Vertex highest = 0;
  for (const Edge& edge : edges) highest = std::max({highest, edge.from, edge.to});

  // Edge e has the ends 2e and 2e + 1, which are linked in a list for each vertex.
  std::vector<std::uint32_t> first_end(highest + 1, none);
  std::vector<std::uint32_t> next_end(2 * edges.size());
  const auto vertex_at = [&](std::uint32_t end) { return end % 2 == 0 ? edges[end / 2].from : edges[end / 2].to; };
  for (auto end = static_cast<std::uint32_t>(next_end.size()); end-- > 0;)
    next_end[end] = std::exchange(first_end[vertex_at(end)], end);

  std::vector<Vertex> number(highest + 1, none);
  std::vector<bool> met(edges.size());
  number[ground] = 0;
  for (std::vector<Vertex> path{ground}; !path.empty();) {
    const Vertex here = path.back();
    const std::uint32_t end = first_end[here];
    if (end == none) {
      path.pop_back();
      continue;
    }
    first_end[here] = next_end[end];
    if (met[end / 2]) continue;
    met[end / 2] = true;
    const Vertex there = vertex_at(end ^ 1U);
    const bool is_new = number[there] == none;
    if (is_new) number[path.emplace_back(there)] = static_cast<Vertex>(vertices++);
    steps.push_back({end / 2, std::min(number[here], number[there]), std::max(number[here], number[there]), is_new});
  }
}

namespace {

/// For each edge, whether it is still joined to the ground after the cut.
std::vector<bool> standing_after(std::vector<Edge> edges, Hackenbush::Move cut) {
  std::vector<bool> stands(edges.size());
  edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(cut));
  for (const auto& step : Walk(edges).steps) stands[step.edge < cut ? step.edge : step.edge + 1] = true;
  return stands;
}

}  // namespace

Gesture gesture(const Drawing& drawing, std::size_t cut) {
  const std::vector<bool> stands = standing_after(drawing.edges, cut);
  Gesture gesture{{static_cast<int>(cut)}};
  for (std::size_t i = 0; i < stands.size(); ++i) {
    if (!stands[i]) gesture.taken.push_back(static_cast<int>(i));
  }
  return gesture;
}

}  // namespace hackenbush

Hackenbush::State Hackenbush::after(const State& drawing, Move cut) {
  const std::vector<bool> stands = hackenbush::standing_after(drawing.edges, cut);
  State next{{}, drawing.uncut};
  for (std::size_t i = 0; i < stands.size(); ++i) {
    if (stands[i]) next.edges.push_back(drawing.edges[i]);
  }
  return next;
}

}  // namespace lastmove
