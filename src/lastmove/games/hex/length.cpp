// How long play lasts on a board of up to 31 cells, whose whole position fits one word. The generic search would pack
// twelve.
#include "lastmove/games/hex/hex.hpp"
#include "lastmove/search/length/length_search.hpp"

namespace lastmove::hex {
namespace {

class StoneLengths {
 public:
  struct State {
    Stones<1> stones;
    Player mover;
    bool winner_moves;
    std::optional<Player> finisher;
  };

  StoneLengths(const HexPosition& position, Convention convention)
      : board_(position.rows, position.columns), misere_(convention == Convention::misere) {}

  static State state_of(const Game& position, Player mover, Player winner) {
    return {narrowed<1>(position.as<Hex>()->stones), mover, mover == winner, position.finisher()};
  }

  static Bits<1> key(const State& state) {
    const std::uint64_t turn = 2 * index_of(state.mover) + (state.winner_moves ? 1 : 0);
    return {{state.stones[0].words[0] << 33U | state.stones[1].words[0] << 2U | turn}};
  }

  static std::size_t bytes(const State& /*state*/) { return 0; }

  std::optional<std::uint32_t> known(const State& state) const {
    if (!state.finisher) return {};
    return ((state.finisher == state.mover) != misere_) == state.winner_moves ? 0 : never;
  }

  void options(const State& state, const auto& visit) const {
    for (const int cell : board_.empty(state.stones)) {
      State next{with_stone(state.stones, state.mover, cell), opponent(state.mover), !state.winner_moves, {}};
      if (board_.joins(state.mover, next.stones[index_of(state.mover)])) next.finisher = state.mover;
      if (!visit(next)) return;
    }
  }

 private:
  Board<1> board_;
  bool misere_;
};

}  // namespace

std::unique_ptr<LengthSolver> length_solver(const HexPosition& position, Convention convention, Budget& budget) {
  if (position.rows * position.columns > 31) return nullptr;
  return std::make_unique<LengthSearch<StoneLengths>>(budget, position, convention);
}

}  // namespace lastmove::hex
