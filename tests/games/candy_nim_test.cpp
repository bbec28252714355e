#include "lastmove/games/nim/candy_nim.hpp"

#include <numeric>

#include "lastmove/games/nim/margins.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

/// How many more candies the mover gets, by trying every move that the rules allow.
class PlainMargins {
 public:
  explicit PlainMargins(Convention convention) : minimax_(convention) {}

  Integer of(const Heaps& position) {
    if (const auto found = known_.find(CandyNim::text(position)); found != known_.end()) return found->second;
    std::optional<Integer> best;
    CandyNim::moves(position, either_player, [&](const CandyNim::Move& move) {
      if (!wins(position) || !wins(CandyNim::after(position, move)))
        best = std::max(best, std::optional(after(position, move)));
      return true;
    });
    return known_[CandyNim::text(position)] = best.value_or(0);
  }

  Integer after(const Heaps& position, const CandyNim::Move& move) {
    return position[move[0].heap] - move[0].size - of(CandyNim::after(position, move));
  }

 private:
  bool wins(const Heaps& position) { return minimax_.wins(Game(CandyNim(), position), either_player); }

  Minimax minimax_;
  std::map<std::string, Integer> known_;
};

TEST(CandyNimGame, SplitsTheCandiesAsPlainSearchDoes) {
  for (const Convention convention : both_conventions) {
    PlainMargins plain(convention);
    Dice dice(50);
    for (int round = 0; round < 300; ++round) {
      Heaps position(static_cast<std::size_t>(dice.between(0, 5)));
      for (Integer& heap : position) heap = dice.between(0, position.size() > 3 ? 4 : 9);
      if (round % 2 == 0 && position.size() < 4) position.push_back(nim_sum(position));
      SCOPED_TRACE(CandyNim::text(position));
      const Solution solution = solved({Game(CandyNim(), position), convention});
      const Score& score = solution.score.value();
      EXPECT_EQ(score.first - score.second, plain.of(position));
      EXPECT_EQ(score.first + score.second, std::accumulate(position.begin(), position.end(), Integer(0)));
      ASSERT_EQ(solution.best_move.has_value(), score.first + score.second > 0);
      if (!solution.best_move) continue;
      EXPECT_EQ(plain.after(position, std::any_cast<CandyNim::Move>(solution.best_move->move)), plain.of(position));
      EXPECT_TRUE(solution.winning_moves.empty() || solution.winning_moves[0].name == solution.best_move->name);
    }
  }
}

TEST(CandyNimGame, FormulasAgreeWithTheSearch) {
  for (const Convention convention : both_conventions) {
    Budget budget;
    candy::Margins margins(convention, budget);
    for (char16_t even = 2; even < 80; even += 2) {
      for (const candy::Bowls& bowls :
           {candy::Bowls{1, even, static_cast<char16_t>(even + 1)}, candy::Bowls{even, even}}) {
        Heaps position;
        for (const char16_t heap : bowls) position.emplace_back(unsigned{heap});
        const Score score = solved({Game(CandyNim(), position), convention}).score.value();
        EXPECT_EQ(score.first - score.second, margins.of(bowls).margin) << CandyNim::text(position);
      }
    }
  }
}

TEST(CandyNimGame, HasFormulasAtAnySizeAndRefusesOtherHugeHeaps) {
  const Integer k = pow(Integer(10), 1000);
  const Score score = solved({Game(CandyNim(), {2 * k + 1, 1, 2 * k})}).score.value();
  EXPECT_EQ(score.first, 3 * k + 1);
  EXPECT_EQ(score.second, k + 1);
  EXPECT_THAT([] { solved({game("candy_nim(2,10^9,10^9+2)")}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("nim gives the winner")));
  EXPECT_THROW(valued({game("candy_nim(1,2)")}), Error);
}

}  // namespace
}  // namespace lastmove::test
