// Sums of the heaps of one take-and-break game, and perhaps of small Nim heaps, solved by a misère quotient. Each
// function gives nothing if the position is not such a sum, or if no quotient is found with the effort that its size is
// worth.
#pragma once

#include "lastmove/analysis/findings.hpp"

namespace lastmove {

constexpr std::string_view misere_quotient = "misère quotient";

/// Returns whether the question is answered.
bool solve_by_quotient(const Game& position, Findings& findings, Budget& budget);

std::optional<bool> wins_by_quotient(const Game& position, Budget& budget);

/// The misère values beside none, one, two and more heaps of 2, until the last two repeat for ever.
std::optional<std::vector<Nimber>> values_by_quotient(const Game& position, Budget& budget);

/// How the quotient decides the position, which one of those must have answered.
Step quotient_step(const Game& position, Budget& budget);

}  // namespace lastmove
