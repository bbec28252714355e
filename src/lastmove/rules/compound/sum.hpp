#pragma once

#include <cstddef>
#include <vector>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// Games side by side: a move is made in one of them.
struct Sum {
  struct Move {
    std::size_t summand;
    Game::Move move;
  };

  std::vector<Game> summands;

  Traits traits() const;
  bool moves(Player player, FunctionRef<bool(const Move&)> visit) const;
  Sum after(const Move& move) const;
  std::string name(const Move& move) const;
  std::string text() const;
  Picture picture() const;
  Gesture gesture(const Move& move) const;
  std::vector<Game> parts() const;
  std::optional<Move> image(const Move& move) const;
  std::optional<Sum> edited(int spot) const;
  void require_ending(Budget& budget) const;
  bool is_small() const;
};

/// The sum of the games, with no sum inside it. A lone game is its own sum, and no games make 0.
Game sum_of(const std::vector<Game>& games);

/// The terms of a sum, or the game alone.
std::vector<Game> summands_of(const Game& game);

/// A move in one of `summands_of(game)`, as a move in `game`.
Game::Move move_in(const Game& game, std::size_t summand, const Game::Move& move);

/// The reverse: a move in `game`, as a move in the summand that it changes.
Game::Move move_in_summand(const Game& game, const Game::Move& move);

}  // namespace lastmove
