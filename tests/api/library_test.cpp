#include <gmock/gmock.h>

#include "lastmove/lastmove.hpp"

namespace lastmove::test {
namespace {

TEST(Library, SolvesValuesAndCompares) {
  const Position sum = Position("nim 1 2") + Position("kayles(4)");
  const Position::Solution solution = sum.solve({.all_moves = true});
  EXPECT_EQ(solution.outcome, 'N');
  ASSERT_FALSE(solution.winning_moves.empty());
  for (const Position::Move& move : solution.winning_moves) EXPECT_EQ(Position(move.result).solve().wins, false);
  EXPECT_EQ(sum.value(), "*2");
  EXPECT_EQ(Position("nim(1,1)").value({.play = Convention::misere}), "1");

  const Position board("domineering(2,3)");
  EXPECT_FALSE(board.is_impartial());
  EXPECT_EQ((-board).value(), "{1/2|-2}");
  EXPECT_EQ((board - board).compare(Position("0")), "=");
  EXPECT_EQ(board.moves(Player::right).size(), 4U);
  EXPECT_EQ(board.solve({.to_move = Player::right}).wins, true);
}

TEST(Library, StopsAndRefuses) {
  const std::atomic<bool> interrupt = true;
  EXPECT_FALSE(Position("cram(9,9)").solve({.interrupt = &interrupt}).complete);
  EXPECT_EQ(Position("cram(9,9)").value({.seconds = 0.01}), std::nullopt);
  EXPECT_THROW(Position("hex(3)") + Position("*"), Error);
  EXPECT_THAT(answer_json(R"({"command": "value", "position": "nmi 3"})"), testing::HasSubstr("did you mean 'nim'?"));
}

}  // namespace
}  // namespace lastmove::test
