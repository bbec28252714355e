// The rulesets and functions that users can name, and the reading of positions.
#pragma once

#include <span>
#include <string_view>

#include "lastmove/games/about.hpp"
#include "lastmove/games/functions.hpp"
#include "lastmove/games/literature.hpp"
#include "lastmove/games/showcase.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct CatalogEntry {
  About about;
  Game (*read)(Arguments&);

  template <class R>
  static CatalogEntry of() {
    return {R::about(), [](Arguments& arguments) { return Game(R::read(arguments)); }};
  }
};

std::span<const CatalogEntry> catalog();

std::vector<std::string_view> names_of(std::span<const CatalogEntry> games);

/// Throws an `Error` that suggests the nearest name.
const CatalogEntry& find_game(std::string_view name);

using Positions = std::map<std::string, Game, std::less<>>;

/// What a text may refer to.
struct Scope {
  const Variables* numbers = nullptr;
  const Positions* positions = nullptr;
  /// For working out functions such as `cool`.
  Budget* budget = nullptr;
  /// Where the text starts in its file, for messages.
  std::size_t first_line = 1;
};

/// Reads a position or a sum in the notation. Throws an `Error` that shows the place of the fault.
Game read_position(std::string_view text, std::span<const CatalogEntry> games = catalog(), const Scope& scope = {});

}  // namespace lastmove
