#include "lastmove/games/chalkboard/chalkboard.hpp"

#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

Game random_board(Dice& dice, int most_numbers, int most_erased) {
  // Few kinds make the repeats that the theorems must allow for, and shifting makes numbers of several words.
  const int kinds = dice.pick<int>({1, 2, 3, 7});
  const int shift = dice.pick<int>({0, 0, 63});
  std::vector<Integer> numbers(static_cast<std::size_t>(dice.between(0, most_numbers)));
  for (Integer& number : numbers) number = Integer(dice.between(0, 2) == 0 ? dice.between(0, kinds) : kinds) << shift;
  return {Chalkboard{{},
                     static_cast<Chalkboard::Op>(std::max(dice.between(-2, 2), 0)),
                     static_cast<std::size_t>(dice.between(1, most_erased))},
          chalkboard::Numbers(numbers)};
}

TEST(ChalkboardGame, AgreesWithMinimaxInEveryVariant) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    Dice dice(40);
    for (int round = 0; round < 400; ++round) referee.check(random_board(dice, 8, 4));
  }
}

TEST(ChalkboardGame, TheoremsAgreeWithTheSearchOnLongerBoards) {
  Dice dice(41);
  for (int round = 0; round < 600; ++round) {
    const Game board = random_board(dice, 24, 6);
    for (const Convention convention : both_conventions) {
      const auto verdict = board.verdict(convention, either_player);
      if (!verdict || board.move_count(either_player, 1) == 0) continue;
      const auto wins = [&](const Game& position) {
        Budget budget;
        return position.tuned_solver(convention, budget)->value([](Nimber /*bound*/) {}) != 0;
      };
      ASSERT_EQ(verdict->value, wins(board)) << board.text();
      EXPECT_TRUE(!verdict->value || !wins(board.after(chalkboard::winning_move(board.get<Chalkboard>(),
                                                                                *board.as<Chalkboard>(), convention))))
          << board.text();
    }
  }
}

TEST(ChalkboardGame, IsWonWithAnEvenCountOrAnXorOfZero) {
  for (const auto& [list, wins] :
       {std::pair{"[5]", false}, {"[0]", true}, {"[1,1,2]", false}, {"[0,1]", true}, {"[1,2,3]", true}}) {
    const Game position = game(fmt::format("chalkboard({})", list));
    EXPECT_EQ(solved({position, convention_for(position, {})}).wins, wins) << list;
  }
}

TEST(ChalkboardGame, SolvesLongBoards) {
  const auto board = [](int count, int kinds, const char* options) {
    std::string text = "chalkboard([";
    for (int i = 0; i < count; ++i) text += std::to_string(i % kinds + 1) + ",";
    return game(text + "]" + options + ")");
  };
  for (const Game& position : {board(200'000, 999, ""), board(151, 3, ", erase=4")}) {
    const Solution solution = solved({position, Convention::misere});
    ASSERT_TRUE(solution.wins);
    for (const NamedMove& move : solution.winning_moves)
      EXPECT_EQ(solved({game(move.result), Convention::misere}).wins, false);
    EXPECT_EQ(solution.winning_moves.size(), *solution.wins ? 1U : 0U);
  }
  EXPECT_THAT([&] { valued({board(100, 100, "")}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("64 different")));
}

}  // namespace
}  // namespace lastmove::test
