// Impartial games under normal play, where the nimber of a sum is the nim-sum of its parts' (Sprague and Grundy).
#pragma once

#include "lastmove/analysis/findings.hpp"

namespace lastmove {

Found nimber_of(const Game& position, std::vector<PartValue>& parts, Budget& budget);

void solve_normal(const Game& position, Findings& findings, Budget& budget);

}  // namespace lastmove
