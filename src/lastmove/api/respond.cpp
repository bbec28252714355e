#include "lastmove/api/respond.hpp"

#include <fmt/format.h>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/api/families.hpp"
#include "lastmove/api/handouts.hpp"
#include "lastmove/api/json_answers.hpp"
#include "lastmove/api/workspace.hpp"
#include "lastmove/calculator/queries.hpp"
#include "lastmove/certificate/writer.hpp"
#include "lastmove/explain/explain.hpp"
#include "lastmove/formats/old_checkpoint.hpp"
#include "lastmove/report/certificate_text.hpp"
#include "lastmove/report/explanation_text.hpp"
#include "lastmove/report/markup/typesetter.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/report/play_text.hpp"
#include "lastmove/report/sentences.hpp"
#include "lastmove/support/budget/checkpoint.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

Response respond_with_games(const Request& request, bool json) {
  const std::span<const CatalogEntry> games = games_of(request.rules);
  if (request.position.empty()) return {json ? games_json(games) : games_text(games)};
  const CatalogEntry& game = find_game(request.position, games);
  return {json ? games_json({&game, 1}) : game_text(game)};
}

Response respond_with_sgf(const Request& request, const Question& question, bool json) {
  const bool whole = HexRecord::looks_like(request.position) && !request.place.move_number &&
                     request.place.variation.empty() && !request.to_move;
  const std::string text =
      whole ? HexRecord::read(request.position).text() : sgf_of(question.position, question.to_move);
  return {json ? sgf_json(text) : text};
}

Typesetter typesetter_for(Format format, bool has_ups) {
  return {format == Format::latex ? Markup::latex : Markup::html, has_ups};
}

Response with_explanation(const std::string& sentences, const Answer& answer, bool is_answered, Format format,
                          bool has_ups) {
  const std::string cut = answer.stop && is_answered && !answer.certificate
                              ? fmt::format("\n{} before the explanation was finished.\n", stop_text(*answer.stop))
                              : "";
  if (format == Format::text) return {sentences + explanation_text(answer.explanation) + cut, answer.stop};
  const Typesetter setter = typesetter_for(format, has_ups);
  const std::string text = setter.answer(sentences) + setter.steps(answer.explanation) + setter.answer(cut);
  return {std::string(trimmed(text)) + '\n', answer.stop};
}

Game other_position(const Request& request, Budget& budget, Notes& notes) {
  if (!request.other) throw input_error("compare needs two positions, the second in the field 'other'");
  Scope scope = request.scope(&notes);
  scope.first_line = 1;
  return read_position(*request.other, budget, scope);
}

Response respond_with_comparison(const Request& request, const Question& question, Format format, Budget& budget,
                                 Notes& notes) {
  const Game other = other_position(request, budget, notes);
  const Comparison comparison = certificate::certified_comparison(question, other, budget);
  if (format == Format::json) return {comparison_json(question, other, comparison, budget), comparison.stop};
  const bool has_ups = !question.position.traits().impartial || !other.traits().impartial;
  return with_explanation(comparison_text(question, other, comparison) + certificate_text(question, comparison),
                          comparison, comparison.relation.has_value(), format, has_ups);
}

Response respond_with_series(const Request& request, const Question& question, bool json, const Watcher& watcher) {
  if (request.opponents.size() != 2) throw input_error("a match needs two names in the field 'opponents'");
  const Series series{{question.position, question.convention, question.to_move.value_or(Player::left)},
                      {request.opponents[0], request.opponents[1]},
                      request.games,
                      request.alternate,
                      request.seed};
  const SeriesResult result = play_series(series, request.limits, watcher);
  return {json ? series_json(series, result) : series_text(series, result), result.stop};
}

Response respond_with_value(const Question& question, Format format, Budget& budget) {
  const Valuation valuation = certificate::certified_value(question, budget);
  if (format == Format::json) return {value_json(question, valuation, budget), valuation.stop};
  return with_explanation(value_text(question, valuation) + certificate_text(question, valuation), valuation,
                          valuation.is_answered, format, !question.position.traits().impartial);
}

Response respond_with_typeset_solution(const Question& question, Format format, Budget& budget) {
  const Solution solution = certificate::certified_solution(question, budget, {});
  const bool has_winner = solution.outcome || solution.wins || solution.winner;
  const std::string sentences = (has_winner ? winner_text(question, solution) : "") + moves_text(question, solution) +
                                certificate_text(question, solution);
  return with_explanation(sentences, solution, false, format, !question.position.traits().impartial);
}

