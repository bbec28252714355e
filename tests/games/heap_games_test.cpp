#include "lastmove/games/fibonacci_nim/fibonacci_nim.hpp"
#include "lastmove/games/moore/moore.hpp"
#include "lastmove/games/staircase/staircase.hpp"
#include "lastmove/games/wythoff/wythoff.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

/// Asks the tuned solver itself for the position's value and every option's.
void check_table(const Game& position, Convention convention, Minimax& minimax) {
  Budget budget;
  const auto solver = position.tuned_solver(convention, budget);
  EXPECT_EQ(solver->value([](Nimber /*bound*/) {}), minimax.value(position)) << position.text();
  for (const Game::Move& move : position.move_list(either_player)) {
    bool agrees = false;
    solver->classify_moves({&move, 1}, minimax.value(position.after(move)),
                           [&](std::size_t /*i*/, bool has) { return agrees = has; });
    EXPECT_TRUE(agrees) << position.text() << ": " << position.name(move);
  }
}

Integer random_number(Dice& dice, int words) {
  Integer number = 0;
  for (int word = 0; word < words; ++word) number = number << 64 | dice.word();
  return number;
}

TEST(SquareRoot, IsExactOnBothSidesOfASquare) {
  Dice dice(16);
  for (int round = 0; round < 300; ++round) {
    const Integer root = (random_number(dice, dice.between(1, 20)) >> dice.between(0, 63)) + 1;
    EXPECT_EQ(square_root(root * root), root);
    EXPECT_EQ(square_root(root * root - 1), root - 1);
  }
}

TEST(WythoffsGame, AgreesWithMinimax) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    for (int heaps = 0; heaps < 18 * 18; ++heaps) referee.check(Game(Wythoff(), {heaps % 18, heaps / 18}));
    Minimax minimax(convention);
    for (const char* text : {"wythoff(45,37)", "wythoff(3,200)", "wythoff(0,70)"})
      check_table(game(text), convention, minimax);
  }
}

TEST(FibonacciNimGame, AgreesWithMinimax) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    Minimax minimax(convention);
    for (int heap = 0; heap < 24; ++heap) {
      for (int limit = 0; limit <= heap; ++limit) referee.check(Game(FibonacciNim(), {heap, limit}));
    }
    for (const int heap : {1, 2, 55, 89, 90}) check_table(Game(FibonacciNim(), {heap, heap}), convention, minimax);
  }
}

TEST(FibonacciNimGame, HasTwoWinningMovesFromSeventeen) {
  EXPECT_THAT(names_of(solved({game("fibonacci_nim(17)"), Convention::normal, {}, true}).winning_moves),
              testing::ElementsAre("take 1", "take 4"));
}

TEST(MooresNim, HasEveryWayToCutUpToKHeaps) {
  EXPECT_EQ(game("moore(2,0,3,4, k=1)").move_count(either_player), 9U);
  EXPECT_EQ(game("moore(2,0,3,4, k=2)").move_count(either_player), 9U + 6 + 8 + 12);
  EXPECT_EQ(game("moore(2,0,3,4, k=5)").move_count(either_player), 3U * 4 * 5 - 1);
}

TEST(MooresNim, AgreesWithMinimax) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    Dice dice(17);
    for (int round = 0; round < 150; ++round) {
      Heaps heaps(static_cast<std::size_t>(dice.between(0, 6)));
      const Moore rules{{}, static_cast<std::size_t>(dice.between(1, 3))};
      for (Integer& heap : heaps) heap = dice.between(0, heaps.size() > 3 ? 2 : 5);
      referee.check({rules, heaps});
    }
  }
}

TEST(StaircaseNim, AgreesWithMinimax) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    for (int stairs = 0; stairs < 81; ++stairs)
      referee.check(Game(Staircase(), Heaps{1, stairs % 3, stairs / 3 % 3, stairs / 9 % 3, stairs / 27}));
  }
}

TEST(HugeHeaps, HaveAWinningMoveWithoutASearch) {
  Dice dice(18);
  const auto huge = [&] { return random_number(dice, 52); };
  for (const Convention convention : both_conventions) {
    for (int round = 0; round < 5; ++round) {
      std::vector<Game> positions{Game(Wythoff(), {huge(), huge()}), Game(FibonacciNim(), {huge() << 64, huge()}),
                                  Game(Moore{{}, 3}, {huge(), huge(), huge(), huge(), huge()})};
      if (convention == Convention::normal) positions.emplace_back(Staircase(), Heaps{huge(), huge(), huge(), huge()});
      for (const Game& position : positions) {
        Budget budget;
        const Solution solution = solve({position, convention}, budget);
        ASSERT_EQ(solution.winning_moves.size(), 1U);
        EXPECT_EQ(solve({game(solution.winning_moves[0].result), convention}, budget).wins, false);
        EXPECT_EQ(budget.progress.nodes(), 0U);
      }
    }
  }
}

TEST(HugeHeaps, HaveAMoveInASumWhereTheyAreNim) {
  for (const char* text :
       {"moore(50,50,50, k=3) + *", "moore(10^30,5, k=1) + *", "wythoff(10^30,0) + *", "wythoff(3,200000) + *"}) {
    EXPECT_EQ(solved({game(text)}).winning_moves.size(), 1U) << text;
  }
  EXPECT_EQ(solved({game("staircase(0,10^30)"), Convention::misere}).winning_moves.size(), 1U);
  Referee referee(Convention::normal);
  for (int heap = 0; heap < 9; ++heap) referee.check(game(fmt::format("moore(2,0,3,2, k=3) + *{}", heap)));
}

TEST(HugeHeaps, AreRefusedWhereOnlyATableWouldDo) {
  for (const char* text : {"wythoff(10^6,10^6)", "wythoff(1,10^30)", "fibonacci_nim(10^8)"}) {
    EXPECT_THAT([&] { valued({game(text)}); }, testing::ThrowsMessage<Error>(testing::HasSubstr("solve takes")))
        << text;
  }
  EXPECT_THROW(game("fibonacci_nim(10^10000)"), Error);
}

TEST(HugeHeaps, KeepOneWinningMoveWhereAllAreTooManyToTry) {
  const Solution solution = solved({game("moore(10^9,10^8,10^7, k=2)"), Convention::normal, {}, true});
  EXPECT_EQ(solution.stop, Stop::size);
  EXPECT_EQ(solution.winning_moves.size(), 1U);
}

}  // namespace
}  // namespace lastmove::test
