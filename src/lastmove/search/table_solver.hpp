// For a ruleset that is best solved from the bottom up. `Table(position, convention, budget)` does the work, and then
// gives `method()`, `value()` for the position, and `value_after(move)` for its options.
#pragma once

#include <algorithm>
#include <map>

#include "lastmove/rules/game.hpp"

namespace lastmove {

template <Ruleset R, class Table>
class TableSolver final : public Solver {
 public:
  TableSolver(const R& position, Convention convention, Budget& budget) : table_(position, convention, budget) {}

  std::string_view method() const override { return table_.method(); }
  Nimber value(Bound /*at_least*/) override { return table_.value(); }

  void classify_moves(std::span<const Game::Move> moves, Nimber target, Finding report) override {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (!report(i, table_.value_after(std::any_cast<const typename R::Move&>(moves[i])) == target)) return;
    }
  }

 private:
  Table table_;
};

/// Calls `use` on the position's table. A question keeps its latest few, since a table may ask for millions.
template <class Table>
auto with_table_of(const Ruleset auto& position, NormalPlay play, Budget& budget, const auto& use) {
  constexpr std::size_t most_kept = 64;
  using Tables = std::map<std::string, Table>;
  const auto tables = budget.tables.lock<Tables>("");
  const std::string text = position.text();
  if (tables->size() >= most_kept && !tables->contains(text)) tables->clear();
  return use(tables->try_emplace(text, position, play, budget).first->second);
}

/// The ruleset's `nimber`, from that table.
template <class Table>
Proved<Integer> tabled_nimber(const Ruleset auto& position, NormalPlay play, Budget& budget) {
  return with_table_of<Table>(position, play, budget, [](const Table& table) {
    return Proved<Integer>{table.value(), table.method()};
  });
}

/// The ruleset's `moves_to`, from the same. The moves are visited afterwards, when the table may be dropped.
template <class Table, Ruleset R>
bool tabled_moves_to(const R& position, NormalPlay play, const Integer& nimber, Budget& budget, MoveVisitor<R> visit) {
  std::vector<typename R::Move> found;
  with_table_of<Table>(position, play, budget, [&](const Table& table) {
    return position.moves(either_player, [&](const typename R::Move& move) {
      if (table.value_after(move) == nimber) found.push_back(move);
      return found.size() <= most_moves;
    });
  });
  return std::all_of(found.begin(), found.end(), visit);
}

}  // namespace lastmove