/// A theorem's working goes with the winner, since the search for a move may never end.
Response respond_with_solution(const Question& question, bool json, Budget& budget, const Listener& listener) {
  std::string opening;
  std::size_t steps_shown = 0;
  const Solution solution = certificate::certified_solution(question, budget, [&](const Solution& so_far) {
    if (!opening.empty() || (json && !listener.winner)) return;
    steps_shown = json ? 0 : so_far.explanation.size();
    opening = winner_text(question, so_far) + (steps_shown > 0 ? explanation_text(so_far.explanation) + '\n' : "");
    if (listener.winner) listener.winner(opening);
  });
  if (json) return {solution_json(question, solution, budget), solution.stop};
  const std::string rest = moves_text(question, solution) +
                           explanation_text(std::span(solution.explanation).subspan(steps_shown)) +
                           certificate_text(question, solution);
  return {(listener.winner ? "" : opening) + rest.substr(steps_shown > 0 && rest.starts_with('\n') ? 1 : 0),
          solution.stop};
}

Response respond_briefly(const Request& request, Question question, Budget& budget, const Watcher& watcher,
                         Notes& notes) {
  if (question.explain) throw input_error("a brief answer has no room for an explanation");
  switch (request.command) {
    case Command::value: {
      const Valuation valuation = certificate::certified_value(question, budget);
      return {brief(valuation), valuation.stop};
    }
    case Command::compare: {
      const Comparison comparison =
          certificate::certified_comparison(question, other_position(request, budget, notes), budget);
      return {fmt::format("{}\n", comparison.relation.value_or("?")), comparison.stop};
    }
    case Command::moves: {
      const MoveList list = legal_moves(question, budget);
      return {brief(list), list.stop};
    }
    case Command::suggest: {
      const std::optional<NamedMove> move = suggest(question, request.limits, watcher, request.seed).move;
      return {move ? move->name + '\n' : "\n"};
    }
    default: {
      question.winner_only = !question.all_moves && !question.certificate && !request.words.need_a_move();
      const Solution solution = certificate::certified_solution(question, budget, {});
      return {brief(question, solution, request.words), solution.stop};
    }
  }
}

/// A position in the request stands for the certificate's own, which may be of a game that only the caller can read.
Response respond_with_verification(const Request& request, bool json, Budget& budget) {
  const std::optional<Game> expected =
      request.position.empty() ? std::nullopt : std::optional(request.question(budget).position);
  const auto reader = [&](std::string_view rules_text, bool for_parts) {
    const SharedRules rules = rules_text.empty() ? nullptr : std::make_shared<const RuleFile>(rules_text);
    const bool is_asked_about_rules = request.rules || expected;
    if (is_asked_about_rules && (rules ? rules->key() : "") != (request.rules ? request.rules->key() : ""))
      throw input_error("it is about other rules");
    if (for_parts && hides_a_name(rules))
      throw input_error("its rules hide a built-in name, so its parts could be misread");
    return reader_for(rules, budget);
  };
  const certificate::Verification verification =
      certificate::verify(request.certificate.value(), reader, expected, budget);
  return {.text = json ? verification_json(verification, budget) : verification_text(verification),
          .stop = verification.stop,
          .is_rejection = verification.fault.has_value()};
}

/// The budget ran out before there was a question to answer.
Response respond_with_nothing(const Request& request, Stop stop, Format format) {
  if (format != Format::json)
    return {std::string(format == Format::brief ? unknown_line : ""), stop,
            fmt::format("{} before anything was proved.\n", stop_text(stop))};
  return {unanswered_json(request.position, request.likely_convention(), stop), stop};
}

