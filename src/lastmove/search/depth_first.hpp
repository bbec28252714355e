// The loop of every search that finds a node's value from those of its children. Its path is on the heap, so the depth
// is not limited by the machine's stack.
#pragma once

#include <span>

#include "lastmove/support/budget/budget.hpp"

namespace lastmove {

/// A `Tally` is what a node has learnt from its children so far.
template <class P>
concept Recursion = requires(P problem, const typename P::Node& node, typename P::Tally tally, typename P::Value value,
                             FunctionRef<bool(typename P::Node)> visit, std::span<typename P::Node> children) {
  // From a table or a theorem.
  { problem.known(node) } -> std::same_as<std::optional<typename P::Value>>;
  // Starts the tally and visits the children, until the visitor gives false.
  problem.expand(node, tally, visit);
  // Puts the child to try first at the end.
  problem.order(children);
  // Takes in a child's value, and returns whether that settles the node.
  { problem.add(tally, node, value) } -> std::same_as<bool>;
  // Gives and stores the value, which took so many nodes to find.
  { problem.finish(node, tally, std::uint64_t()) } -> std::same_as<typename P::Value>;
  // About how much memory a node owns.
  { problem.bytes(node) } -> std::same_as<std::size_t>;
};

/// Every child is looked up before any is searched, since a known one often settles its parent. Throws `Stopped`.
template <Recursion P>
typename P::Value depth_first(P& problem, typename P::Node root, Budget& budget) {
  using Node = typename P::Node;
  struct Frame {
    Node node;
    std::size_t first_open;
    std::uint64_t nodes_before;
    std::size_t bytes_before;
    typename P::Tally tally = {};
    bool is_settled = false;
  };
  constexpr std::uint64_t work_between_checks = 256;

  if (const auto value = problem.known(root)) return *value;
  std::vector<Frame> path;
  std::vector<Node> open;
  Lease memory(budget.memory);
  std::size_t bytes = 0;
  std::uint64_t nodes = 0;
  std::uint64_t nodes_spent = 0;
  std::uint64_t work = 0;

  const auto count_work = [&] {
    if (++work % work_between_checks != 0 && bytes < memory.bytes() + megabyte) return;
    // A vector that grows is held twice for a moment.
    memory.resize(bytes + 2 * (path.capacity() * sizeof(Frame) + open.capacity() * sizeof(Node)));
    budget.spend(nodes - std::exchange(nodes_spent, nodes));
  };

  const auto enter = [&](Node node) {
    count_work();
    Frame& frame = path.emplace_back(Frame{std::move(node), open.size(), nodes++, bytes});
    problem.expand(frame.node, frame.tally, [&](Node child) {
      count_work();
      if (const auto value = problem.known(child)) return !(frame.is_settled = problem.add(frame.tally, child, *value));
      bytes += problem.bytes(open.emplace_back(std::move(child)));
      return true;
    });
    if (!frame.is_settled) problem.order(std::span(open).subspan(frame.first_open));
  };

  for (enter(std::move(root));;) {
    Frame& frame = path.back();
    if (!frame.is_settled && open.size() > frame.first_open) {
      Node child = std::move(open.back());
      open.pop_back();
      if (const auto value = problem.known(child)) {
        frame.is_settled = problem.add(frame.tally, child, *value);
      } else {
        enter(std::move(child));
      }
      continue;
    }
    open.erase(open.begin() + static_cast<std::ptrdiff_t>(frame.first_open), open.end());
    bytes = frame.bytes_before;
    const typename P::Value value = problem.finish(frame.node, frame.tally, nodes - frame.nodes_before);
    if (path.size() == 1) {
      budget.progress.add_nodes(nodes - nodes_spent);
      return value;
    }
    Frame& parent = path.end()[-2];
    parent.is_settled = problem.add(parent.tally, frame.node, value);
    path.pop_back();
  }
}

}  // namespace lastmove
