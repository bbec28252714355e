#include "lastmove/custom/defined_game.hpp"

#include <algorithm>

#include "lastmove/rules/compound/sum.hpp"

namespace lastmove {
namespace {

constexpr std::string_view memoised_search = "memoised search";

Nimber nimber_in(DefinedRules& rules, std::span<const PositionId> parts, Budget& budget) {
  const std::lock_guard lock(rules.book.mutex);
  GraphSearch search(rules.book, rules.findings, Convention::normal, budget);
  Nimber sum = 0;
  for (const PositionId part : parts) sum ^= search.nimber(part);
  return sum;
}

Ruling<DefinedGame::Move> ruling_by(GraphSearch& search, Rulebook& book, std::size_t state, bool all_moves) {
  const Standing own = search.standing(state);
  const Result result = own.kind == Standing::win    ? Result::win
                        : own.kind == Standing::loss ? Result::loss
                                                     : Result::draw;
  Ruling<DefinedGame::Move> ruling{result, own.needed_backward_analysis ? backward_analysis : memoised_search};
  std::vector<std::pair<std::uint32_t, DefinedGame::Move>> winning;
  const Rulebook::Range options = book.options(state);
  for (std::uint32_t place = options.first; place < options.first + options.count && result != Result::loss; ++place) {
    const Rulebook::Option option = book.option(place);
    const Standing after = all_moves ? search.standing_after(state, option) : search.found_after(state, option);
    if (after.kind == Standing::loss) winning.emplace_back(after.order, place);
    if (after.kind == Standing::draw && result == Result::draw && !ruling.best_move) ruling.best_move = place;
  }
  std::sort(winning.begin(), winning.end());
  for (const auto& [order, place] : winning) ruling.winning_moves.push_back(place);
  return ruling;
}

}  // namespace

bool DefinedGame::moves(Player player, FunctionRef<bool(const Move&)> visit) const {
  std::unique_lock lock(rules->book.mutex);
  const Rulebook::Range options = rules->book.options(rules->book.state_of(id, player));
  lock.unlock();
  for (Move place = options.first; place < options.first + options.count; ++place) {
    if (!visit(place)) return false;
  }
  return true;
}

Game DefinedGame::after(Move move) const {
  const std::lock_guard lock(rules->book.mutex);
  std::vector<Game> parts;
  for (const PositionId part : rules->book.parts_of(rules->book.option(move)))
    parts.emplace_back(DefinedGame{rules, part});
  return parts.size() == 1 ? parts[0] : sum_of(parts);
}

std::string DefinedGame::name(Move move) const {
  const std::lock_guard lock(rules->book.mutex);
  const std::string* given = rules->book.name(move);
  return given != nullptr ? *given : "move to " + after(move).text();
}

std::string DefinedGame::text() const {
  const std::lock_guard lock(rules->book.mutex);
  return rules->book.text(id);
}

std::optional<Player> DefinedGame::finisher() const {
  if (traits().stands_alone.empty()) return {};
  const std::lock_guard lock(rules->book.mutex);
  return rules->book.finisher(rules->book.state_of(id, Player::left));
}

void DefinedGame::require_ending(Budget& budget) const { nimber_in(*rules, {&id, 1}, budget); }

std::optional<Ruling<DefinedGame::Move>> DefinedGame::ruling(Convention convention, Player mover, bool all_moves,
                                                             Budget& budget) const {
  const std::lock_guard lock(rules->book.mutex);
  GraphSearch search(rules->book, rules->findings, convention, budget);
  try {
    return ruling_by(search, rules->book, rules->book.state_of(id, mover), all_moves);
  } catch (const GraphSearch::NeedsGenericSearch&) {
    return {};
  }
}

std::optional<Proved<Integer>> DefinedGame::nimber(NormalPlay /*play*/, Budget& budget) const {
  if (!traits().impartial) return {};
  return {{nimber_in(*rules, {&id, 1}, budget), memoised_search}};
}

bool DefinedGame::moves_to(NormalPlay /*play*/, const Integer& nimber, Budget& budget,
                           FunctionRef<bool(const Move&)> visit) const {
  const std::lock_guard lock(rules->book.mutex);
  return moves(either_player, [&](const Move& move) {
    return nimber_in(*rules, rules->book.parts_of(rules->book.option(move)), budget) != nimber || visit(move);
  });
}

// The generic search finds the form, once it is known to end.
std::optional<Proved<Form>> DefinedGame::form(NormalPlay /*play*/, Forms& /*forms*/, Budget& budget) const {
  require_ending(budget);
  return {};
}

}  // namespace lastmove
