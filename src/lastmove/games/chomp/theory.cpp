// What is known of a Chomp position without a search.
#include <algorithm>

#include <fmt/format.h>

#include "lastmove/games/chomp/chomp.hpp"

namespace lastmove {
namespace chomp {
namespace {

std::optional<Proved<bool>> verdict(const Shape& rows, NormalPlay /*play*/, Player /*player*/) {
  // If biting the far corner lost, the winning reply could have been played first. Under misère play that fails, as
  // the corner may be the last move.
  if (rows.front() == rows.back()) return {{rows.size() > 1 || rows[0] > 1, "strategy stealing"}};

  // Any move spoils a step of exactly one between two rows, and one move always restores it.
  const auto two_rows = [](const Shape& shape) { return Proved<bool>{shape[0] != shape[1] + 1, "two-row strategy"}; };
  if (rows.size() == 2) return two_rows(rows);
  if (rows[0] == 2) return two_rows(transposed(rows));
  return {};
}

Explanation explain_outcome(const Shape& rows, Convention convention, Budget& /*budget*/) {
  const auto known = convention == Convention::normal ? verdict(rows, NormalPlay{}, either_player) : std::nullopt;
  if (!known) return {};
  if (rows.front() == rows.back()) {
    return {
        {known->theorem,
         fmt::format(
             "Suppose that the first player bites off only the far corner, {}. If that wins, they win. If it loses, "
             "the second player has a winning reply; but every bite takes the corner too, so the first player could "
             "have made that bite at the start. Either way the first player wins, and the proof names no move.",
             cell_name({static_cast<int>(rows.size()) - 1, rows[0] - 1}))}};
  }
  const Shape pair = rows.size() == 2 ? rows : transposed(rows);
  return {{known->theorem,
           fmt::format("A bar of two {} is lost exactly when they differ by 1: every bite spoils that step, and one "
                       "bite always restores it. These have {} and {} squares, so the mover {}.",
                       rows.size() == 2 ? "rows" : "columns", pair[0], pair[1], known->value ? "wins" : "loses")}};
}

constexpr Theorems theorems{.verdict = hook<verdict>, .explain_outcome = hook<explain_outcome>};

}  // namespace
}  // namespace chomp

Facets Chomp::facets() { return {.view = &chomp::view, .theorems = &chomp::theorems, .solvers = &chomp::solvers}; }

}  // namespace lastmove
