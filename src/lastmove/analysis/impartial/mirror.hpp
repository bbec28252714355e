#pragma once

#include <optional>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// Whether the second player wins this impartial part by answering each move with its image. A theorem must say so.
inline bool mirrors_itself(const Game& part, Budget& budget) {
  std::optional<Game::Move> any;
  part.moves(either_player, [&](const Game::Move& move) {
    any = part.image(move);
    return false;
  });
  const auto nimber = any ? part.nimber(NormalPlay{}, budget) : std::nullopt;
  return nimber && nimber->theorem == mirror_strategy;
}

}  // namespace lastmove
