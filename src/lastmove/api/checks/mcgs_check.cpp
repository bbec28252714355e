#include "lastmove/api/checks/mcgs_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/catalog/catalog.hpp"
#include "lastmove/formats/mcgs.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/sum/form_search.hpp"
#include "lastmove/support/words.hpp"
#include "lastmove/theory/partizan/thermograph.hpp"

namespace lastmove {
namespace {

using mcgs::Query;

/// In MCGS's words, and whether that is what the query expects.
using Finding = std::pair<std::string, bool>;

template <class A>
A completed(A answer) {
  if (answer.stop) throw Stopped(*answer.stop);
  return answer;
}

Finding equal_to_expected(const Query& query, const std::string& answer) {
  return {answer, !query.expected.empty() && query.expected[0] == answer};
}

Finding check_moves(const mcgs::Case& sum, const Query& query, const Game& position, Budget& budget) {
  const Player mover = query.mover.value_or(Player::left);
  const std::vector<Game> parts = summands_of(position);
  std::set<std::string> names;
  for (const NamedMove& winning : completed(solve({position, Convention::normal, mover, true}, budget)).winning_moves) {
    const std::size_t part = parts.size() > 1 ? std::any_cast<const Sum::Move&>(winning.move).summand : 0;
    const Game::Move move = move_in_summand(position, winning.move);
    names.insert((parts.size() > 1 ? fmt::format("{}:", part) : "") +
                 mcgs::move_name(sum.sum[part], mover, parts[part].name(move), parts[part].after(move).text()));
  }
  if (names.empty()) names.insert("None");
  return {fmt::format("{}", fmt::join(names, " ")),
          names == std::set<std::string>(query.expected.begin(), query.expected.end())};
}

/// Ours starts at temperature 0, so a point below that is compared only if a wall ends there.
Finding check_thermograph(const Query& query, const Game& position, Budget& budget) {
  Forms forms(budget);
  FormSearch search(forms, budget);
  const Thermograph graph = Thermographs(forms).of(search.of(position));
  const auto number = [&](std::size_t word) {
    return forms.stop_number(search.of(read_position(query.expected[word], budget)), Player::left);
  };
  bool agrees = true;
  Dyadic hottest = -1;
  for (std::size_t word = 1, side = 0; word < query.expected.size(); word += 2) {
    if (query.expected[word] == "R:") {
      side = 1;
      ++word;
    }
    const bool is_mast = word + 2 == query.expected.size() || query.expected[word + 2] == "R:";
    const Dyadic value = number(word);
    const Dyadic temperature = number(word + 1);
    agrees =
        agrees && (!is_mast || value == graph.mean) && (temperature < 0 || graph.walls[side].at(temperature) == value);
    hottest = std::max(hottest, temperature);
  }
  return {fmt::format("mean {}, temperature {}", graph.mean.text(), graph.temperature.text()),
          agrees && hottest == graph.temperature};
}

Finding check_query(const mcgs::Case& sum, const Query& query, const Game& position, Budget& budget) {
  if (query.kind == Query::Kind::thermograph) return check_thermograph(query, position, budget);
  if (!query.mover && !position.traits().impartial) throw input_error("N asks about a game that is not impartial");
  if (query.kind == Query::Kind::winning_moves) return check_moves(sum, query, position, budget);
  if (query.kind == Query::Kind::nimber)
    return equal_to_expected(query, to_decimal(completed(value({position}, budget)).value.value()));
  const Solution solution =
      completed(solve({.position = position, .to_move = query.mover, .winner_only = true}, budget));
  return equal_to_expected(query, solution.wins.value() ? "win" : "loss");
}

std::string question_text(const Query& query) {
  if (query.kind == Query::Kind::thermograph) return "thermograph";
  return fmt::format("{}{}", query.kind == Query::Kind::winning_moves ? "winning moves " : "",
                     !query.mover                  ? 'N'
                     : query.mover == Player::left ? 'B'
                                                   : 'W');
}

CheckedQuery checked(const mcgs::Case& sum, const Query& query, Budget& budget) {
  using Status = CheckedQuery::Status;
  CheckedQuery result{sum.line, "", question_text(query), fmt::format("{}", fmt::join(query.expected, " "))};
  try {
    budget.check();
    std::vector<Game> parts;
    for (const mcgs::Subgame& game : sum.sum) {
      if (game.notation.empty()) throw input_error("lastmove has no game " + in_quotes(game.kind));
      parts.push_back(read_position(game.notation, budget));
    }
    const Game position = sum_of(parts);
    result.position = position.text();
    const auto [answer, agrees] = check_query(sum, query, position, budget);
    result.answer = answer;
    result.status = query.expected.empty() ? Status::answered : agrees ? Status::agrees : Status::differs;
  } catch (const Error& error) {
    result.answer = error.what();
  } catch (const Stopped& stopped) {
    result.answer = lower_case(stop_text(stopped.reason));
    result.status = Status::incomplete;
  }
  return result;
}

}  // namespace

std::string CheckedQuery::text() const {
  return printable(fmt::format("{:<10} line {}: {}{{{}}}: {}{}", status_names[static_cast<std::size_t>(status)], line,
                               position.empty() ? "" : shortened(position, 200) + ' ', question, answer,
                               status == Status::differs ? "; the file expects " + expected : "")) +
         '\n';
}

std::string CheckedQuery::json() const {
  const bool has_answer = status != Status::incomplete && status != Status::skipped;
  nlohmann::ordered_json fields{
      {"line", line}, {"question", question}, {"status", status_names[static_cast<std::size_t>(status)]}};
  if (!position.empty()) fields["position"] = position;
  if (!expected.empty()) fields["expected"] = expected;
  fields[has_answer ? "answer" : "reason"] = answer;
  return fields.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

std::string CheckTally::text() const {
  constexpr std::array labels{"as expected", "not as expected", "with nothing expected", "incomplete", "skipped"};
  std::vector<std::string> parts;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    total += counts[i];
    if (counts[i] > 0) parts.push_back(fmt::format("{} {}", with_commas(counts[i]), labels[i]));
  }
  return fmt::format("{}{}{}.\n", counted(total, "question"), parts.empty() ? "" : ": ", listed(parts));
}

CheckTally check_mcgs_file(std::string_view text, const Limits& limits, const Watcher& watcher,
                           FunctionRef<void(const CheckedQuery&)> report) {
  std::size_t queries = 0;
  mcgs::read(text, [&](const mcgs::Case& sum) { queries += sum.queries.size(); });
  if (queries == 0) throw input_error("the file asks no question, such as {B win}");
  CheckTally tally;
  mcgs::read(text, [&](const mcgs::Case& sum) {
    for (const Query& query : sum.queries) {
      if (tally[CheckedQuery::Status::incomplete] > 0 && watcher.interrupt != nullptr && *watcher.interrupt) return;
      Budget budget(limits, watcher);
      const CheckedQuery result = checked(sum, query, budget);
      ++tally.counts[static_cast<std::size_t>(result.status)];
      report(result);
    }
  });
  return tally;
}

}  // namespace lastmove
