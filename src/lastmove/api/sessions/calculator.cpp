#include "lastmove/api/sessions/calculator.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/calculator/queries.hpp"
#include "lastmove/notation/variables.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/report/sentences.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr std::array<std::string_view, 10> keywords{"solve", "value",  "moves",  "games", "compare",
                                                    "with",  "normal", "misere", "help",  "quit"};
constexpr std::array keyword_commands{Command::solve, Command::value, Command::moves, Command::games, Command::compare};

/// Up to a semicolon that stands outside all brackets. One of those makes `g = a; b` one expression.
std::string_view first_statement(std::string_view text) {
  int depth = 0;
  const auto* end = std::find_if(text.data(), text.data() + text.size(), [&](char c) {
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    return c == ';' && depth == 0;
  });
  return text.substr(0, static_cast<std::size_t>(end - text.data()));
}

/// Whether it is a game in CGSuite's packages, or a call that lacks only its heap.
bool is_ruleset(const std::string& text, const Scope& scope, Budget& budget) {
  try {
    if (!text.ends_with(')'))
      return text.starts_with("game.") && !find_game(text.substr(text.rfind('.') + 1), scope.games).about.name.empty();
    read_position(text + "(1)", budget, scope);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string command_text(Request request, const Watcher& watcher, Calculator::Reply& reply) {
  if (request.command == Command::compare) {
    constexpr std::string_view joint = " with ";
    const std::size_t at = request.position.find(joint);
    if (at == std::string_view::npos) throw input_error("write compare A with B");
    request.other = request.position.substr(at + joint.size());
    request.position.resize(at);
  }
  Response response = respond(request, Format::text, watcher);
  reply.notes = std::move(response.notes);
  if (request.command != Command::games && request.command != Command::compare) reply.subject = request.position;
  return response.text + response.remarks;
}

std::string help_text() {
  std::vector<std::string_view> usages;
  for (const ValueFunction& function : value_functions()) usages.push_back(function.usage);
  return "Type a position or a sum for its value, such as domineering(3,4) + ^*.\n"
         "  g = POSITION           give it a name\n"
         "  solve POSITION         who wins, and how; also value, moves and games\n"
         "  compare A with B       <, >, = or ||; or ask A > B, A == B and so on\n"
         "  normal, misere         set the convention\n"
         "  quit                   leave, in a terminal\n" +
         wrapped(fmt::format("Functions: {}.", fmt::join(usages, ", ")), "");
}

}  // namespace

void Calculator::use(SharedRules rules) {
  if (rules_ && rules && rules_->key() == rules->key()) return;
  std::erase_if(names_, [&](const auto& named) {
    const std::string text = named.second.text();
    return (rules_ && rules_->is_named_in(text)) || (rules && rules->is_named_in(text));
  });
  rules_ = std::move(rules);
}

Calculator::Reply Calculator::answer(std::string_view line, const Watcher& watcher) {
  try {
    Reply reply;
    reply.text = text_for(line, watcher, reply);
    return reply;
  } catch (const Stopped& stopped) {
    throw unfinished_reading(stopped.reason);
  }
}

std::string Calculator::text_for(std::string_view line, const Watcher& watcher, Reply& reply) {
  line = trimmed(without_byte_order_mark(line));
  const std::string_view word =
      line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"));
  const std::string_view rest = trimmed(line.substr(word.size()));
  if (line.empty() || line.starts_with('#')) return "";
  if (is_same_name(line, "help")) return help_text();
  if (is_same_name(line, "normal") || is_same_name(line, "misere") || lower_case(line) == "misère") {
    play_ = read_convention(line);
    reply.change = fmt::format("From now on, {}.", convention_text(*play_));
    return reply.change + '\n';
  }
  if (rest.starts_with(":=")) return assign(word, rest.substr(2), watcher, reply);
  if (rest.starts_with('=') && !rest.starts_with("==") && first_statement(rest).size() + 1 >= rest.size())
    return define(word, trimmed(rest.substr(1)), watcher, reply);
  const std::string whole = with_rulesets(line);
  if (line.starts_with("game.") && line.find_first_of("( ") == std::string_view::npos &&
      std::count(line.begin(), line.end(), '.') == 2)
    return game_text(find_game(line.substr(line.rfind('.') + 1), games_of(rules_)));

  Request request{.position = whole, .names = &names_, .rules = rules_, .play = play_, .limits = limits_};
  if (const std::size_t index = find_name(word, keywords); index < keyword_commands.size()) {
    request.command = keyword_commands[index];
    request.position = with_rulesets(rest);
    return command_text(request, watcher, reply);
  }

  Budget budget(limits_, watcher);
  if (line.starts_with("game.heap.") && line.ends_with("\")") && is_ruleset(whole, {.games = games_of(rules_)}, budget))
    return fmt::format("This is a ruleset. For a position, give it a heap: {}(10)\n", line);
  std::optional<ValueQuery> query;
  const Question question = request.question(budget, &reply.notes, &query);
  if (!query || query->name == "thermograph") reply.subject = query ? question.position.text() : whole;
  if (query) return answer_to(*query, question, budget) + '\n';
  const Valuation valuation = value(question, budget);
  const bool is_plain = question.convention == Convention::normal && valuation.text() &&
                        (!valuation.sides || valuation.sides->are_stoppers);
  return is_plain ? *valuation.text() + '\n' : value_text(question, valuation);
}

// As in CGSuite, the name outlasts its line, and a semicolon at the end keeps it from being shown.
std::string Calculator::assign(std::string_view name, std::string_view text, const Watcher& watcher, Reply& reply) {
  const std::string_view first = first_statement(text);
  define(name, trimmed(first), watcher, reply);
  if (first.size() < text.size()) return text_for(text.substr(first.size() + 1), watcher, reply);
  const auto position = names_.find(name);
  if (position != names_.end() && trimmed(first).starts_with('{')) return text_for(name, watcher, reply);
  return (position != names_.end() ? position->second.text() : rulesets_.find(name)->second) + '\n';
}

std::string Calculator::with_rulesets(std::string_view text) const {
  std::string whole(text);
  for (const auto& [name, ruleset] : rulesets_) whole = substituted(whole, name, ruleset);
  return whole;
}

std::string Calculator::define(std::string_view name, std::string_view text, const Watcher& watcher, Reply& reply) {
  if (find_name(name, keywords) < keywords.size() || name.empty() || parse(name).kind != Syntax::Kind::name) {
    throw input_error(fmt::format("'{}' cannot be a name", name));
  }
  Budget budget(limits_, watcher);
  const std::string whole = with_rulesets(text);
  const Scope scope{.positions = &names_, .games = games_of(rules_), .notes = &reply.notes};
  try {
    const Game position = read_position(whole, budget, scope);
    reply.change = fmt::format("{} is now {}.", name, shortened(position.text(), 200));
    if (const auto old = names_.find(name); old != names_.end() && old->second.text() != position.text()) {
      reply.notes.push_back(fmt::format("Until now {} was {}. To ask whether two games are equal, write ==.", name,
                                        shortened(old->second.text(), 200)));
    }
    names_.insert_or_assign(std::string(name), position);
    rulesets_.erase(std::string(name));
  } catch (const Error&) {
    if (!is_ruleset(whole, scope, budget)) throw;
    reply.change = fmt::format("{} is now {}.", name, whole);
    rulesets_.insert_or_assign(std::string(name), whole);
    names_.erase(std::string(name));
  }
  return "";
}

Question Calculator::question_about(std::string_view position, Budget& budget) const {
  return Request{.position = std::string(position), .names = &names_, .rules = rules_, .play = play_}.question(budget);
}

std::vector<std::string> Calculator::completions(std::string_view start) const {
  std::vector<std::string> words(keywords.begin(), keywords.end());
  for (const CatalogEntry& game : games_of(rules_)) words.push_back(std::string(game.about.name) + '(');
  for (const ValueFunction& function : value_functions()) words.push_back(std::string(function.name()) + '(');
  for (const auto& [name, position] : names_) words.push_back(name);
  std::erase_if(words, [&](const std::string& word) { return !word.starts_with(start); });
  return words;
}

}  // namespace lastmove
