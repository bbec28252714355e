// Impartial games for more than two players, who move in turn and each play for the best rank.
//
// Under normal play the last mover ranks first, the one before second, and so on (Li's podium rule). Under misère play
// the player left without a move ranks first, the next second, and the last mover last. Either way the winner fixes
// every rank, so a position has one result.
#pragma once

#include <optional>

#include "lastmove/search/sum/sum_rules.hpp"
#include "lastmove/search/tables/part_table.hpp"

namespace lastmove {

class MultiplayerSearch {
 public:
  static constexpr int most_players = 1'000;

  MultiplayerSearch(int players, Convention convention, Budget& budget)
      : players_(players),
        misere_(convention == Convention::misere),
        budget_(budget),
        rules_(budget, SumRules::Simplify::nothing),
        table_(budget) {}

  /// The mover's rank, from 0 for the first. Throws `Stopped`, or an `Error` if play can go on for ever.
  int rank(const Game& position);

  /// The rank, if the position has ended or Li's theorem gives it.
  std::optional<int> known_rank(const Game& position) { return known_rank(rules_.key_of(position, either_player)); }

  /// The rank of whoever moved to a position in which the next player has this rank.
  int rank_before(int next) const { return (next + (misere_ ? players_ - 1 : 1)) % players_; }

  /// Who ranks first, counting the mover as 1, if the mover has this rank.
  int winner(int rank) const { return (misere_ ? (players_ - rank) % players_ : rank) + 1; }

 private:
  struct Problem;

  std::optional<int> known_rank(const Key& sum) const;

  int players_;
  bool misere_;
  Budget& budget_;
  SumRules rules_;
  PartTable table_;
};

}  // namespace lastmove
