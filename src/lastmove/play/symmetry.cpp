#include "lastmove/play/symmetry.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "lastmove/analysis/impartial/mirror.hpp"
#include "lastmove/play/move_names.hpp"
#include "lastmove/rules/compound/negative.hpp"
#include "lastmove/search/sum/form_search.hpp"

namespace lastmove {
namespace {

/// For small partizan parts whose negatives are written in another way, such as a board turned on its side.
bool pair_off_by_value(const std::multimap<std::string, Game>& parts, Budget& budget) {
  const auto is_cheap = [](const auto& part) { return !part.second.traits().impartial && part.second.is_small(); };
  if (!std::all_of(parts.begin(), parts.end(), is_cheap)) return false;
  Forms forms(budget);
  FormSearch search(forms, budget);
  std::multiset<Form> unpaired;
  for (const auto& [text, part] : parts) {
    const auto twin = unpaired.find(forms.negative(search.of(part)));
    twin != unpaired.end() ? unpaired.erase(twin) : unpaired.insert(search.of(part));
  }
  return unpaired.empty();
}

bool is_symmetric(const Game& position, Budget& budget) {
  std::multimap<std::string, Game> unpaired;
  for (const Game& part : position.parts()) {
    if (!part.has_moves() || mirrors_itself(part, budget)) continue;
    const auto twin = unpaired.find(negative_of(part).text());
    twin != unpaired.end() ? unpaired.erase(twin) : unpaired.emplace(part.text(), part);
  }
  return unpaired.empty() || (unpaired.size() % 2 == 0 && pair_off_by_value(unpaired, budget));
}

}  // namespace

std::optional<Game::Move> mirror_move(const Match& match, Budget& budget) {
  const Game& position = match.position();
  if (!position.traits().stands_alone.empty()) return {};
  std::vector<Game::Move> moves = match.legal_moves();
  if (!match.turns().empty()) {
    const Match::Turn& last = match.turns().back();
    const std::optional<Game::Move> image = last.before.image(last.move);
    if (const auto legal = image ? move_named(match, last.before.name(*image)) : std::nullopt)
      moves.insert(moves.begin(), *legal);
  }
  const auto found = std::find_if(moves.begin(), moves.end(), [&](const Game::Move& move) {
    budget.check();
    return is_symmetric(position.after(move), budget);
  });
  return found != moves.end() ? std::optional<Game::Move>(std::in_place, *found) : std::nullopt;
}

// Off symmetry nothing restores it, so the image is the reply that the same move would have had at the start.
std::optional<std::string> image_of_turn(const Match& match, std::size_t turn, Budget& budget) {
  const Match::Turn& made = match.turns()[turn];
  Match opening(match.start(), match.convention(), match.player_in(turn % 2));
  if (const std::optional<Game::Move> move = move_named(opening, made.name)) {
    opening.play({*move, made.grounds});
    const std::optional<Game::Move> reply =
        is_symmetric(match.start(), budget) ? mirror_move(opening, budget) : std::nullopt;
    if (reply) return opening.position().name(*reply);
  }
  const std::optional<Game::Move> image = made.before.image(made.move);
  return image ? std::optional(made.before.name(*image)) : std::nullopt;
}

}  // namespace lastmove
