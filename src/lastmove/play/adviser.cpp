#include "lastmove/play/adviser.hpp"

#include "lastmove/analysis/findings.hpp"
#include "lastmove/analysis/lengths.hpp"
#include "lastmove/analysis/suggestion.hpp"
#include "lastmove/search/monte_carlo/generic_estimate.hpp"

namespace lastmove {
namespace {

Grounds grounds_of_last_own_turn(const Match& match) {
  return match.turns().size() < 2 ? Grounds::person : match.turns().end()[-2].grounds;
}

/// Throws `Stopped` unless the answer is whole.
Solution solve_option(const Match& match, const Game& option, bool all_moves, Budget& budget) {
  Solution solution = solve_if_possible({.position = option,
                                         .convention = match.convention(),
                                         .to_move = opponent(match.mover()),
                                         .all_moves = all_moves,
                                         .winner_only = !all_moves},
                                        budget);
  if (solution.stop || !solution.wins) throw Stopped(solution.stop.value_or(Stop::size));
  return solution;
}

}  // namespace

Adviser::Adviser(Limits limits, Watcher watcher)
    : limits_(limits), watcher_(std::move(watcher)), seconds_(limits.seconds.value_or(1)) {
  validate(limits);
  limits_.seconds.reset();
  watcher_.progress = {};
  renew_budget();
}

void Adviser::renew_budget() {
  if (budget_) turn_start_ -= budget_->clock.seconds();
  budget_.emplace(limits_, watcher_).tables.keep();
}

double Adviser::seconds_left() const {
  return std::max(turn_start_ + seconds_ - budget_->clock.seconds(), seconds_ / 8);
}

bool Adviser::within_share(double share, FunctionRef<void(Budget&)> work) {
  return within_seconds(share * seconds_left(), *budget_, [&] { work(*budget_); });
}

Solution Adviser::solve_within(std::optional<double> seconds, const Question& question) {
  const Deadline deadline(budget_->clock, seconds.value_or(std::numeric_limits<double>::infinity()));
  const std::uint64_t nodes = budget_->progress.nodes();
  Solution solution = solve_if_possible(question, *budget_);
  if (solution.stop == Stop::interrupt) throw Stopped(Stop::interrupt);
  searched_ = budget_->progress.nodes() > nodes || solution.move_method.ends_with("search");
  return solution;
}

Solution Adviser::solve_turn(const Match& match, const Question& question) {
  // What follows from a searched win is a part of that search. A theorem may name a winner and no way to win.
  constexpr double seconds_after_theorem = 2;
  const Grounds last = question.other_than ? Grounds::person : grounds_of_last_own_turn(match);
  std::optional<double> seconds = std::max(seconds_left() / 2, last == Grounds::theorem ? seconds_after_theorem : 0);
  if (last == Grounds::search) seconds.reset();
  Solution solution = solve_within(seconds, question);
  if (solution.stop != Stop::memory) return solution;
  renew_budget();
  return solve_within(seconds, question);
}

std::optional<Choice> Adviser::proved_move(const Match& match, const Solution& solution) const {
  if (solution.winning_moves.empty())
    return solution.best_move ? std::optional(Choice{solution.best_move->move, Grounds::best}) : std::nullopt;
  const bool searched = searched_ || grounds_of_last_own_turn(match) == Grounds::search;
  return Choice{solution.best_move.value_or(solution.winning_moves[0]).move,
                searched ? Grounds::search : Grounds::theorem};
}

std::optional<Choice> Adviser::resisting_move(const Match& match, Random& random) {
  std::vector<Game::Move> moves = match.legal_moves();
  shuffle(moves, random);
  std::optional<Choice> best;
  // The fewest winning replies, and then the most losing ones. To end the game is worst of all.
  std::pair<std::size_t, std::size_t> lowest;
  const bool finished = within_share(0.6, [&](Budget& budget) {
    for (const Game::Move& move : moves) {
      budget.check();
      const Game option = match.position().after(move);
      const std::size_t replies = option.move_count(opponent(match.mover()));
      const std::pair rank(
          replies == 0 ? most_moves + 1 : solve_option(match, option, true, budget).winning_moves.size(),
          most_moves + 1 - replies);
      if (best && rank >= lowest) continue;
      best = Choice{move, Grounds::resistance};
      lowest = rank;
    }
  });
  return finished || lowest.first <= most_moves ? best : std::nullopt;
}

std::optional<Choice> Adviser::delaying_move(const Match& match) {
  Length length{match.mover()};
  within_share(1, [&](Budget& budget) {
    Lengths(match.position(), match.convention(), budget).find(match.position(), false, length);
  });
  return length.move ? std::optional(Choice{length.move->move, Grounds::delay}) : std::nullopt;
}

std::optional<Game::Move> Adviser::losing_move(const Match& match, Random& random) {
  std::vector<Game::Move> moves = match.legal_moves();
  shuffle(moves, random);
  std::optional<Game::Move> found;
  within_share(0.6, [&](Budget& budget) {
    for (const Game::Move& move : moves) {
      budget.check();
      const Game option = match.position().after(move);
      if (!solve_option(match, option, false, budget).wins.value()) continue;
      found.emplace(move);
      if (option.move_count(opponent(match.mover()), 1) > 0) return;
    }
  });
  return found;
}

Choice Adviser::guessed_move(const Match& match, const Solution& solution, Random& random) {
  Suggestion suggestion;
  within_share(1, [&](Budget& budget) { suggestion = guess(match.question(), solution, random(), budget); });
  budget_->check();
  if (!suggestion.move) return {match.legal_moves()[0], Grounds::guess};
  return {suggestion.move->move, suggestion.proved ? Grounds::theorem : Grounds::guess};
}

Choice Adviser::plainly_guessed_move(const Match& match, Random& random) {
  const std::vector<Game::Move> moves = match.legal_moves();
  std::size_t chosen = 0;
  within_share(1, [&](Budget& budget) {
    chosen = generic_estimate(match.position(), match.convention(), match.mover(), moves, random(), budget).move;
  });
  budget_->check();
  return {moves[chosen], Grounds::guess};
}

}  // namespace lastmove
