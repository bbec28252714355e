#pragma once

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// A game in which either player may make either's moves.
struct Impartial {
  struct Move {
    Player owner;
    Game::Move move;
  };

  Game game;

  Traits traits() const {
    Traits own = game.traits();
    own.impartial = true;
    return own;
  }

  bool moves(Player /*player*/, const auto& visit) const {
    return std::all_of(both_players.begin(), both_players.end(), [&](Player owner) {
      return game.moves(owner, [&](const Game::Move& move) { return visit(Move{owner, move}); });
    });
  }

  Game after(const Move& move) const { return of(game.after(move.move)); }
  std::string name(const Move& move) const { return game.name(move.move) + " as " + std::string(name_of(move.owner)); }
  std::string text() const { return "impartial(" + game.text() + ")"; }
  Picture picture() const { return game.picture().qualified("impartial"); }

  Gesture gesture(const Move& move) const {
    Gesture own = game.gesture(move.move);
    own.choice.append(own.choice.empty() ? "as " : " as ").append(name_of(move.owner));
    return own;
  }

  std::vector<Game> parts() const {
    std::vector<Game> each = game.parts();
    for (Game& part : each) part = of(part);
    return each;
  }

  void require_ending(Budget& budget) const { game.require_ending(budget); }

  static Game of(const Game& game) { return game.traits().impartial ? game : Game(Impartial{game}); }
};

}  // namespace lastmove
