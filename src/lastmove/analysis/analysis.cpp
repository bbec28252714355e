#include "lastmove/analysis/analysis.hpp"

#include <deque>

#include <fmt/format.h>

#include "lastmove/analysis/findings.hpp"
#include "lastmove/analysis/impartial/many_players.hpp"
#include "lastmove/analysis/impartial/misere_play.hpp"
#include "lastmove/analysis/impartial/misere_values.hpp"
#include "lastmove/analysis/impartial/normal_play.hpp"
#include "lastmove/analysis/lengths.hpp"
#include "lastmove/analysis/loopy_play.hpp"
#include "lastmove/analysis/partizan_play.hpp"
#include "lastmove/rules/compound/swap_rule.hpp"
#include "lastmove/search/generic_solver.hpp"
#include "lastmove/search/retrograde/loopy.hpp"
#include "lastmove/search/sum/multiplayer_search.hpp"
#include "lastmove/support/error.hpp"
#include "lastmove/support/words.hpp"
#include "lastmove/theory/loopy/forms.hpp"
#include "lastmove/theory/misere/forms.hpp"

namespace lastmove {
namespace {

[[noreturn]] void refuse_search(const Question& question) {
  refuse_if_unsearchable(question.position);
  if (!question.position.traits().impartial) throw too_large_for_a_value();
  throw limit_error(
      fmt::format("no theorem covers this position here, and a search takes at most {} moves; the manual's page on "
                  "heap games lists those that are solved at any size, often only alone or under normal play",
                  with_commas(most_moves)));
}

[[noreturn]] void refuse_loopy_form() {
  throw limit_error(fmt::format(
      "a loopy value is found only where at most {} positions can all be reached from each other; solve says who wins",
      with_commas(LoopyForms::largest_component)));
}

/// What the end of play or a theorem on the whole position says of the player's moving first.
std::optional<Proved<bool>> verdict_on(const Question& question, Player player) {
  const bool misere = question.convention == Convention::misere;
  if (const auto finisher = question.position.finisher()) return {{(*finisher == player) != misere, "the end of play"}};
  if (question.position.move_count(player, 1) == 0) return {{misere, "the end of play"}};
  return question.position.verdict(question.convention, player);
}

/// Returns whether the theorem's moves answer the question.
bool moves_by_theorem(const Question& question, Player player, std::string_view theorem, Findings& findings) {
  const auto winning = question.position.known_winning_moves(question.convention, player);
  if (!winning) return false;
  const bool enough = winning->complete || !question.all_moves;
  // Trying every move will find these again, if they are few enough to try.
  if (!enough && question.position.move_count(player) <= most_moves) return false;
  for (std::size_t i = 0; i < winning->moves.size() && !findings.enough(); ++i)
    findings.judge({0, i}, winning->moves[i], true, theorem);
  if (!enough) throw Stopped(Stop::size);
  return true;
}

/// The swap wins exactly when every other move loses.
void search_before_swap(const Question& question, const Game& game, Player player, Findings& findings, Budget& budget) {
  const Solution own = solve({game, question.convention, player, question.all_moves}, budget);
  const std::string& method = own.move_method.empty() ? own.method : own.move_method;
  for (std::size_t i = 0; i < own.winning_moves.size(); ++i)
    findings.judge({0, i}, SwapMove{own.winning_moves[i].move}, true, method);
  if (own.wins == false) findings.judge({0, 0}, SwapMove(), true, method);
  if (own.stop) throw Stopped(*own.stop);
}

void search_side(const Question& question, Player player, Findings& findings, Budget& budget) {
  const Game& position = question.position;
  if (const SwapPosition* swap = position.as<SwapRule>(); swap != nullptr && swap->is_offered)
    return search_before_swap(question, swap->game, player, findings, budget);
  const bool normal = question.convention == Convention::normal;
  if (normal && position.traits().impartial) return solve_normal(position, findings, budget);
  if (!normal && position.traits().same_moves) return solve_misere(position, findings, budget);
  if (normal && position.traits().stands_alone.empty()) return solve_partizan(question, player, findings, budget);
  std::unique_ptr<SideSolver> solver = position.side_solver(question.convention, player, budget);
  if (!solver) solver = generic_side_solver(position, player, question.convention, budget);
  const std::vector<Game::Move> moves = position.move_list(player);
  solver->classify_moves(moves, [&](std::size_t i, bool wins) {
    return findings.judge({0, i}, moves[i], wins, solver->method());
  });
  findings.decide(false, solver->method());
}

void solve_side(const Question& question, Player player, Findings& findings, Budget& budget) {
  const Game& position = question.position;
  const auto verdict = verdict_on(question, player);
  if (const auto ruling = position.ruling(question.convention, player, question.all_moves, budget))
    return findings.accept(*ruling);
  if (findings.enough() || position.move_count(player, 1) == 0) return;
  if (verdict && moves_by_theorem(question, player, verdict->theorem, findings)) return;

  if (is_loopy(position, budget))
    return findings.accept(loopy_ruling(position, question.convention, player, question.all_moves, budget));
  try {
    search_side(question, player, findings, budget);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::limit || !findings.is_decided()) throw;
    throw Stopped(Stop::size);
  }
}

bool is_whole(const PartValue& part, const Game& position) {
  const std::vector<Game> parts = position.parts();
  return part.position == position.text() || (parts.size() == 1 && part.position == parts[0].text());
}

Solution solve_with_ranks(const Question& question, Budget& budget,
                          const std::function<void(const Solution&)>& winner_known) {
  if (question.explain || question.length || question.certificate)
    throw input_error("explanations, lengths and certificates are for two players");
  validate_players(question.players);
  if (!question.position.traits().same_moves)
    throw input_error("only an impartial game can have more than two players");
  Solution solution;
  solution.stop = within_budget([&] {
    question.position.require_ending(budget);
    solve_for_many(question, solution, budget);
  });
  if (solution.stop == Stop::size && !solution.winner) refuse_search(question);
  if (solution.winner && winner_known) winner_known(solution);
  return solution;
}

void evaluate_impartial(const Question& question, Valuation& valuation, Budget& budget) {
  question.position.require_ending(budget);
  const auto [number, method] = question.convention == Convention::normal
                                    ? nimber_of(question.position, valuation.parts, budget)
                                    : misere_value_of(question.position, valuation.parts, budget);
  valuation.value = number;
  valuation.method = method;
  valuation.outcome = number == 0 ? Outcome::previous : Outcome::next;
  if (question.convention == Convention::misere) valuation.misere = misere_properties_of(question.position, budget);
}

/// Where the search for an impartial game's value was stopped, the winner may still be known.
void add_known_outcome(const Question& question, Valuation& valuation) {
  if (const auto verdict = verdict_on(question, either_player)) {
    valuation.outcome = outcome_of(verdict->value, verdict->value);
    valuation.method = verdict->theorem;
  } else if (const auto& parts = valuation.parts;
             !parts.empty() && parts[0].at_least > 0 && is_whole(parts[0], question.position)) {
    valuation.outcome = Outcome::next;
    valuation.method = parts[0].method;
  }
}

/// Returns whether the solution now says who wins. `wins` has what is known for each side.
bool note_winner(const Question& question, Player side, bool side_wins, std::array<std::optional<bool>, 2>& wins,
                 Solution& solution) {
  const Traits traits = question.position.traits();
  const bool one_speaks_for_both = traits.impartial || (traits.same_moves && !question.to_move);
  wins[index_of(side)] = side_wins;
  if (sides_of(question).size() == 1 || one_speaks_for_both) solution.wins = side_wins;
  if (one_speaks_for_both) wins.fill(side_wins);
  if (!solution.outcome && wins[0] && wins[1]) solution.outcome = outcome_of(*wins[0], *wins[1]);
  if (!solution.results[index_of(side)]) solution.results[index_of(side)] = side_wins ? Result::win : Result::loss;
  // A draw for one side leaves the other's result to be found.
  return (solution.outcome && wins[0] && wins[1]) || solution.wins;
}

}  // namespace

