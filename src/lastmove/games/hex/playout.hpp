// Hex for the Monte Carlo search. A playout fills the whole board, since exactly one player then has a chain, and it is
// the one who had the first. A player whose bridge is entered takes its other cell.
#pragma once

#include <numeric>

#include "lastmove/games/hex/hex.hpp"
#include "lastmove/search/monte_carlo/monte_carlo.hpp"

namespace lastmove::hex {

/// A move is a place on a board that has a rim of stones for the edges.
class RandomGame {
 public:
  RandomGame(const HexPosition& position, Convention convention, Player mover)
      : columns_(position.columns),
        stride_(position.columns + 2),
        bottom_((position.rows + 1) * stride_),
        convention_(convention),
        mover_(mover) {
    for (int place = 0; place < bottom_ + stride_; ++place)
      at(place) = stone_of(place < stride_ || place >= bottom_ ? Player::left : Player::right);
    for (int cell = 0; cell < position.rows * columns_; ++cell) {
      const auto place = static_cast<int>(move_at(cell));
      at(place) = position.stones[0].test(cell) ? black : position.stones[1].test(cell) ? white : none;
    }
  }

  std::uint32_t move_at(int cell) const {
    return static_cast<std::uint32_t>((cell / columns_ + 1) * stride_ + cell % columns_ + 1);
  }

  void list_moves(std::vector<std::uint32_t>& moves) {
    for (int place = stride_; place < bottom_; ++place) {
      if (at(place) == none) moves.push_back(static_cast<std::uint32_t>(place));
    }
  }

  void play(std::uint32_t move) {
    last_ = static_cast<int>(move);
    places_[move] = stone_of(mover_);
    mover_ = opponent(mover_);
  }

  bool has_played(Player player, std::uint32_t move) const { return places_[move] == stone_of(player); }

  /// The cell that keeps a bridge of the mover's which the last move entered.
  std::optional<std::uint32_t> bridge_reply() {
    if (last_ == 0 || convention_ == Convention::misere) return {};
    unsigned own = 0;
    unsigned empty = 0;
    const std::array<int, 6> ring = steps();
    for (unsigned i = 0; i < 6; ++i) {
      own |= (at(last_ + ring[i]) == stone_of(mover_) ? 1U : 0U) << i;
      empty |= (at(last_ + ring[i]) == none ? 1U : 0U) << i;
    }
    const unsigned between = empty & (own << 1U | own >> 5U) & (own >> 1U | own << 5U);
    if (between == 0) return {};
    return last_ + ring[static_cast<std::size_t>(std::countr_zero(between))];
  }

  Player finish(Random& random, Budget& /*budget*/) {
    std::array<std::uint16_t, most_places> left{};
    std::size_t count = 0;
    for (int place = stride_; place < bottom_; ++place) {
      left[count] = static_cast<std::uint16_t>(place);
      count += at(place) == none ? 1U : 0U;
    }
    while (count > 0) {
      std::uint16_t& drawn = left[random_below(count, random)];
      const std::uint16_t place = std::exchange(drawn, left[--count]);
      while (places_[place] == none) play(bridge_reply().value_or(place));
    }
    return black_has_chain() == (convention_ == Convention::normal) ? Player::left : Player::right;
  }

 private:
  enum Stone : std::uint8_t { black, white, none };

  static constexpr std::size_t most_places = std::size_t{Hex::largest_side + 2} * (Hex::largest_side + 2);

  static Stone stone_of(Player player) { return static_cast<Stone>(player); }
  Stone& at(int place) { return places_[static_cast<std::size_t>(place)]; }

  /// Clockwise, from the right.
  std::array<int, 6> steps() const { return {1, stride_, stride_ - 1, -1, -stride_, 1 - stride_}; }

  /// Walks along the line between Black's top chain and White's left one, which ends at another corner (Gale).
  bool black_has_chain() {
    const std::array<int, 6> ring = steps();
    int place = 1;  // a black stone, with a white one in this direction
    std::size_t turn = 2;
    while (place < bottom_ && place != stride_ - 1) {
      const std::size_t ahead = (turn + 5) % 6;
      if (at(place + ring[ahead]) == black) {
        place += ring[ahead];
        turn = (turn + 1) % 6;
      } else {
        turn = ahead;
      }
    }
    return place >= bottom_;
  }

  int columns_;
  int stride_;
  int bottom_;  // the first place of the lower rim
  Convention convention_;
  Player mover_;
  int last_ = 0;
  std::array<Stone, most_places> places_{};
};

}  // namespace lastmove::hex
