// The searches that need nothing but a ruleset.
#pragma once

#include <memory>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// Throws an `Error` if the position's traits say that no search could solve it.
void refuse_if_unsearchable(const Game& position);

/// The solver for an impartial position: its ruleset's own if it has one, and else the generic one.
std::unique_ptr<Solver> solver_for(const Game& position, Convention convention, Budget& budget);

/// The generic search for an impartial position, whatever its ruleset would choose.
std::unique_ptr<Solver> generic_solver(const Game& position, Convention convention, Budget& budget);

/// The generic search for a position that need not be impartial, whatever its ruleset would choose.
std::unique_ptr<SideSolver> generic_side_solver(const Game& position, Player mover, Convention convention,
                                                Budget& budget);

/// For one player's moves: the ruleset's own search, or null.
std::shared_ptr<Prover> tuned_prover(const Game& position, Player mover, Convention convention, Budget& budget);

/// The same from the generic search.
std::shared_ptr<Prover> generic_prover(const Game& position, Player mover, Convention convention, Budget& budget);

}  // namespace lastmove
