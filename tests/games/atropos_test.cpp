#include "lastmove/games/atropos/atropos.hpp"

#include "lastmove/report/text_picture.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

TEST(AtroposGame, HasBurkeAndTengsBorder) {
  EXPECT_EQ(picture_text(game("atropos(4)").picture()),
            "        g b\n"
            "  1    r . g\n"
            "  2   g . . b\n"
            "  3  r . . . g\n"
            "  4 g . . . . b\n"
            "     r b r b r\n");
}

TEST(AtroposGame, AMoveTouchesTheLastUnlessThatIsEnclosed) {
  EXPECT_EQ(game("atropos('G|..|...', last=[1,1])").move_count(either_player), 6U);
  EXPECT_EQ(game("atropos('G|GG|...', last=[1,1])").move_count(either_player), 9U);
  EXPECT_EQ(game("atropos('G|..|...')").move_count(either_player), 15U);
  EXPECT_EQ(game("atropos('B|..|...')").move_count(either_player), 0U);
}

TEST(AtroposGame, TheReducedKeyKeepsValuesAndWinningMoves) {
  Dice dice(120);
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    for (int round = 0; round < 150; ++round) {
      Atropos position = *game(fmt::format("atropos({})", dice.between(3, 11))).as<Atropos>();
      // Painting out of turn, with one colour the likeliest, leaves open regions of every shape and few traps.
      for (int tries = 0; tries < 2000 && position.open_circles().size() > 7; ++tries) {
        const Atropos::Move move{dice.pick(position.open_circles()), dice.pick<char>({'R', 'R', 'R', 'G', 'B'})};
        if (!position.makes_triangle(move)) position = position.after(move);
      }
      if (position.open_circles().size() <= 7) referee.check(Game(position));
    }
  }
}

TEST(AtroposThreads, SmallSizesFollowBurkesConjecture) {
  for (int size = 1; size <= 6; ++size) {
    const Solution solution = solved({game(fmt::format("atropos({})", size)), Convention::misere}, {.threads = 3});
    EXPECT_EQ(solution.wins, size % 4 == 0 || size % 4 == 3) << size;
  }
}

TEST(AtroposGame, ALargeBoardIsWonAtOnceUnderNormalPlay) {
  EXPECT_EQ(solved({game("atropos(22)"), Convention::normal}).winning_moves.size(), 1U);
}

TEST(AtroposGame, RefusesBadPictures) {
  for (const char* text : {"atropos('.|.')", "atropos('')", "atropos('.|.x')", "atropos('.|..', last=[2,1])",
                           "atropos('G|..', last=[1,2])", "atropos('G|..', last=[1])",
                           "atropos('G|..', last=[10^30,1])", "atropos(0)", "atropos(23)"})
    EXPECT_THROW(game(text), Error) << text;
}

}  // namespace
}  // namespace lastmove::test
