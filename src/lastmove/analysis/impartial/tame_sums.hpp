// Sums of tame games, which under misère play go as Nim does.
#pragma once

#include "lastmove/rules/game.hpp"
#include "lastmove/theory/misere/genus.hpp"

namespace lastmove {

/// Nothing unless every part is known to be tame: by a theorem, or by a canonical form that is quick to find.
std::optional<misere::Tame> tame_sum(const Game& position, Budget& budget);

/// Whether a theorem says that the position and all that follow from it are tame.
bool is_always_tame(const Game& position);

}  // namespace lastmove
