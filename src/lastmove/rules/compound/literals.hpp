#pragma once

#include <memory>
#include <mutex>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// A store that positions share, and that any thread may ask for their moves.
struct SharedForms {
  explicit SharedForms(Budget& budget) : forms(budget) {}

  Forms forms;
  std::mutex mutex;
};

/// A value as a game, whose moves are those of its canonical form: `3/4`, `^*`, `Tiny(2)`.
struct Canonical {
  using Move = Form;

  std::shared_ptr<SharedForms> store;
  Form value;

  static Traits traits() { return {.impartial = false}; }
  bool moves(Player player, FunctionRef<bool(const Move&)> visit) const;
  Canonical after(Move option) const { return {store, option}; }
  std::string name(Move option) const { return "move to " + after(option).text(); }
  std::string text() const;
  Picture picture() const { return Picture::of_formula(text()); }
  Gesture gesture(Move option) const { return {{0}, name(option)}; }

  Canonical negative() const;
  std::optional<Proved<Form>> form(NormalPlay play, Forms& forms, Budget& budget) const;
  static bool is_small() { return true; }
};

/// A game given by its options, as in `{1,*|-1}`. Nothing is simplified, so it is as good under misère play.
struct Braces {
  struct Move {
    Player player;
    std::size_t index;
  };

  /// Drops repeated options.
  explicit Braces(const std::array<std::vector<Game>, 2>& given);

  /// Right's options are the negatives of these. Only these are written, or nested ones would double at each level.
  static Braces plus_or_minus(const std::vector<Game>& left);

  /// Both players have these options, which are written once and must be impartial.
  static Braces impartial(const std::vector<Game>& options);

  Traits traits() const { return {.impartial = impartial_}; }
  bool moves(Player player, FunctionRef<bool(const Move&)> visit) const;
  const Game& after(const Move& move) const { return options_[index_of(move.player)][move.index]; }
  std::string name(const Move& move) const { return "move to " + after(move).text(); }
  std::string text() const { return text_; }
  Picture picture() const { return Picture::of_formula(text_); }
  Gesture gesture(const Move& move) const { return {{0}, name(move)}; }

  bool is_small() const { return small_; }

 private:
  std::array<std::vector<Game>, 2> options_;
  std::string text_ = "{";
  bool small_ = true;
  bool impartial_ = false;
};

}  // namespace lastmove
