// A ruleset that is defined at run time.
#pragma once

#include "lastmove/custom/graph_search.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

struct DefinedRules {
  DefinedRules(std::shared_ptr<RuleSource> source, Traits traits) : book(std::move(source), traits) {}

  Rulebook book;
  GraphFindings findings;
};

/// A move is the option's place in the rulebook.
struct DefinedGame : UnpackedRules<PositionId, std::uint32_t> {
  std::shared_ptr<DefinedRules> shared;

  static Facets facets();
  Traits traits(PositionId id) const;
  bool moves(PositionId id, Player player, FunctionRef<bool(const Move&)> visit) const;
  Game after(PositionId id, Move move) const;
  static void parts(PositionId id, auto& out) { out.add(id); }
  std::string name(PositionId id, Move move) const;
  std::string text(PositionId id) const;
};

}  // namespace lastmove
