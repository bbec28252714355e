#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

std::string random_opening(Dice& dice) {
  std::string code = dice.pick<std::string>({"0.", "0.", "4.", "8."});
  for (int digits = dice.between(1, 3); digits > 0; --digits) code += "0123456789ABCDEF"[dice.between(0, 15)];
  const std::string amounts = fmt::format("[{},{}]", dice.between(1, 4), dice.between(1, 7));
  return dice.pick<std::string>({"octal('" + code + "', ", "octal('" + code + "', ", "subtraction(" + amounts + ", ",
                                 "subtraction('primes', ", "kayles(", "dawson_kayles(", "grundy("});
}

TEST(TakeAndBreakGames, AgreeWithMinimax) {
  Dice dice(30);
  for (int round = 0; round < 120; ++round) {
    const Game position = game(
        fmt::format("{}{},{})", random_opening(dice), dice.between(0, 9), dice.between(0, 1) * dice.between(1, 4)));
    for (const Convention convention : both_conventions) Referee(convention).check(position);
  }
}

TEST(TakeAndBreakGames, ListTheirMovesAsTheRulesSay) {
  const auto results = [](const char* text) {
    Budget budget;
    std::vector<std::string> found;
    for (const NamedMove& move : legal_moves({game(text)}, budget).moves) found.push_back(move.result);
    return found;
  };
  EXPECT_THAT(results("grundy(6)"), testing::ElementsAre("grundy(1,5)", "grundy(2,4)"));
  EXPECT_THAT(results("dawson_kayles(4,2)"),
              testing::UnorderedElementsAre("dawson_kayles(2,2)", "dawson_kayles(2,2)", "dawson_kayles(1,1,2)",
                                            "dawson_kayles(4,0)"));
  EXPECT_THAT(results("octal('4.9', 4)"),
              testing::ElementsAre(R"(octal("4.9", 1,3))", R"(octal("4.9", 2,2))", R"(octal("4.9", 1,1,1))"));
}

// Past the period, moves are found without trying them all.
TEST(TakeAndBreakGames, FindEveryWinningMoveFarIntoThePeriod) {
  for (const char* text : {"kayles(700,13)", "dawson_kayles(901)", "octal('0.137', 555,2)", "octal('4.7', 300,1)",
                           "octal('0.B', 150)", "octal('0.9B', 131,2)"}) {
    const Game position = game(text);
    Budget budget;
    std::vector<std::string> expected;
    for (const Game::Move& move : position.move_list(either_player)) {
      if (position.after(move).nimber(NormalPlay{}, budget).value().value == 0) expected.push_back(position.name(move));
    }
    EXPECT_THAT(names_of(solved({position, Convention::normal, {}, true}).winning_moves),
                testing::UnorderedElementsAreArray(expected))
        << text;
  }
}

TEST(TakeAndBreakGames, SolveHeapsOfAThousandDigits) {
  for (const char* text :
       {"kayles(10^1000,7^1100,3)", "octal('0.137', 10^1000+2) + nim(1)", "subtraction([2,5,7], 10^1000+3)"}) {
    const Solution solution = solved({game(text)});
    ASSERT_EQ(solution.winning_moves.size(), 1U) << text;
    EXPECT_THAT(solution.method, testing::HasSubstr("proved period"));
    EXPECT_EQ(solved({game(solution.winning_moves[0].result)}).wins, false);
  }
  // Whoever is left one more than a multiple of 4 must take the last counter.
  EXPECT_EQ(solved({game("subtraction([1,2,3], 10^1000+1)"), Convention::misere}).wins, false);
  EXPECT_THAT(names_of(solved({game("subtraction([1,2,3], 10^1000)"), Convention::misere}).winning_moves),
              testing::ElementsAre("take 3 from heap 1"));
}

TEST(TakeAndBreakGames, ShareOneTableInASum) {
  Budget budget;
  solve({game("grundy(3000) + grundy(2000,2999) + grundy(17)")}, budget);
  EXPECT_EQ(budget.progress.nodes(), 3000U);
}

TEST(TakeAndBreakGames, RefuseAHeapThatNoMethodReachesAndSayWhatWouldWork) {
  const auto refusal = [](const char* words) { return testing::ThrowsMessage<Error>(testing::HasSubstr(words)); };
  EXPECT_THAT([] { solved({game("grundy(10^30)")}); }, refusal("may be at most 4,000,000,000"));
  EXPECT_THAT([] { valued({game("subtraction('primes', 10^8) + nim(3)")}); }, refusal("may be at most 10,000,000"));
  EXPECT_THAT([] { valued({game("grundy(10^9)")}); }, refusal("needs a limit of 2211MB"));
  for (const char* text : {"dawson_kayles(10^9)", "grundy(10^9)", "subtraction('primes', 10^9,10^9)",
                           "subtraction([1,2], 10^9) + cram(4,6)"}) {
    EXPECT_THAT([&] { solved({game(text), Convention::misere}); }, refusal("under normal play")) << text;
  }
  EXPECT_EQ(solved({game("grundy(10^30) + grundy(10^30)")}).wins, false);
}

}  // namespace
}  // namespace lastmove::test
