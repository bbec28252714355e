#include "lastmove/search/monte_carlo/generic_estimate.hpp"

#include <numeric>

#include "lastmove/search/monte_carlo/monte_carlo.hpp"

namespace lastmove {
namespace {

/// A move is its index among the mover's. Of a great many, only the first are tried.
class GamePlayout {
 public:
  GamePlayout(Game position, Convention convention, Player mover, std::span<const Game::Move> first_moves)
      : position_(std::move(position)), convention_(convention), mover_(mover), first_moves_(first_moves) {}

  void list_moves(std::vector<std::uint32_t>& moves) const {
    moves.resize(move_count());
    std::iota(moves.begin(), moves.end(), 0);
  }

  void play(std::size_t index) {
    std::optional<Game> next;
    if (!first_moves_.empty()) {
      next = position_.after(std::exchange(first_moves_, {})[index]);
    } else {
      position_.moves(mover_, [&](const Game::Move& move) {
        if (index-- == 0) next = position_.after(move);
        return !next;
      });
    }
    position_ = std::move(next).value();
    mover_ = opponent(mover_);
  }

  Player finish(Random& random, Budget& budget) {
    // Play on a graph may never end.
    constexpr int longest_game = 10'000;
    for (int length = 0; length < longest_game; ++length) {
      const std::size_t count = move_count();
      if (count == 0) {
        const Player last = position_.finisher().value_or(opponent(mover_));
        return convention_ == Convention::normal ? last : opponent(last);
      }
      play(random_below(count, random));
      budget.check();
    }
    return both_players[random_below(2, random)];
  }

 private:
  std::size_t move_count() const { return position_.move_count(mover_, most_moves); }

  Game position_;
  Convention convention_;
  Player mover_;
  std::span<const Game::Move> first_moves_;
};

}  // namespace

Estimate generic_estimate(const Game& position, Convention convention, Player mover, std::span<const Game::Move> moves,
                          std::uint64_t seed, Budget& budget) {
  std::vector<std::uint32_t> indices(moves.size());
  std::iota(indices.begin(), indices.end(), 0);
  return monte_carlo(GamePlayout(position, convention, mover, moves), mover, indices, seed, budget);
}

}  // namespace lastmove
