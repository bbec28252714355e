// A Hex board as bits, row by row with no spare bits, so that one word holds 8×8.
//
//     0 1 2      A cell touches those 1, `columns` and `columns - 1` places before and after it,
//      3 4 5     unless that wraps round a side.
//       6 7 8
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "lastmove/boards/geometry.hpp"
#include "lastmove/theory/players.hpp"

namespace lastmove::hex {

/// Words that hold the largest board.
constexpr std::size_t most_words = 6;

/// Black's stones, then White's.
template <std::size_t Words>
using Stones = std::array<Bits<Words>, 2>;

template <std::size_t Words>
Stones<Words> narrowed(const Stones<most_words>& stones) {
  return {resized<Words>(stones[0]), resized<Words>(stones[1])};
}

template <std::size_t Words>
Stones<Words> with_stone(Stones<Words> stones, Player player, int cell) {
  stones[index_of(player)] |= Bits<Words>::single(cell);
  return stones;
}

template <std::size_t Words>
class Board {
 public:
  using Cells = Bits<Words>;

  Board(int rows, int columns) : columns_(columns), size_(rows * columns), all_(ones<Words>(size_)) {
    for (int column = 0; column < columns; ++column) edges_[0][0] |= Cells::single(column);
    for (int row = 0; row < rows; ++row) edges_[1][0] |= Cells::single(row * columns);
    for (auto& [first, second] : edges_) second = turned(first);
  }

  int size() const { return size_; }
  Cells empty(const Stones<Words>& stones) const { return all_ & ~(stones[0] | stones[1]); }

  /// The cells along the two sides that the player must join.
  const std::array<Cells, 2>& edges(Player player) const { return edges_[index_of(player)]; }

  /// The cells, and those that touch them.
  Cells grown(Cells cells) const {
    const Cells left = (cells & ~edges_[1][0]) >> 1;
    const Cells right = (cells & ~edges_[1][1]) << 1;
    return (cells | left | right | (cells | left) << columns_ | (cells | right) >> columns_) & all_;
  }

  /// The stones that a chain joins to one of the seeds.
  Cells chain(Cells seeds, Cells stones) const {
    return flood(seeds & stones, stones, [this](Cells cells) { return grown(cells); });
  }

  bool joins(Player player, Cells stones) const {
    return static_cast<bool>(chain(edges(player)[0], stones) & edges(player)[1]);
  }

  std::optional<Player> finisher(const Stones<Words>& stones) const {
    for (const Player player : both_players) {
      if (joins(player, stones[index_of(player)])) return player;
    }
    return {};
  }

  Cells playable(const Stones<Words>& stones) const { return finisher(stones) ? Cells() : empty(stones); }

  /// By half a turn, which is a symmetry of the game.
  Cells turned(Cells cells) const { return cells.reversed() >> (Cells::size - size_); }

 private:
  int columns_;
  int size_;
  Cells all_;
  std::array<std::array<Cells, 2>, 2> edges_{};
};

}  // namespace lastmove::hex
