#pragma once

#include "lastmove/analysis/analysis.hpp"

namespace lastmove {

/// A move to play, which unlike other answers may be a guess.
struct Suggestion {
  /// None if the mover has no move.
  std::optional<NamedMove> move;
  /// Whether the move is proved to win, or to do as well as any where there is a draw or a score to play for.
  bool proved = false;
  std::string method;
  /// Whether the mover wins, if that was proved.
  std::optional<bool> wins;
  /// For a guess: the share of its playouts that the mover won, if it had enough.
  std::optional<double> chance;
  std::uint64_t playouts = 0;
  double seconds = 0;
};

/// Tries to solve the position, and if that finds no move in a quarter of the time, spends the rest on Monte Carlo
/// search. With no time in the limits it takes a second. Throws an `Error` if a partizan question names no side.
Suggestion suggest(const Question& question, Limits limits, const Watcher& watcher = {}, std::uint64_t seed = 0);

// Its two halves, for a caller with a budget of its own.

/// As `solve`, but a position past the solver's limits gives an empty solution: it still has moves to play.
Solution solve_if_possible(const Question& question, Budget& budget, decltype(&solve) solver = solve);

/// Spends the budget on a move for a position whose solution names none. The mover must have one.
Suggestion guess(const Question& question, const Solution& solution, std::uint64_t seed, Budget& budget);

}  // namespace lastmove
