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

bool has_triangle_of_three_colours(const Atropos& rules, const Atropos::State& paint) {
  const auto differ = [&](Cell a, Cell b, Cell c) {
    const std::array letters{rules.letter_at(paint, a), rules.letter_at(paint, b), rules.letter_at(paint, c)};
    return std::is_permutation(letters.begin(), letters.end(), atropos::colour_letters.begin());
  };
  const std::vector<Cell> steps{{-1, -1}, {-1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}};
  for (const Cell circle : rules.circles->cells()) {
    for (std::size_t i = 0; i < 6; ++i) {
      if (differ(circle, circle + steps[i], circle + steps[i + 1])) return true;
    }
  }
  return false;
}

TEST(AtroposGame, EndsExactlyAtATriangleOfThreeColours) {
  Dice dice(121);
  for (int round = 0; round < 400; ++round) {
    const Atropos rules(round % 20 == 0 ? Atropos::largest_size : dice.between(1, 6));
    for (const Game& position : random_game({rules, rules.circles->start()}, dice))
      ASSERT_EQ(position.move_count(either_player) == 0, has_triangle_of_three_colours(rules, *position.as<Atropos>()))
          << position.text();
  }
}

TEST(AtroposGame, TheReducedKeyKeepsValuesAndWinningMoves) {
  Dice dice(120);
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    for (int round = 0; round < 150; ++round) {
      const Atropos rules(dice.between(3, 11));
      Atropos::State paint = rules.circles->start();
      // Painting out of turn, with one colour the likeliest, leaves open regions of every shape and few traps.
      for (int tries = 0; tries < 20'000 && paint.open.count() > 7; ++tries) {
        const AtroposMove move{dice.between(0, rules.size * (rules.size + 1) / 2 - 1),
                               dice.pick<std::size_t>({0, 0, 0, 1, 2})};
        if (paint.open.test(move.circle) && !rules.after(paint, move).has_ended) paint = rules.after(paint, move);
      }
      if (paint.open.count() <= 7) referee.check({rules, paint});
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
