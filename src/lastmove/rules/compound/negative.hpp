#pragma once

#include <vector>

#include "lastmove/rules/compound/literals.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

/// A game with the players' roles exchanged.
struct Negative {
  using Move = Game::Move;

  Game game;

  Traits traits() const { return game.traits(); }
  bool moves(Player player, Game::Visitor visit) const { return game.moves(opponent(player), visit); }
  Game after(const Move& move) const;
  std::string name(const Move& move) const { return game.name(move); }
  std::string text() const { return "-" + game.text(); }
  Picture picture() const { return game.picture().qualified("minus"); }
  Gesture gesture(const Move& move) const { return game.gesture(move); }

  std::optional<Player> finisher() const {
    const std::optional<Player> own = game.finisher();
    return own ? std::optional(opponent(*own)) : own;
  }

  std::vector<Game> parts() const;
  void require_ending(Budget& budget) const { game.require_ending(budget); }
  bool is_small() const { return game.is_small(); }

  std::optional<Proved<bool>> verdict(Convention convention, Player player) const {
    return game.verdict(convention, opponent(player));
  }

  Explanation explain_outcome(Convention convention, Budget& budget) const {
    return exchanged(game.explain_outcome(convention, budget));
  }
  Explanation explain_value(NormalPlay play, Budget& budget) const {
    return exchanged(game.explain_value(play, budget));
  }

  static Explanation exchanged(Explanation steps) {
    if (!steps.empty())
      steps.push_back({"negative", "That is without the minus, which exchanges the players and negates the value."});
    return steps;
  }

  std::unique_ptr<SideSolver> side_solver(Convention convention, Player mover, Budget& budget) const {
    return game.side_solver(convention, opponent(mover), budget);
  }

  std::optional<Proved<Form>> form(NormalPlay play, Forms& forms, Budget& budget) const {
    const std::optional<Proved<Form>> own = game.form(play, forms, budget);
    return own ? std::optional(Proved<Form>{forms.negative(own->value), own->theorem}) : own;
  }
};

/// An impartial game is its own negative, as a game tree and so under both conventions.
inline Game negative_of(const Game& game) {
  std::vector<Game> summands = summands_of(game);
  for (Game& summand : summands) {
    if (const auto* negative = summand.as<Negative>()) {
      summand = Game(negative->game);
    } else if (const auto* value = summand.as<Canonical>()) {
      summand = Game(value->negative());
    } else if (!summand.traits().impartial) {
      summand = Game(Negative{summand});
    }
  }
  return sum_of(summands);
}

inline Game Negative::after(const Move& move) const { return negative_of(game.after(move)); }

inline std::vector<Game> Negative::parts() const {
  std::vector<Game> each = game.parts();
  for (Game& part : each) part = negative_of(part);
  return each;
}

}  // namespace lastmove
