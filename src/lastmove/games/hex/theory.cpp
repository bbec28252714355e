// What is proved of empty boards.
#include <fmt/format.h>

#include "lastmove/games/hex/hex.hpp"

namespace lastmove {

std::optional<Proved<bool>> Hex::verdict(Convention convention, Player player) const {
  if (stones[0] | stones[1]) return {};
  if (rows == columns) {
    if (convention == Convention::normal) return {{true, "strategy stealing"}};
    // The loser can last until the board is full, so the last cell decides (Lagarias and Sleator).
    return {{rows % 2 == 0, "the Lagarias-Sleator theorem"}};
  }
  if (convention == Convention::misere) return {};
  return {{(rows < columns) == (player == Player::left), "pairing strategy"}};
}

// The pairing wins moving second, and an extra stone never does harm. Strategy stealing names no move.
WinningMoves<Hex::Move> Hex::winning_moves(NormalPlay play, Player player) const {
  WinningMoves<Move> winning{{}, rows != columns};
  if (winning.complete && verdict(play, player).value().value) {
    for (int cell = 0; cell < rows * columns; ++cell) winning.moves.push_back({cell, player});
  }
  return winning;
}

Explanation Hex::explain_outcome(Convention convention, Budget& /*budget*/) const {
  const std::optional<Proved<bool>> known = verdict(convention, Player::left);
  if (!known) return {};
  if (convention == Convention::misere) {
    return {{known->theorem,
             fmt::format(
                 "On an empty square board the loser of Rex can last until every cell is filled, so whoever fills the "
                 "last one loses. There are {} cells, and the last falls to the {} player. The proof names no move.",
                 rows * columns, known->value ? "second" : "first")}};
  }
  if (rows == columns) {
    return {{known->theorem,
             "A full board always holds a chain, so one player can force a win. If that were the second, the first "
             "could place any stone and then follow the second's strategy, since the board looks the same to both and "
             "an extra stone never does harm. Both would then win, which cannot be. So the first player wins, but the "
             "proof names no move."}};
  }
  return {{known->theorem,
           fmt::format("{}'s sides are {} apart, and the other player's {}. Cut the board down so that they differ by "
                       "1. A strip one cell longer than it is wide "
                       "falls into two triangles that mirror each other. Answering each stone with its image stops "
                       "every chain along the strip, so the player with the nearer sides wins, whoever starts.",
                       known->value ? "Black" : "White", std::min(rows, columns), std::max(rows, columns))}};
}

}  // namespace lastmove
