#include "lastmove/rules/game.hpp"

#include "lastmove/rules/parts.hpp"

namespace lastmove {

std::vector<Game> Game::parts() const {
  std::vector<Game> games;
  PartList list(games);
  add_parts(list, Sides::own);
  return games;
}

std::vector<Game::Move> Game::move_list(Player player) const {
  if (move_count(player) > most_moves) throw Stopped(Stop::size);
  return first_moves(player);
}

std::vector<Game::Move> Game::first_moves(Player player) const {
  std::vector<Move> list;
  moves(player, [&](const Move& move) {
    list.push_back(move);
    return list.size() < most_moves;
  });
  return list;
}

std::optional<Player> Game::winner(Convention convention, Player mover) const {
  if (move_count(mover, 1) > 0) return {};
  const Player last = finisher().value_or(opponent(mover));
  return convention == Convention::normal ? last : opponent(last);
}

Picture Game::picture() const {
  return facets().view->picture != nullptr ? ask(facets().view->picture) : Picture::of_formula(text());
}

Gesture Game::gesture(const Move& move) const {
  return facets().view->gesture != nullptr ? ask(facets().view->gesture, move) : Gesture{{0}, name(move)};
}

}  // namespace lastmove
