// Impartial games under misère play. Nimbers do not add here. Tame games go by their genus and the heaps of one game by
// its quotient; any other sum is searched whole.
#pragma once

#include "lastmove/analysis/findings.hpp"

namespace lastmove {

/// The k for which the position and a Nim heap of k are lost together.
Found misere_value_of(const Game& position, std::vector<PartValue>& parts, Budget& budget);

void solve_misere(const Game& position, Findings& findings, Budget& budget);

}  // namespace lastmove