Error too_large_for_a_value() {
  return limit_error(fmt::format("a part has more than {} moves, or a value nests more than {} deep",
                                 with_commas(most_moves), with_commas(Forms::most_depth)));
}

void validate_players(int players) {
  if (players < 2) throw input_error("the number of players must be at least 2");
  check_limit(static_cast<std::uint64_t>(players), MultiplayerSearch::most_players,
              "the number of players may be at most {}");
}

Solution solve(const Question& question, Budget& budget, const std::function<void(const Solution&)>& winner_known) {
  if (question.players != 2) return solve_with_ranks(question, budget, winner_known);
  const std::vector<Player> sides = sides_of(question);
  Solution solution;

  std::array<std::optional<bool>, 2> wins;
  const auto decided = [&](Player side, bool side_wins) {
    if (!solution.wins && note_winner(question, side, side_wins, wins, solution) && winner_known)
      winner_known(solution);
  };
  Lease text_memory(budget.memory);
  // Theorems speak for both sides before either is searched.
  std::deque<Findings> findings;
  for (const Player side : sides) {
    findings.emplace_back(question, side, solution, text_memory, budget, decided);
    if (const auto verdict = verdict_on(question, side)) findings.back().decide(verdict->value, verdict->theorem);
  }
  for (std::size_t i = 0; i < sides.size() && !solution.stop; ++i) {
    solution.stop = within_budget([&] { solve_side(question, sides[i], findings[i], budget); });
    findings[i].hand_over(solution.stop && sides.size() == 1);
  }
  if (solution.stop == Stop::size && !findings[0].is_decided()) refuse_search(question);
  solution.is_answered = !solution.stop;
  if (solution.is_answered && question.length)
    solution.stop = within_budget([&] { add_lengths(question, solution, budget); });
  return solution;
}

