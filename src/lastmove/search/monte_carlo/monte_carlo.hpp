// Monte Carlo tree search, for positions that cannot be solved in time. It proves nothing.
//
// Each round walks down a tree by UCT, plays the game out at random, and credits the moves on the way. Where a move
// means the same wherever it is played, it is also credited for being played later in the round (Gelly and Silver's
// RAVE).
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "lastmove/rules/ruleset.hpp"
#include "lastmove/support/random.hpp"
#include "lastmove/support/threads/helper_threads.hpp"

namespace lastmove {

/// A position that is changed in place. Its moves are numbers, and the players take turns.
template <class P>
concept Playout =
    std::copyable<P> && requires(P position, std::vector<std::uint32_t> moves, Random random, Budget& budget) {
      position.list_moves(moves);
      position.play(moves[0]);
      // Plays to the end, and returns the winner.
      { position.finish(random, budget) } -> std::same_as<Player>;
    };

template <class P>
concept RemembersMoves = requires(const P& position, Player player, std::uint32_t move) {
  { position.has_played(player, move) } -> std::same_as<bool>;
};

/// One thread's tree.
template <Playout P>
class MonteCarloTree {
 public:
  struct Node {
    std::uint32_t move;
    std::uint32_t first_child = 0;
    std::uint32_t child_count = 0;
    /// For the player who made the move; with RAVE, a made-up start of one win in two.
    double visits = 0;
    double wins = 0;
    float later_visits = 2;
    float later_wins = 1;
  };

  MonteCarloTree(P root, Player mover, std::span<const std::uint32_t> moves, std::uint64_t seed, Budget& budget)
      : root_(std::move(root)), mover_(mover), random_(seed), budget_(budget), lease_(budget.memory) {
    add_children(0, moves);
  }

  std::span<const Node> first_moves() const { return std::span(nodes_).subspan(1, nodes_[0].child_count); }

  void play_round() {
    P position = root_;
    path_.assign(1, 0);
    while (nodes_[path_.back()].child_count > 0 || expand(path_.back(), position)) {
      path_.push_back(best_child(nodes_[path_.back()]));
      position.play(nodes_[path_.back()].move);
    }
    const Player winner = position.finish(random_, budget_);
    Player mover = mover_;
    for (const std::size_t index : path_) {
      Node& node = nodes_[index];
      node.visits += 1;
      node.wins += winner == mover ? 0 : 1;
      if constexpr (RemembersMoves<P>) {
        for (Node& child : std::span(nodes_).subspan(node.first_child, node.child_count)) {
          const float played = position.has_played(mover, child.move) ? 1 : 0;
          child.later_visits += played;
          child.later_wins += winner == mover ? played : 0;
        }
      }
      mover = opponent(mover);
    }
  }

 private:
  /// A full tree stops growing, and its rounds go on.
  bool expand(std::size_t index, P& position) {
    constexpr double visits_as_leaf = 8;
    constexpr std::size_t largest_tree = std::size_t{1} << 30U;
    if (nodes_[index].visits < visits_as_leaf || nodes_.size() > largest_tree) return false;
    moves_.clear();
    position.list_moves(moves_);
    // A vector that moves needs room for both copies.
    if (moves_.empty() || !lease_.try_grow(3 * moves_.size() * sizeof(Node))) return false;
    add_children(index, moves_);
    return true;
  }

  void add_children(std::size_t index, std::span<const std::uint32_t> moves) {
    nodes_[index].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[index].child_count = static_cast<std::uint32_t>(moves.size());
    for (const std::uint32_t move : moves) nodes_.push_back({move});
  }

  static double urgency(const Node& node, double log_visits) {
    if constexpr (RemembersMoves<P>) {
      constexpr double visits_to_trust = 2000;
      const double later = node.later_visits / (1 + node.later_visits / visits_to_trust);
      return (node.wins + later * node.later_wins / node.later_visits) / (node.visits + later) +
             0.05 * std::sqrt(log_visits / (node.visits + 1));
    }
    return node.visits == 0 ? 100 : node.wins / node.visits + 0.7 * std::sqrt(log_visits / node.visits);
  }

  std::size_t best_child(const Node& parent) const {
    const double log_visits = std::log(parent.visits + 1);
    std::size_t best = 0;
    double best_urgency = -1;
    for (std::size_t i = parent.first_child; i < parent.first_child + parent.child_count; ++i) {
      if (const double own = urgency(nodes_[i], log_visits); own > best_urgency)
        std::tie(best, best_urgency) = std::pair(i, own);
    }
    return best;
  }

  P root_;
  Player mover_;
  Random random_;
  Budget& budget_;
  Lease lease_;
  std::vector<Node> nodes_{{0}};
  std::vector<std::size_t> path_;
  std::vector<std::uint32_t> moves_;
};

/// Searches until the budget is spent, with a tree for each thread. The estimate's move is an index into `moves`.
template <Playout P>
Estimate monte_carlo(const P& root, Player mover, std::span<const std::uint32_t> moves, std::uint64_t seed,
                     Budget& budget) {
  std::vector<double> visits(moves.size());
  std::vector<double> wins(moves.size());
  std::mutex mutex;
  std::atomic<std::uint64_t> next_seed = seed * Limits::most_threads;
  const auto work = [&] {
    MonteCarloTree<P> tree(root, mover, moves, next_seed++, budget);
    try {
      while (moves.size() > 1) {
        tree.play_round();
        budget.spend(1);
      }
    } catch (const Stopped&) {
      // That is how this search ends.
    }
    const std::lock_guard lock(mutex);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      visits[i] += tree.first_moves()[i].visits;
      wins[i] += tree.first_moves()[i].wins;
    }
  };
  HelperThreads helpers;
  helpers.lead([&] {
    helpers.start(budget.threads - 1, work);
    work();
  });
  constexpr double fewest_telling = 30;
  const auto best = static_cast<std::size_t>(std::max_element(visits.begin(), visits.end()) - visits.begin());
  return {best, visits[best] >= fewest_telling ? std::optional(wins[best] / visits[best]) : std::nullopt,
          budget.progress.nodes()};
}

}  // namespace lastmove
