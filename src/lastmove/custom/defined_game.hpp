// A position of a ruleset that is defined at run time.
#pragma once

#include "lastmove/custom/graph_search.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct DefinedRules {
  DefinedRules(std::shared_ptr<RuleSource> source, Traits traits) : book(std::move(source), traits) {}

  Rulebook book;
  GraphFindings findings;
};

struct DefinedGame {
  using Move = std::uint32_t;  // the option's place in the rulebook

  std::shared_ptr<DefinedRules> rules;
  PositionId id;

  Traits traits() const { return rules->book.traits(); }
  bool moves(Player player, FunctionRef<bool(const Move&)> visit) const;
  Game after(Move move) const;
  std::string name(Move move) const;
  std::string text() const;
  Picture picture() const { return Picture::of_formula(text()); }
  Gesture gesture(Move move) const { return {{0}, name(move)}; }
  std::optional<Player> finisher() const;

  void require_ending(Budget& budget) const;
  std::optional<Ruling<Move>> ruling(Convention convention, Player mover, bool all_moves, Budget& budget) const;
  std::optional<Proved<Integer>> nimber(NormalPlay play, Budget& budget) const;
  bool moves_to(NormalPlay play, const Integer& nimber, Budget& budget, FunctionRef<bool(const Move&)> visit) const;
  std::optional<Proved<Form>> form(NormalPlay play, Forms& forms, Budget& budget) const;
  static bool is_small() { return true; }
};

}  // namespace lastmove
