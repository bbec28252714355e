#include "lastmove/custom/defined_game.hpp"

#include <algorithm>

#include "lastmove/rules/compound/sum.hpp"

namespace lastmove {
namespace defined {
namespace {

constexpr std::string_view memoised_search = "memoised search";

/// Of a sum, or of one position.
Nimber nimber_of(const DefinedGame& rules, Rulebook::Option option, Budget& budget) {
  const std::lock_guard lock(rules.shared->book.mutex);
  return GraphSearch(rules.shared->book, rules.shared->findings, Convention::normal, budget).nimber(option);
}

std::optional<Player> finisher(const DefinedGame& rules, PositionId id) {
  if (rules.traits(id).stands_alone.empty()) return {};
  Rulebook& book = rules.shared->book;
  const std::lock_guard lock(book.mutex);
  return book.finisher(book.state_of(id, Player::left));
}

void require_ending(const DefinedGame& rules, PositionId id, Budget& budget) { nimber_of(rules, id, budget); }

std::optional<Proved<Integer>> nimber(const DefinedGame& rules, PositionId id, NormalPlay /*play*/, Budget& budget) {
  if (!rules.traits(id).impartial) return {};
  return {{nimber_of(rules, id, budget), memoised_search}};
}

// The visitor may start a search, whose threads need the rulebook too.
bool moves_to(const DefinedGame& rules, PositionId id, NormalPlay /*play*/, const Integer& wanted, Budget& budget,
              MoveVisitor visit) {
  return rules.moves(id, either_player, [&](const DefinedGame::Move& move) {
    std::unique_lock lock(rules.shared->book.mutex);
    const Nimber found = nimber_of(rules, rules.shared->book.option(move), budget);
    lock.unlock();
    return found != wanted || visit(move);
  });
}

Ruling ruling_by(GraphSearch& search, Rulebook& book, std::size_t state, bool all_moves) {
  const Decision own = search.decision(state);
  Ruling found{*own.result, own.needed_backward_analysis ? backward_analysis : memoised_search};
  std::vector<std::pair<std::uint32_t, DefinedGame::Move>> winning;
  const Rulebook::Range options = book.options(state);
  for (std::uint32_t place = options.first; place < options.first + options.count && own.result != Result::loss;
       ++place) {
    const Decision after = search.decision_after(state, book.option(place), all_moves);
    if (after.result == Result::loss) winning.emplace_back(after.order, place);
    if (after.result == Result::draw && own.result == Result::draw && !found.best_move) found.best_move.emplace(place);
  }
  std::sort(winning.begin(), winning.end());
  for (const auto& [order, place] : winning) found.winning_moves.emplace_back(place);
  return found;
}

std::optional<Ruling> ruling(const DefinedGame& rules, PositionId id, Convention convention, Player mover,
                             bool all_moves, Budget& budget) {
  Rulebook& book = rules.shared->book;
  const std::lock_guard lock(book.mutex);
  GraphSearch search(book, rules.shared->findings, convention, budget);
  try {
    return ruling_by(search, book, book.state_of(id, mover), all_moves);
  } catch (const GraphSearch::NeedsGenericSearch&) {
    return {};
  }
}

constexpr Endings endings{.finisher = hook<finisher>, .require_ending = hook<require_ending>};
constexpr Theorems theorems{.nimber = hook<nimber>, .moves_to = hook<moves_to>};
constexpr Solvers solvers{.ruling = hook<ruling>};

}  // namespace
}  // namespace defined

Facets DefinedGame::facets() {
  return {.endings = &defined::endings, .theorems = &defined::theorems, .solvers = &defined::solvers};
}

Traits DefinedGame::traits(PositionId /*id*/) const {
  Traits own = shared->book.traits();
  own.small = own.may_repeat = true;
  return own;
}

bool DefinedGame::moves(PositionId id, Player player, FunctionRef<bool(const Move&)> visit) const {
  std::unique_lock lock(shared->book.mutex);
  const Rulebook::Range options = shared->book.options(shared->book.state_of(id, player));
  lock.unlock();
  for (Move place = options.first; place < options.first + options.count; ++place) {
    if (!visit(place)) return false;
  }
  return true;
}

Game DefinedGame::after(PositionId /*id*/, Move move) const {
  const std::lock_guard lock(shared->book.mutex);
  std::vector<Game> games;
  for (const PositionId part : shared->book.parts_of(shared->book.option(move))) games.emplace_back(*this, part);
  return games.size() == 1 ? games[0] : sum_of(games);
}

std::string DefinedGame::name(PositionId id, Move move) const {
  const std::lock_guard lock(shared->book.mutex);
  const std::string* given = shared->book.name(move);
  return given != nullptr ? *given : "move to " + after(id, move).text();
}

std::string DefinedGame::text(PositionId id) const {
  const std::lock_guard lock(shared->book.mutex);
  return shared->book.text(id);
}

}  // namespace lastmove
