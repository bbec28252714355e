#pragma once

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// Monte Carlo search by the plain rules, whatever the ruleset would choose. The `moves` are some of the mover's.
Estimate generic_estimate(const Game& position, Convention convention, Player mover, std::span<const Game::Move> moves,
                          std::uint64_t seed, Budget& budget);

}  // namespace lastmove
