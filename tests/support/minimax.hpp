// The reference that everything is tested against. It uses a ruleset's plain rules and nothing else.
#pragma once

#include <map>
#include <random>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "lastmove/rules/ruleset.hpp"

namespace lastmove::test {

class Minimax {
 public:
  explicit Minimax(Convention convention) : misere_(convention == Convention::misere) {}

  bool wins(const Game& position, Player mover) {
    if (const auto finisher = position.finisher()) return (*finisher == mover) != misere_;
    const std::string key = std::string(name_of(mover)) + position.text();
    if (const auto found = wins_.find(key); found != wins_.end()) return found->second;
    const bool stuck = position.move_count(mover, 1) == 0;
    return wins_[key] = stuck ? misere_ : !position.moves(mover, [&](const Game::Move& move) {
      return wins(position.after(move), opponent(mover));
    });
  }

  std::set<std::string> winning_moves(const Game& position, Player mover) {
    std::set<std::string> names;
    for (const Game::Move& move : position.move_list(mover)) {
      if (!wins(position.after(move), opponent(mover))) names.insert(position.name(move));
    }
    return names;
  }

  /// The nimber or the misère value of an impartial position.
  Nimber value(const Game& position) {
    const std::string key = position.text();
    if (const auto found = values_.find(key); found != values_.end()) return found->second;
    std::set<Nimber> seen;
    for (const Game::Move& move : position.move_list(either_player)) seen.insert(value(position.after(move)));
    Nimber least = seen.empty() && misere_ ? 1 : 0;
    while (seen.contains(least)) ++least;
    return values_[key] = least;
  }

  /// The moves that play lasts when the winner hurries and the loser delays.
  int length(const Game& position, Player mover) {
    const std::string key = std::string(name_of(mover)) + position.text();
    if (const auto found = lengths_.find(key); found != lengths_.end()) return found->second;
    const bool hurries = wins(position, mover);
    std::set<int> lengths;
    for (const Game::Move& move : position.move_list(mover)) {
      const Game option = position.after(move);
      if (wins(option, opponent(mover)) != hurries) lengths.insert(1 + length(option, opponent(mover)));
    }
    return lengths_[key] = lengths.empty() ? 0 : hurries ? *lengths.begin() : *lengths.rbegin();
  }

 private:
  bool misere_;
  std::unordered_map<std::string, int> lengths_;
  std::unordered_map<std::string, bool> wins_;
  std::unordered_map<std::string, Nimber> values_;
};

/// Numbers game trees, so that two positions have one number exactly when their trees differ only in repeated options.
class Trees {
 public:
  std::size_t number(const Game& position) {
    const std::string key = position.text();
    if (const auto found = by_text_.find(key); found != by_text_.end()) return found->second;
    std::set<std::pair<Player, std::size_t>> options;
    for (const Player player : both_players) {
      for (const Game::Move& move : position.move_list(player)) options.emplace(player, number(position.after(move)));
    }
    return by_text_[key] = by_options_.emplace(options, by_options_.size()).first->second;
  }

 private:
  std::unordered_map<std::string, std::size_t> by_text_;
  std::map<std::set<std::pair<Player, std::size_t>>, std::size_t> by_options_;
};

/// Canonical forms straight from the options, with no splitting or formula.
class PlainForms {
 public:
  explicit PlainForms(Forms& forms) : forms_(forms) {}

  Form of(const Game& position) {
    const std::string key = position.text();
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    Options options;
    for (const Player player : both_players) {
      for (const Game::Move& move : position.move_list(player))
        options[index_of(player)].push_back(of(position.after(move)));
    }
    return known_[key] = forms_.with_options(options);
  }

 private:
  Forms& forms_;
  std::unordered_map<std::string, Form> known_;
};

/// A position with its ruleset's knowledge switched off.
struct Plain : UnpackedRules<Game, Game::Move> {
  static Facets facets() {
    static constexpr Endings endings{.finisher = [](const Game& game) { return game.as<Plain>()->finisher(); }};
    return {.endings = &endings};
  }

  static Traits traits(const Game& game) {
    Traits own = game.traits();
    own.small = own.impartial;
    return own;
  }

  static bool moves(const Game& game, Player player, MoveVisitor visit) { return game.moves(player, visit); }
  static Game after(const Game& game, const Move& move) { return {Plain(), game.after(move)}; }
  static void parts(const Game& game, auto& out) { out.add(game); }
  static std::string name(const Game& game, const Move& move) { return game.name(move); }
  static std::string text(const Game& game) { return game.text(); }
};

/// Seeded choices that are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}
  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }
  std::uint64_t word() { return engine_(); }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[engine_() % items.size()];
  }

 private:
  std::mt19937_64 engine_;
};

/// The positions of one game of random moves, from the start to the end.
inline std::vector<Game> random_game(const Game& start, Dice& dice) {
  std::vector<Game> positions{start};
  for (Player mover = dice.between(0, 1) == 0 ? Player::left : Player::right;; mover = opponent(mover)) {
    const std::vector<Game::Move> moves = positions.back().move_list(mover);
    if (moves.empty()) return positions;
    positions.push_back(positions.back().after(dice.pick(moves)));
  }
}

inline constexpr std::array both_conventions{Convention::normal, Convention::misere};

}  // namespace lastmove::test