Response respond_within(const Request& request, Format format, Budget& budget, const Watcher& watcher,
                        const Listener& listener, Notes& notes) {
  const bool json = format == Format::json;
  if (request.command == Command::verify) return respond_with_verification(request, json, budget);
  for (const Command command : {Command::sequence, Command::quotient, Command::table, Command::find}) {
    if (request.command == command) return respond_with_family(request, format, budget, listener, notes);
  }
  if (request.command == Command::draw) return respond_with_drawing(request, json, budget, notes);
  if (request.command == Command::worksheet) return respond_with_worksheet(request, json, budget, watcher, notes);
  const bool is_typeset = format == Format::latex || format == Format::html;
  std::optional<ValueQuery> query;
  const Question question = request.question(budget, &notes, request.command == Command::value ? &query : nullptr);
  if (query) {
    if (request.certificate) throw input_error("only the value itself has a certificate, and not its properties");
    const std::string result = answer_to(*query, question, budget);
    if (is_typeset) return {typesetter_for(format, question.convention == Convention::normal).answer(result)};
    return {json ? result_json(request.position, question.convention, result) : result + '\n'};
  }
  const auto checkpoint = checkpoint_for(
      request, [&] { return question.position.text(); }, question.convention, budget);
  if (format == Format::brief) return respond_briefly(request, question, budget, watcher, notes);
  switch (request.command) {
    case Command::sgf: return respond_with_sgf(request, question, json);
    case Command::compare: return respond_with_comparison(request, question, format, budget, notes);
    case Command::match: return respond_with_series(request, question, json, watcher);
    case Command::value: return respond_with_value(question, format, budget);
    case Command::suggest: {
      const Suggestion suggestion = suggest(question, request.limits, watcher, request.seed);
      return {json ? suggestion_json(question, suggestion) : suggestion_text(question, suggestion)};
    }
    case Command::moves: {
      const MoveList list = legal_moves(question, budget);
      return {json ? list_json(question, list) : list_text(question, list), list.stop};
    }
    default:
      return is_typeset ? respond_with_typeset_solution(question, format, budget)
                        : respond_with_solution(question, json, budget, listener);
  }
}

Response respond_under(Budget& budget, const Request& request, Format format, const Watcher& watcher,
                       const Listener& listener) {
  Notes notes = request.notes;
  Response response;
  try {
    response = respond_within(request, format, budget, watcher, listener, notes);
  } catch (const Stopped& stopped) {
    response = respond_with_nothing(request, stopped.reason, format);
  }
  if (format == Format::json) add_notes(response.text, notes);
  response.notes = std::move(notes);
  return response;
}

/// Earlier tables must never be why a request fails, so one that may have lacked their memory starts again alone.
Response respond_in(Workspace& workspace, const Request& request, Format format, const Watcher& watcher,
                    Listener listener) {
  bool has_told = false;
  if (listener.winner) {
    listener.winner = [&, tell = listener.winner](std::string_view text) {
      if (!std::exchange(has_told, true)) tell(text);
    };
  }
  for (Request rest = request;;) {
    Budget& budget = workspace.budget_for(rest, watcher);
    try {
      Response response = respond_under(budget, rest, format, watcher, listener);
      if (response.stop != Stop::memory) return response;
      if (!workspace.was_crowded()) {
        workspace.clear();
        return response;
      }
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::limit || !workspace.was_crowded()) throw;
    }
    if (rest.limits.seconds) rest.limits.seconds = std::max(budget.clock.seconds_left(), 1e-6);
    workspace.clear();
  }
}

}  // namespace

Response respond(const Request& request, Format format, const Watcher& watcher, const Listener& listener) {
  if (request.command == Command::games) return respond_with_games(request, format == Format::json);
  validate(request);
  if (request.workspace != nullptr && Workspace::serves(request))
    return respond_in(*request.workspace, request, format, watcher, listener);
  if (request.workspace != nullptr) request.workspace->clear();
  Budget budget(request.limits, watcher);
  return respond_under(budget, request, format, watcher, listener);
}

std::unique_ptr<Checkpoint> checkpoint_for(const Request& request, FunctionRef<std::string()> position,
                                           Convention convention, Budget& budget) {
  if (!request.checkpoint) return {};
  auto checkpoint = std::make_unique<Checkpoint>(CheckpointOptions{*request.checkpoint, request.checkpoint_interval},
                                                 fmt::format("{} under {} play{}", position(), name_of(convention),
                                                             request.rules ? " and " + request.rules->key() : ""),
                                                 budget);
  import_version_1(*checkpoint, budget);
  return checkpoint;
}

Response respond_to_json(std::string_view line, const Request& defaults, const Watcher& watcher) {
  try {
    return respond(Request::from_json(line, defaults), Format::json, watcher);
  } catch (const Error& error) {
    return {error_json(error)};
  } catch (const std::system_error& error) {
    return {error_json(input_error(error.what()))};
  } catch (const std::bad_alloc&) {
    return {error_json(limit_error("the machine has too little memory for this request"))};
  }
}

}  // namespace lastmove
