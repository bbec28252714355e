#pragma once

#include "lastmove/play/match.hpp"
#include "lastmove/support/random.hpp"

namespace lastmove {

/// The kinds of move that opponents are made of. It keeps its tables from one move of a game to the next. Each member
/// throws `Stopped` on an interrupt, and those that choose a move need a match that is not over.
class Adviser {
 public:
  /// The time in the limits is for each move, and a second if there is none.
  Adviser(Limits limits, Watcher watcher);

  /// Starts the clock for a move.
  void start_turn() { turn_start_ = budget_->clock.seconds(); }

  /// Solves the mover's position in half the time left. A player whose last move was proved to win takes what it needs.
  Solution solve_turn(const Match& match, const Question& question);

  /// The solution's move, if it has one.
  std::optional<Choice> proved_move(const Match& match, const Solution& solution) const;

  /// For a lost position: the move that leaves the fewest winning replies, of those that there is time to count.
  std::optional<Choice> resisting_move(const Match& match, Random& random);

  /// For a lost position: the move that lasts longest, as far as there is time to look.
  std::optional<Choice> delaying_move(const Match& match);

  /// A move that is proved to lose, and does not end the game unless all such do.
  std::optional<Game::Move> losing_move(const Match& match, Random& random);

  /// Monte Carlo search for the rest of the time, with what the ruleset knows or without.
  Choice guessed_move(const Match& match, const Solution& solution, Random& random);
  Choice plainly_guessed_move(const Match& match, Random& random);

  /// Gives `work` this share of the time left, and returns whether it finished.
  bool within_share(double share, FunctionRef<void(Budget&)> work);

 private:
  double seconds_left() const;
  Solution solve_within(std::optional<double> seconds, const Question& question);
  void renew_budget();

  Limits limits_;
  Watcher watcher_;
  double seconds_;
  std::optional<Budget> budget_;
  double turn_start_ = 0;
  bool searched_ = false;
};

}  // namespace lastmove
