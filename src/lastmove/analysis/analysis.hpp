// The questions that the library answers. Each picks its own method. A spent budget gives an incomplete answer; only a
// question that cannot be attempted throws, an `Error`.
#pragma once

#include <functional>

#include "lastmove/analysis/answers.hpp"
#include "lastmove/support/error.hpp"

namespace lastmove {

/// Why the work on a canonical form was stopped for its size.
Error too_large_for_a_value();

/// Throws an `Error` unless a game can have so many.
void validate_players(int players);

/// Who wins, and how. `winner_known` is called as soon as the winner is proved, which may be long before a move is.
Solution solve(const Question& question, Budget& budget, const std::function<void(const Solution&)>& winner_known = {});

/// The nimber or misère value of an impartial position, or the canonical form of a partizan one.
Valuation value(const Question& question, Budget& budget);

/// How the position compares with another under normal play, by who wins their difference; or under misère play,
/// whether two impartial games are equal in every sum.
Comparison compare(const Question& question, const Game& other, Budget& budget);

/// The legal moves of the side asked about, or of both.
MoveList legal_moves(const Question& question, Budget& budget);

}  // namespace lastmove
