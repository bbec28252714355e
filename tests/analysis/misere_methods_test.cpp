#include "lastmove/analysis/impartial/heap_sums.hpp"
#include "lastmove/analysis/impartial/tame_sums.hpp"
#include "lastmove/search/sum/misere_forms.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

TEST(MisereMethods, EachAgreesWithMinimax) {
  Referee referee(Convention::misere);
  Dice dice(140);
  std::set<std::string> methods;
  for (int round = 0; round < 120; ++round) {
    const std::vector<std::string> names{
        "kayles(",   "kayles(1,", "subtraction([1,3,4], 2,", "subtraction('squares', ", "nim(", "octal('0.123', 3,",
        "grundy(5,", "cram(1,"};
    const std::string first = dice.pick(names);
    const std::string second = dice.between(0, 1) == 0 ? first : dice.pick(names);
    const int size = dice.between(1, 7);
    const Game position = game(fmt::format("{}{}) + {}{})", first, size, second, dice.between(1, 7)));
    referee.check(position);
    methods.insert(solved({position, Convention::misere}).method);
  }
  EXPECT_THAT(methods, testing::IsSupersetOf({"genus", "misère quotient", "misère search"}));
}

TEST(MisereMethods, SubtractionGamesAreTameAsFergusonSays) {
  Dice dice(141);
  for (int round = 0; round < 200; ++round) {
    const Game position = game(fmt::format("subtraction([{},{},{}], {})", dice.between(1, 3), dice.between(4, 6),
                                           dice.between(7, 11), dice.between(0, 40)));
    Budget budget;
    MisereForms store(budget);
    misere::Effort effort(budget);
    EXPECT_EQ(tame_sum(position, budget).value().genus_text(),
              store.forms.genus(store.form_of(position, effort)).text())
        << position.text();
  }
}

TEST(MisereMethods, TheQuotientAndTheFormGiveOneGenus) {
  Dice dice(142);
  for (int round = 0; round < 40; ++round) {
    const Game position =
        game(fmt::format("kayles({},{}) + *{}", dice.between(1, 14), dice.between(1, 6), dice.between(0, 3)));
    Budget budget;
    MisereForms store(budget);
    misere::Effort effort(budget);
    misere::Genus genus{0, values_by_quotient(position, budget).value()};
    genus.trim();
    EXPECT_EQ(genus.values, store.forms.genus(store.form_of(position, effort)).values) << position.text();
  }
}

TEST(MisereMethods, KaylesHasAWinningMoveAtAnySize) {
  Dice dice(143);
  for (int round = 0; round < 20; ++round) {
    std::string rows = "kayles(10^29";
    for (int row = dice.between(0, 50); row > 0; --row) rows += fmt::format(",10^30+{}", dice.between(0, 99));
    const Solution solution = solved({game(fmt::format("{}) + nim({})", rows, round % 3)), Convention::misere});
    EXPECT_EQ(solution.method, "misère quotient");
    ASSERT_EQ(solution.winning_moves.size(), solution.wins.value() ? 1U : 0U);
    for (const NamedMove& move : solution.winning_moves)
      EXPECT_EQ(solved({game(move.result), Convention::misere}).wins, false);
  }
}

TEST(MisereMethods, AValueOutOfReachStillHasItsWinner) {
  const Valuation valuation = valued({game("kayles(10^30+7)"), Convention::misere});
  EXPECT_EQ(valuation.outcome, Outcome::next);
  EXPECT_EQ(valuation.stop, Stop::size);
}

TEST(MisereMethods, EveryWinningMovePastThePeriodIsListed) {
  const Game position = game("kayles(400,7)");
  std::vector<std::string> expected;
  Budget budget;
  for (const Game::Move& move : position.move_list(either_player)) {
    if (solve({.position = position.after(move), .convention = Convention::misere, .winner_only = true}, budget).wins ==
        false)
      expected.push_back(position.name(move));
  }
  EXPECT_GT(expected.size(), 10U);
  EXPECT_THAT(names_of(solved({position, Convention::misere, {}, true}).winning_moves),
              testing::UnorderedElementsAreArray(expected));
}

TEST(MisereMethods, CompareGamesInEverySum) {
  const auto relation = [](const char* first, const char* second) {
    Budget budget;
    return compare({game(first), Convention::misere}, game(second), budget).relation;
  };
  EXPECT_EQ(relation("* + *", "0"), "=");
  EXPECT_EQ(relation("*2 + *2", "0"), "||");
  EXPECT_EQ(relation("*2 + *2", "{*2,*3}"), "=");
  EXPECT_EQ(relation("{*2,*3}", "{*2}"), "||");
  EXPECT_EQ(relation("kayles(3) + cram(9,9)", "cram(9,9) + nim(3)"), "=");
  EXPECT_EQ(relation("nim(10^30, 1)", "nim(10^30+1)"), "=");
  EXPECT_EQ(relation("nim(10^30)", "nim(10^30+2)"), "||");
  EXPECT_THROW(relation("domineering(2,2)", "0"), Error);
  EXPECT_THROW(relation("nim(5000,5000)", "nim(6000,6000)"), Error);
  EXPECT_THROW(game("{1,*}"), Error);
}

// The values are those that Lemoine and Viennot published.
TEST(MisereThreads, CramHasThePublishedValuesWithSmallOrLargeRegionsReplaced) {
  for (const std::size_t memory : {32 * megabyte, 1024 * megabyte}) {
    Budget budget({.memory = memory, .threads = 3});
    const Game board = game(memory > 32 * megabyte ? "cram(4,9)" : "cram(5,7)");
    EXPECT_EQ(board.tuned_solver(Convention::misere, budget)->value([](Nimber /*bound*/) {}), 1U);
  }
}

}  // namespace
}  // namespace lastmove::test
