// What is proved of empty boards.
#include <fmt/format.h>

#include "lastmove/games/hex/hex.hpp"

namespace lastmove {
namespace hex {
namespace {

std::optional<Proved<bool>> verdict(const HexPosition& position, Convention convention, Player player) {
  if (position.stones[0] | position.stones[1]) return {};
  if (position.rows == position.columns) {
    if (convention == Convention::normal) return {{true, "strategy stealing"}};
    // The loser can last until the board is full, so the last cell decides (Lagarias and Sleator).
    return {{position.rows % 2 == 0, "the Lagarias-Sleator theorem"}};
  }
  if (convention == Convention::misere) return {};
  return {{(position.rows < position.columns) == (player == Player::left), "pairing strategy"}};
}

// The pairing wins moving second, and an extra stone never does harm. Strategy stealing names no move.
std::optional<WinningMoves> winning_moves(const HexPosition& position, NormalPlay play, Player player) {
  if (position.rows == position.columns) return {};
  WinningMoves winning{{}, true};
  if (verdict(position, play, player).value().value) {
    for (int cell = 0; cell < position.rows * position.columns; ++cell)
      winning.moves.emplace_back(HexMove{cell, player});
  }
  return winning;
}

Explanation explain_outcome(const HexPosition& position, Convention convention, Budget& /*budget*/) {
  const std::optional<Proved<bool>> known = verdict(position, convention, Player::left);
  if (!known) return {};
  if (convention == Convention::misere) {
    return {{known->theorem,
             fmt::format(
                 "On an empty square board the loser of Rex can last until every cell is filled, so whoever fills the "
                 "last one loses. There are {} cells, and the last falls to the {} player. The proof names no move.",
                 position.rows * position.columns, known->value ? "second" : "first")}};
  }
  if (position.rows == position.columns) {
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
                       known->value ? "Black" : "White", std::min(position.rows, position.columns),
                       std::max(position.rows, position.columns))}};
}

constexpr Endings endings{.finisher = [](const Game& game) { return game.as<Hex>()->finisher(); }};
constexpr Theorems theorems{
    .verdict = hook<verdict>, .winning_moves = hook<winning_moves>, .explain_outcome = hook<explain_outcome>};

}  // namespace
}  // namespace hex

Facets Hex::facets() { return {&hex::view, &hex::endings, &hex::theorems, &hex::solvers}; }

}  // namespace lastmove
