// For a ruleset that has a table of its own, filled from the bottom up. `Table(state, convention, budget)` does the
// work, and then gives `method()`, `value()` for the position, and `value_after(move)` for its options.
#pragma once

#include <map>

#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

template <class R, class Table>
class TableSolver final : public Solver {
 public:
  template <class... Arguments>
  explicit TableSolver(Arguments&&... arguments) : table_(std::forward<Arguments>(arguments)...) {}

  std::string_view method() const override { return table_.method(); }
  Nimber value(Bound /*at_least*/) override { return table_.value(); }

  void classify_moves(std::span<const Game::Move> moves, Nimber target, Finding report) override {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (!report(i, table_.value_after(std::any_cast<const typename R::Move&>(moves[i])) == target)) return;
    }
  }

  /// For the ruleset's `Solvers`.
  static std::unique_ptr<Solver> make(const typename R::State& state, Convention convention, Budget& budget) {
    return std::make_unique<TableSolver>(state, convention, budget);
  }

  /// For its `Theorems`.
  static Proved<Integer> nimber(const typename R::State& state, NormalPlay play, Budget& budget) {
    const Locked<Table> table = table_of(state, play, budget);
    return {table->value(), table->method()};
  }

  /// The moves are visited afterwards, when the table may be dropped.
  static bool moves_to(const typename R::State& state, NormalPlay play, const Integer& nimber, Budget& budget,
                       MoveVisitor visit) {
    std::vector<typename R::Move> found;
    Locked<Table> table = table_of(state, play, budget);
    R::moves(state, either_player, [&](const auto& move) {
      if (table->value_after(move) == nimber) found.emplace_back(move);
      return found.size() <= most_moves;
    });
    table.lock.unlock();
    return std::all_of(found.begin(), found.end(), visit);
  }

 private:
  /// A question keeps its latest few, since a table of answers may ask for millions.
  static Locked<Table> table_of(const typename R::State& state, NormalPlay play, Budget& budget) {
    constexpr std::size_t most_kept = 64;
    auto tables = budget.tables.lock<std::map<typename R::State, Table>>("");
    if (tables->size() >= most_kept && !tables->contains(state)) tables->clear();
    return {std::move(tables.lock), tables->try_emplace(state, state, play, budget).first->second};
  }

  Table table_;
};

}  // namespace lastmove
