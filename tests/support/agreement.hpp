#pragma once

#include <gmock/gmock.h>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/certificate/writer.hpp"
#include "lastmove/explain/explain.hpp"
#include "support/minimax.hpp"

namespace lastmove::test {

inline Solution solved(const Question& question, const Limits& limits = {}) {
  Budget budget(limits);
  return certificate::certified_solution(question, budget);
}

inline Valuation valued(const Question& question, const Limits& limits = {}) {
  Budget budget(limits);
  return explained_value(question, budget);
}

inline std::vector<std::string> names_of(const std::vector<NamedMove>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const NamedMove& move : moves) names.push_back(move.name);
  return names;
}

/// Checks every answer about positions under one convention against plain minimax.
class Referee {
 public:
  explicit Referee(Convention convention) : convention_(convention), minimax_(convention) {}

  void check(const Game& position, const Limits& limits = {}) {
    SCOPED_TRACE(position.text() + " under " + std::string(name_of(convention_)) + " on " +
                 std::to_string(limits.threads));
    if (position.traits().impartial) {
      if (position.traits().stands_alone.empty()) {
        EXPECT_EQ(valued({position, convention_}, limits).value, Integer(minimax_.value(position)));
      }
      check_side(position, either_player, limits);
    } else {
      for (const Player side : both_players) check_side(position, side, limits);
    }
  }

  void check_outcome(const Game& position) {
    const bool left = minimax_.wins(position, Player::left);
    const bool right = minimax_.wins(position, Player::right);
    const Outcome for_both = left ? Outcome::next : Outcome::previous;
    const Outcome for_one = left ? Outcome::left : Outcome::right;
    EXPECT_EQ(solved({position, convention_}).outcome, left == right ? for_both : for_one) << position.text();
  }

 private:
  void check_side(const Game& position, Player side, const Limits& limits) {
    const std::set<std::string> winning = minimax_.winning_moves(position, side);

    const Solution one = solved({position, convention_, side}, limits);
    EXPECT_FALSE(one.stop);
    EXPECT_EQ(one.wins, minimax_.wins(position, side));
    EXPECT_EQ(one.winning_moves.size(), winning.empty() ? 0U : 1U);
    EXPECT_THAT(names_of(one.winning_moves), testing::IsSubsetOf(winning));

    const Solution all = solved({position, convention_, side, true}, limits);
    EXPECT_EQ(all.wins, one.wins);
    EXPECT_THAT(names_of(all.winning_moves), testing::UnorderedElementsAreArray(winning));
  }

  Convention convention_;
  Minimax minimax_;
};

}  // namespace lastmove::test
