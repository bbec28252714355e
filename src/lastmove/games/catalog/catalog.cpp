#include "lastmove/games/catalog/catalog.hpp"

namespace lastmove {

std::span<const CatalogEntry> catalog() {
  static const std::vector<CatalogEntry> games = [] {
    std::vector<CatalogEntry> all = heap_games();
    for (CatalogEntry& entry : board_games()) all.push_back(std::move(entry));
    return all;
  }();
  return games;
}

}  // namespace lastmove
