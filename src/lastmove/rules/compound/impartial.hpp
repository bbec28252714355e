#pragma once

#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

/// A move, and whose it is in the game that it comes from.
struct OwnedMove {
  Player owner;
  Game::Move move;
};

/// A game in which either player may make either's moves. What is known of the game's value says nothing of this one.
struct Impartial : UnpackedRules<Game, OwnedMove> {
  static Facets facets();
  static Traits traits(const Game& game);
  static bool moves(const Game& game, Player player, FunctionRef<bool(const Move&)> visit);
  static Game after(const Game& game, const Move& move);
  static void parts(const Game& game, auto& out) { out.add_parts_of(game, Sides::both); }
  static std::string name(const Game& game, const Move& move);
  static std::string text(const Game& game) { return "impartial(" + game.text() + ")"; }
};

Game impartial_of(const Game& game);

}  // namespace lastmove
