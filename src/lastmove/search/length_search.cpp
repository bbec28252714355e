#include "lastmove/search/length_search.hpp"

#include <algorithm>
#include <numeric>

#include "lastmove/rules/compound/star.hpp"

namespace lastmove {
namespace {

// From a lost position the loser can take one counter from a heap whose lowest one is lowest, and the only winning
// replies then take one too. So play lasts for as many moves as there are counters.
std::optional<std::pair<Integer, bool>> nim_length_and_win(const std::vector<Game>& parts) {
  std::vector<Integer> heaps;
  for (const Game& part : parts) {
    if (part.move_count(Player::left, 1) + part.move_count(Player::right, 1) == 0) continue;
    if (part.as<Star>() == nullptr) return {};
    heaps.push_back(part.as<Star>()->size);
  }
  const Integer sum = nim_sum(heaps);
  Integer most_taken = 1;
  for (const Integer& heap : heaps) most_taken = std::max(most_taken, heap - (heap ^ sum));
  return {{std::accumulate(heaps.begin(), heaps.end(), Integer(1)) - most_taken, sum != 0}};
}

class PlainLengths {
 public:
  using Key = std::string;

  struct State {
    Game position;
    Player mover;
    bool winner_moves;
    Key key = {};
    std::optional<std::uint32_t> known = {};
  };

  PlainLengths(Convention convention, Budget& budget) : convention_(convention), budget_(budget) {}

  State state_of(const Game& position, Player mover, Player winner) const {
    State state{position, mover, mover == winner};
    const auto verdict = position.verdict(convention_, mover);
    if (const std::optional<Player> ended = position.winner(convention_, mover)) {
      state.known = ended == winner ? 0 : never;
    } else if (verdict && verdict->value != state.winner_moves) {
      state.known = never;
    } else {
      describe(state);
    }
    return state;
  }

  static const Key& key(const State& state) { return state.key; }
  static std::size_t bytes(const State& state) { return 2 * (sizeof(State) + state.key.size()); }
  static std::optional<std::uint32_t> known(const State& state) { return state.known; }

  void options(const State& state, std::vector<State>& states) const {
    const Player next = opponent(state.mover);
    for (const Game::Move& move : state.position.move_list(state.mover)) {
      budget_.check();
      states.push_back(state_of(state.position.after(move), next, state.winner_moves ? state.mover : next));
    }
  }

 private:
  void describe(State& state) const {
    const std::vector<Game> parts = state.position.parts();
    if (const auto nim = convention_ == Convention::normal ? nim_length_and_win(parts) : std::nullopt) {
      state.known =
          nim->second == state.winner_moves ? std::min<Integer>(nim->first, never).convert_to<std::uint32_t>() : never;
      return;
    }
    std::vector<std::string> texts;
    texts.reserve(parts.size());
    for (const Game& part : parts) texts.push_back(part.text());
    std::sort(texts.begin(), texts.end());
    state.key = {state.winner_moves ? 'w' : 'l', state.position.traits().impartial ? '-' : name_of(state.mover)[0]};
    for (const std::string& text : texts) state.key.append("+").append(text);
  }

  Convention convention_;
  Budget& budget_;
};

}  // namespace

std::unique_ptr<LengthSolver> length_solver_for(const Game& position, Convention convention, Budget& budget) {
  if (auto tuned = position.tuned_length_solver(convention, budget)) return tuned;
  if (!position.traits().unsearchable.empty()) throw Stopped(Stop::size);
  return std::make_unique<LengthSearch<PlainLengths>>(PlainLengths(convention, budget), budget);
}

std::optional<Integer> length_of_nim(const Game& position) {
  const auto nim = nim_length_and_win(position.parts());
  return nim ? std::optional(nim->first) : std::nullopt;
}

}  // namespace lastmove
