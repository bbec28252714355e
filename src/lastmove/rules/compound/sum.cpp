#include "lastmove/rules/compound/sum.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/rules/compound/star.hpp"

namespace lastmove {

Traits Sum::traits() const {
  Traits whole = summands.front().traits();
  for (const Game& summand : summands) {
    const Traits own = summand.traits();
    whole.impartial = whole.impartial && own.impartial;
    if (whole.usual != own.usual) whole.usual.reset();
    if (whole.unsearchable.empty()) whole.unsearchable = own.unsearchable;
  }
  return whole;
}

bool Sum::moves(Player player, FunctionRef<bool(const Move&)> visit) const {
  for (std::size_t i = 0; i < summands.size(); ++i) {
    if (!summands[i].moves(player, [&](const Game::Move& move) { return visit({i, move}); })) return false;
  }
  return true;
}

Sum Sum::after(const Move& move) const {
  Sum result = *this;
  // An option of a literal may be a sum.
  const std::vector<Game> option = summands_of(summands[move.summand].after(move.move));
  result.summands[move.summand] = option[0];
  result.summands.insert(result.summands.begin() + static_cast<std::ptrdiff_t>(move.summand) + 1, option.begin() + 1,
                         option.end());
  return result;
}

std::string Sum::name(const Move& move) const {
  return fmt::format("{} in part {}", summands[move.summand].name(move.move), move.summand + 1);
}

std::string Sum::text() const {
  std::string text;
  for (const Game& summand : summands) text += (text.empty() ? "" : " + ") + summand.text();
  return text;
}

Picture Sum::picture() const {
  Picture whole;
  for (const Game& summand : summands) {
    const Picture own = summand.picture();
    const bool undrawn = own.spots.empty() && summand.move_count(either_player, 1) > 0;
    if (undrawn || whole.spots.size() + whole.captions.size() + own.spots.size() > Picture::most_spots) return {};
    whole.add_beside(own);
  }
  return whole;
}

Gesture Sum::gesture(const Move& move) const {
  std::size_t earlier_spots = 0;
  for (std::size_t i = 0; i < move.summand; ++i) earlier_spots += summands[i].picture().spots.size();
  Gesture gesture = summands[move.summand].gesture(move.move);
  for (std::vector<int>* spots : {&gesture.clicks, &gesture.taken}) {
    for (int& spot : *spots) spot += static_cast<int>(earlier_spots);
  }
  return gesture;
}

std::vector<Game> Sum::parts() const {
  std::vector<Game> all;
  for (const Game& summand : summands) {
    for (Game& part : summand.parts()) all.push_back(std::move(part));
  }
  return all;
}

std::optional<Sum::Move> Sum::image(const Move& move) const {
  const std::optional<Game::Move> own = summands[move.summand].image(move.move);
  return own ? std::optional(Move{move.summand, *own}) : std::nullopt;
}

std::optional<Sum> Sum::edited(int spot) const {
  Sum changed = *this;
  auto summand = changed.summands.begin();
  for (; spot >= std::ssize(summand->picture().spots); ++summand)
    spot -= static_cast<int>(summand->picture().spots.size());
  const std::optional<Game> own = summand->edited(spot);
  if (!own) return {};
  *summand = *own;
  return changed;
}

void Sum::require_ending(Budget& budget) const {
  for (const Game& summand : summands) summand.require_ending(budget);
}

bool Sum::is_small() const {
  return std::all_of(summands.begin(), summands.end(), [](const Game& summand) { return summand.is_small(); });
}

Game sum_of(const std::vector<Game>& games) {
  Sum sum;
  for (const Game& game : games) {
    for (Game& summand : summands_of(game)) sum.summands.push_back(std::move(summand));
  }
  if (sum.summands.empty()) return Game(Star{0});
  return sum.summands.size() == 1 ? sum.summands[0] : Game(std::move(sum));
}

std::vector<Game> summands_of(const Game& game) {
  const Sum* sum = game.as<Sum>();
  return sum != nullptr ? sum->summands : std::vector{game};
}

Game::Move move_in(const Game& game, std::size_t summand, const Game::Move& move) {
  return game.as<Sum>() != nullptr ? Game::Move(Sum::Move{summand, move}) : move;
}

Game::Move move_in_summand(const Game& game, const Game::Move& move) {
  return game.as<Sum>() != nullptr ? std::any_cast<const Sum::Move&>(move).move : move;
}

}  // namespace lastmove