Valuation value(const Question& question, Budget& budget) {
  const Traits traits = question.position.traits();
  if (!traits.stands_alone.empty())
    throw input_error(fmt::format("this game has no value, since {}; solve says who wins", traits.stands_alone));
  const bool misere = question.convention == Convention::misere;
  if (misere && !traits.same_moves) throw input_error("a partizan game has no misere value; solve says who wins");
  const bool as_impartial = traits.impartial || misere;
  Valuation valuation;
  bool repeats = false;
  valuation.stop = within_budget([&] {
    repeats = !misere && is_loopy(question.position, budget);
    if (repeats) return evaluate_loopy(question.position, valuation, budget);
    as_impartial ? evaluate_impartial(question, valuation, budget) : evaluate_partizan(question, valuation, budget);
  });
  if (repeats && valuation.stop == Stop::size && !valuation.outcome) refuse_loopy_form();
  if (as_impartial && !valuation.value && !repeats) add_known_outcome(question, valuation);
  if (valuation.stop == Stop::size && !valuation.outcome) refuse_search(question);
  valuation.is_answered = !valuation.stop;
  return valuation;
}

Comparison compare(const Question& question, const Game& other, Budget& budget) {
  const bool misere = question.convention == Convention::misere;
  if (misere && !(question.position.traits().same_moves && other.traits().same_moves))
    throw input_error("partizan games are compared under normal play only");
  for (const Game& game : {question.position, other}) {
    if (const std::string_view reason = game.traits().stands_alone; !reason.empty())
      throw input_error(fmt::format("this game cannot be compared, since {}", reason));
  }
  Comparison comparison;
  bool repeats = false;
  comparison.stop = within_budget([&] {
    repeats = !misere && (is_loopy(question.position, budget) || is_loopy(other, budget));
    if (repeats) {
      comparison.relation = loopy_order_of(question.position, other, budget);
      comparison.method = loopy_forms;
    } else if (misere) {
      for (const Game& game : {question.position, other}) game.require_ending(budget);
      comparison.relation = are_equal_under_misere(question.position, other, budget) ? "=" : "||";
      comparison.method = "misère canonical forms";
    } else {
      std::tie(comparison.relation, comparison.method) = order_of(question, other, budget);
    }
  });
  if (misere && comparison.stop == Stop::size)
    throw limit_error(fmt::format("a misère canonical form is found only for a game of at most {} moves in all",
                                  with_commas(misere::Forms::most_depth)));
  if (repeats && comparison.stop == Stop::size) refuse_loopy_form();
  if (comparison.stop == Stop::size) refuse_search(question);
  return comparison;
}

MoveList legal_moves(const Question& question, Budget& budget) {
  std::size_t count = 0;
  for (const Player side : sides_of(question)) count += question.position.move_count(side);
  if (count > most_moves) {
    throw limit_error(
        fmt::format("the position has more than {} moves, which is too many to list", with_commas(most_moves)));
  }

  MoveList list;
  Lease text_memory(budget.memory);
  list.stop = within_budget([&] {
    for (const Player side : sides_of(question)) {
      question.position.moves(side, [&](const Game::Move& move) {
        budget.check();
        list.moves.push_back(named(question.position, side, move, text_memory));
        return true;
      });
    }
  });
  return list;
}

}  // namespace lastmove
