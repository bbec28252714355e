#include "lastmove/play/move_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lastmove/support/error.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

/// A word says what kind of thing follows. All else tells one move from another: a number, a cell, a value's symbol.
struct Token {
  std::string text;
  bool is_word = false;

  bool operator==(const Token& other) const { return text == other.text; }
};
using Tokens = std::vector<Token>;

bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }

/// "a1b1" is two cells. What follows "to" is a value or a vertex, and never a word.
Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  char previous = ' ';
  for (const char c : lower_case(text)) {
    const bool joins_cells = c == '-' && is_digit(previous);
    if (is_digit(c) ? is_digit(previous) || is_lower_letter(previous)
                    : is_lower_letter(c) && is_lower_letter(previous)) {
      tokens.back() = {tokens.back().text + c, tokens.back().is_word && is_lower_letter(c)};
    } else if (!joins_cells && std::string_view(" \t,;:[]()").find(c) == std::string_view::npos) {
      const bool stands_apart = previous == ' ' || previous == ':';
      tokens.push_back({{c}, is_lower_letter(c) && stands_apart && (tokens.empty() || tokens.back().text != "to")});
    }
    previous = c;
  }
  return tokens;
}

enum class Fit : std::uint8_t { none, start, whole, exact };

/// Words of the name may be skipped or cut short. Its end may be left out from any word on.
Fit fit_in_order(const Tokens& typed, const Tokens& name) {
  if (typed == name) return Fit::exact;
  auto next = name.begin();
  for (const Token& token : typed) {
    const auto matches = [&](const Token& own) {
      return own == token || (own.is_word && own.text.starts_with(token.text));
    };
    while (next != name.end() && !matches(*next) && next->is_word) ++next;
    if (next == name.end() || !matches(*next++)) return Fit::none;
  }
  return next == name.end() ? Fit::whole : next->is_word ? Fit::start : Fit::none;
}

/// The two ends of "a1-b1" may come in either order.
Fit fit_either_way(const Tokens& typed, const std::string& name) {
  Tokens own = tokens_of(name);
  const Fit fit = fit_in_order(typed, own);
  const std::size_t dash = name.find('-');
  if (dash == std::string::npos || dash == 0 || !is_digit(name[dash - 1])) return fit;
  const std::size_t second = tokens_of(name.substr(0, dash)).size();
  if (second < own.size()) std::swap(own[second - 1], own[second]);
  return std::max(fit, fit_in_order(typed, own));
}

/// A name such as "cut edge 3 (1-2:B)" says the same thing in two ways, and either will do.
Fit fit_of(const Tokens& typed, const std::string& name) {
  const Fit fit = fit_either_way(typed, name);
  const std::size_t open = name.find(" (");
  const std::size_t close = name.find(')', open);
  if (close == std::string::npos || !is_digit(name[open - 1])) return fit;
  const std::string verb = name.substr(0, name.rfind(' ', open - 1));
  return std::max({fit, fit_either_way(typed, name.substr(0, open) + name.substr(close + 1)),
                   fit_either_way(typed, verb + name.substr(open))});
}

std::vector<Game::Move> best_fits(const Game& position, const std::vector<Game::Move>& moves, const Tokens& typed) {
  std::vector<Game::Move> found;
  Fit best = Fit::start;
  for (const Game::Move& move : moves) {
    const Fit fit = fit_of(typed, position.name(move));
    if (fit > best) found.clear();
    if (fit >= best) found.push_back(move);
    best = std::max(best, fit);
  }
  return found;
}

std::string examples_of(const Game& position, std::span<const Game::Move> moves) {
  constexpr std::size_t most = 4;
  std::vector<std::string> names;
  for (const Game::Move& move : moves.first(std::min(moves.size(), most)))
    names.push_back('"' + shortened(position.name(move), 60) + '"');
  if (moves.size() > most) names.push_back(fmt::format("{} more", with_commas(moves.size() - most)));
  return listed(names);
}

Error no_such_move(const Match& match, const std::vector<Game::Move>& moves, const Tokens& typed,
                   std::string_view text) {
  const Game& position = match.position();
  const Player other = opponent(match.mover());
  if (!position.traits().impartial && !best_fits(position, position.first_moves(other), typed).empty())
    return input_error(fmt::format("{} is a move for {}, and {} is to move", in_quotes(text),
                                   capitalised(name_of(other)), capitalised(name_of(match.mover()))));
  if (!best_fits(match.start(), match.start().first_moves(match.mover()), typed).empty())
    return input_error(
        fmt::format("{} is no longer a legal move; you can play {}", in_quotes(text), examples_of(position, moves)));

  Tokens figures = typed;
  std::erase_if(figures, [](const Token& token) { return token.is_word; });
  std::vector<Game::Move> alike;
  std::vector<bool> is_used(figures.size());
  for (const Game::Move& move : moves) {
    const Tokens own = tokens_of(position.name(move));
    bool has_all = !figures.empty();
    for (std::size_t i = 0; i < figures.size(); ++i) {
      const auto count = std::count(own.begin(), own.end(), figures[i]);
      is_used[i] = is_used[i] || count > 0;
      has_all = has_all && count >= std::count(figures.begin(), figures.end(), figures[i]);
    }
    if (has_all) alike.push_back(move);
  }
  if (!alike.empty())
    return input_error(fmt::format("{} is not a legal move as it is typed; you can play {}", in_quotes(text),
                                   examples_of(position, alike)));
  const auto unused = static_cast<std::size_t>(std::find(is_used.begin(), is_used.end(), false) - is_used.begin());
  return input_error(fmt::format(
      "{} is not a legal move{}; you can play {}", in_quotes(text),
      unused < figures.size() ? fmt::format(", since none has {} in it", in_quotes(figures[unused].text)) : "",
      examples_of(position, moves)));
}

}  // namespace

std::optional<Game::Move> move_named(const Match& match, std::string_view name) {
  for (const Game::Move& move : match.legal_moves()) {
    if (match.position().name(move) == name) return std::optional<Game::Move>(std::in_place, move);
  }
  return {};
}

Game::Move read_move(const Match& match, std::string_view text) {
  constexpr std::size_t longest_compared = 300;
  const Game& position = match.position();
  if (match.is_over()) throw input_error("the game is over");
  if (const std::optional<Game::Move> move = move_named(match, text)) return *move;
  const std::vector<Game::Move> moves = match.legal_moves();
  const Tokens typed = tokens_of(text.substr(0, longest_compared));
  const std::vector<Game::Move> fits = typed.empty() ? moves : best_fits(position, moves, typed);
  if (fits.size() == 1 && !typed.empty()) return fits[0];
  if (!fits.empty()) throw input_error(fmt::format("{} could mean {}", in_quotes(text), examples_of(position, fits)));
  for (const Game::Move& move : text.find('(') != std::string_view::npos ? moves : fits) {
    if (tokens_of(position.after(move).text()) == typed) return move;
  }
  throw no_such_move(match, moves, typed, text);
}

}  // namespace lastmove
