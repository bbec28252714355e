// Impartial games for more than two players, ranked as multiplayer_search.hpp says.
#pragma once

#include "lastmove/analysis/answers.hpp"

namespace lastmove {

/// Fills in the solution as it goes, so that a stop loses nothing.
void solve_for_many(const Question& question, Solution& solution, Budget& budget);

}  // namespace lastmove
