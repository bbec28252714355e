// What an impartial game is under misère play, beyond its misère value.
#pragma once

#include "lastmove/analysis/answers.hpp"

namespace lastmove {

/// Nothing if the game is too large: the genus depends on every position that can follow, and so does the form.
std::optional<std::string> genus_of(const Game& position, Budget& budget);

/// Whatever is within reach.
MisereProperties misere_properties_of(const Game& position, Budget& budget);

/// Whether either game can take the other's place in every sum. Throws `Stopped`.
bool are_equal_under_misere(const Game& first, const Game& second, Budget& budget);

}  // namespace lastmove
