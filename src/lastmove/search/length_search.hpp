// How soon a player can force a win. A space gives a `State`, which knows its mover and who is meant to win, and:
//
//   state_of(position, mover, winner)
//   key(state), bytes(state)    the table's key, and about how much memory a state takes
//   known(state)                the length if play has ended or a theorem gives it: `never` if the other player wins
//   options(state, states)      adds what each move leaves
#pragma once

#include <limits>

#include <tsl/robin_map.h>

#include "lastmove/rules/game.hpp"

namespace lastmove {

constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

template <class S>
class LengthSearch final : public LengthSolver {
  using State = typename S::State;

 public:
  LengthSearch(S space, Budget& budget) : space_(std::move(space)), budget_(budget), table_memory_(budget.memory) {}

  bool wins_within(const Game& position, Player mover, Player winner, std::uint32_t moves) override {
    Lease path_memory(budget_.memory);
    std::vector<Frame> path;
    std::optional<bool> answer = enter(space_.state_of(position, mover, winner), moves, path, path_memory);
    while (!path.empty()) {
      Frame& frame = path.back();
      // One option settles it if that is good for the player who chooses it; all are needed otherwise.
      const bool hurries = frame.state.winner_moves;
      if (answer != hurries && frame.next < frame.options.size()) {
        answer = enter(std::move(frame.options[frame.next++]), frame.moves - 1, path, path_memory);
        continue;
      }
      answer = answer.value_or(!hurries);
      store(frame.state, frame.moves, *answer);
      path_memory.resize(path_memory.bytes() - frame.bytes);
      path.pop_back();
    }
    return answer.value();
  }

 private:
  struct Bounds {
    std::uint32_t least = 1;
    std::uint32_t most = never;
  };

  struct Frame {
    State state;
    std::uint32_t moves;
    std::vector<State> options = {};
    std::size_t next = 0;
    std::size_t bytes = 0;
  };

  std::optional<bool> look_up(const State& state, std::uint32_t moves) const {
    if (const std::optional<std::uint32_t> length = space_.known(state)) return *length <= moves;
    const auto found = table_.find(S::key(state));
    const Bounds bounds = found != table_.end() ? found->second : Bounds();
    if (moves >= bounds.least && moves < bounds.most) return {};
    return moves >= bounds.most;
  }

  /// The answer, or nothing if the state has been put on the path.
  std::optional<bool> enter(State state, std::uint32_t moves, std::vector<Frame>& path, Lease& path_memory) {
    if (const std::optional<bool> known = look_up(state, moves)) return known;
    budget_.spend(1);
    Frame frame{std::move(state), moves};
    space_.options(frame.state, frame.options);
    frame.bytes = 2 * sizeof(Frame) + (frame.options.size() + 1) * S::bytes(frame.state);
    const bool hurries = frame.state.winner_moves;
    for (const State& option : frame.options) {
      if (look_up(option, moves - 1) != hurries) continue;
      store(frame.state, moves, hurries);
      return hurries;
    }
    path_memory.grow(frame.bytes);
    path.push_back(std::move(frame));
    return {};
  }

  void store(const State& state, std::uint32_t moves, bool wins) {
    if (!table_.contains(S::key(state)) && !table_memory_.try_grow(4 * S::bytes(state))) {
      table_ = {};
      table_memory_.resize(0);
    }
    Bounds& bounds = table_[S::key(state)];
    (wins ? bounds.most : bounds.least) = wins ? moves : moves + 1;
  }

  S space_;
  Budget& budget_;
  Lease table_memory_;
  tsl::robin_map<typename S::Key, Bounds> table_;
};

/// The ruleset's own solver if it has one, and else the search by its plain rules.
std::unique_ptr<LengthSolver> length_solver_for(const Game& position, Convention convention, Budget& budget);

/// The length under normal play, if the position is made of Nim heaps.
std::optional<Integer> length_of_nim(const Game& position);

}  // namespace lastmove
