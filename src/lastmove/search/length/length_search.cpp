#include "lastmove/search/length/length_search.hpp"

#include <numeric>

#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/sum/sum_rules.hpp"

namespace lastmove {
namespace {

// From a lost position the loser can take one counter from a heap whose lowest one is lowest, and the only winning
// replies then take one too. So play lasts for as many moves as there are counters.
Integer nim_length(const std::vector<Integer>& heaps) {
  const Integer sum = nim_sum(heaps);
  Integer most_taken = 1;
  for (const Integer& heap : heaps) most_taken = std::max(most_taken, heap - (heap ^ sum));
  return std::accumulate(heaps.begin(), heaps.end(), Integer(1)) - most_taken;
}

class SumLengths {
 public:
  struct State {
    Key sum;
    bool winner_moves;

    std::uint64_t hash() const { return sum.hash() + (winner_moves ? 1 : 0); }
    bool operator==(const State&) const = default;
  };

  SumLengths(Convention convention, Budget& budget)
      : convention_(convention), rules_(budget, SumRules::Simplify::nothing) {}

  State state_of(const Game& position, Player mover, Player winner) {
    return {rules_.key_of(position, mover), mover == winner};
  }

  static const State& key(const State& state) { return state; }
  static std::size_t bytes(const State& state) { return state.sum.allocated(); }

  std::optional<std::uint32_t> known(const State& state) {
    if (const auto heaps = convention_ == Convention::normal ? SumRules::nim_heaps(state.sum) : std::nullopt) {
      if ((nim_sum(*heaps) != 0) != state.winner_moves) return never;
      return std::min<Integer>(nim_length(*heaps), never).convert_to<std::uint32_t>();
    }
    const std::optional<bool> wins = rules_.verdict(state.sum, convention_);
    if (wins && wins != state.winner_moves) return never;
    return wins && !rules_.can_move(state.sum) ? std::optional(0U) : std::nullopt;
  }

  void options(const State& state, const auto& visit) {
    rules_.options(state.sum, [&](Key option) { return visit(State{std::move(option), !state.winner_moves}); });
  }

 private:
  Convention convention_;
  SumRules rules_;
};

}  // namespace

std::unique_ptr<LengthSolver> length_solver_for(const Game& position, Convention convention, Budget& budget) {
  if (auto tuned = position.tuned_length_solver(convention, budget)) return tuned;
  if (!position.traits().unsearchable.empty()) throw Stopped(Stop::size);
  return std::make_unique<LengthSearch<SumLengths>>(budget, convention, budget);
}

std::optional<Integer> length_of_nim(const Game& position) {
  std::vector<Integer> heaps;
  for (const Game& part : position.parts()) {
    if (!part.has_moves()) continue;
    if (part.as<Star>() == nullptr) return {};
    heaps.push_back(part.as<Star>()->size);
  }
  return nim_length(heaps);
}

}  // namespace lastmove
