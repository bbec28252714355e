// The searches, each on the narrowest bit board that fits.
#include "lastmove/games/hex/playout.hpp"
#include "lastmove/games/hex/space.hpp"
#include "lastmove/search/proof/proof_solver.hpp"

namespace lastmove {
namespace {

/// Calls `use` with the type of the space.
auto with_space(const Hex& position, const auto& use) {
  const int cells = position.rows * position.columns;
  if (cells <= 64) return use(std::type_identity<hex::Space<1>>());
  return cells <= 128 ? use(std::type_identity<hex::Space<2>>())
                      : use(std::type_identity<hex::Space<hex::most_words>>());
}

/// The cells that connections and inferior cells leave, the best first. There are none if they prove a loss.
std::vector<std::uint16_t> promising_cells(const Hex& position, Convention convention, Player mover, Budget& budget) {
  return with_space(position, [&]<class Space>(std::type_identity<Space>) {
    std::vector<std::uint16_t> cells;
    typename Space::Zone zone;
    try {
      std::make_unique<Space>(position.rows, position.columns, convention, budget)
          ->expand(Space::state_of(position, mover), cells, zone);
    } catch (const Stopped&) {
      cells.clear();
    }
    return cells;
  });
}

}  // namespace

std::unique_ptr<SideSolver> Hex::side_solver(Convention convention, Player mover, Budget& budget) const {
  return with_space(*this, [&]<class Space>(std::type_identity<Space>) -> std::unique_ptr<SideSolver> {
    return std::make_unique<ProofSolver<Space>>(
        Space::state_of(*this, mover), table_name(Hex{rows, columns}.text(), convention), budget,
        [position = *this, convention, &budget] {
          return std::make_unique<Space>(position.rows, position.columns, convention, budget);
        });
  });
}

Estimate Hex::estimate(Convention convention, Player mover, std::span<const std::any> moves, std::uint64_t seed,
                       Budget& budget) const {
  const auto cell_of = [&](std::size_t index) { return std::any_cast<const Move&>(moves[index]).cell; };
  std::vector<std::size_t> kept;
  for (const int cell : promising_cells(*this, convention, mover, budget)) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (cell_of(i) == cell) kept.push_back(i);
    }
  }
  if (kept.empty()) {
    kept.resize(moves.size());
    std::iota(kept.begin(), kept.end(), 0);
  }
  const hex::RandomGame start(*this, convention, mover);
  std::vector<std::uint32_t> places(kept.size());
  std::transform(kept.begin(), kept.end(), places.begin(), [&](std::size_t i) { return start.move_at(cell_of(i)); });
  Estimate best = monte_carlo(start, mover, places, seed, budget);
  best.move = kept[best.move];
  return best;
}

}  // namespace lastmove
