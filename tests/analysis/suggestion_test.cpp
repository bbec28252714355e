#include "lastmove/analysis/suggestion.hpp"

#include "lastmove/search/monte_carlo/generic_estimate.hpp"
#include "lastmove/search/monte_carlo/monte_carlo.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

TEST(Suggestions, AWinningMoveThatSearchFindsIsPlayedAndCalledProved) {
  for (const Convention convention : both_conventions) {
    Minimax minimax(convention);
    for (const char* text :
         {"hex(3, black='a1', white='b1')", "nim(3,4)", "cram(2,3)", "domineering(3,3)", "atropos(3)"}) {
      const std::set<std::string> winning = minimax.winning_moves(game(text), Player::left);
      const Suggestion suggestion =
          suggest({game(text), convention, Player::left}, {.seconds = winning.empty() ? 0.02 : 100});
      EXPECT_EQ(suggestion.proved, !winning.empty()) << text;
      EXPECT_EQ(winning.contains(suggestion.move.value().name), suggestion.proved) << text;
    }
  }
}

TEST(SuggestionThreads, AGuessIsLegalAndCalledUnproved) {
  for (const char* text : {"hex(19)", "cram(15,15)", "amazons('x.........|..........|..........|.........o')",
                           "atropos(12)", "nim(10^9, 10^9)"}) {
    const Game position = game(text);
    const Suggestion suggestion =
        suggest({position, convention_for(position, {}), Player::right}, {.seconds = 0.1, .threads = 2});
    EXPECT_FALSE(suggestion.proved) << text;
    EXPECT_EQ(suggestion.method, "Monte Carlo search");
    const auto is_another = [&](const Game::Move& move) { return position.name(move) != suggestion.move.value().name; };
    EXPECT_FALSE(position.moves(Player::right, is_another)) << text;
  }
}

TEST(Suggestions, KeepAWinWhoseBestScoreIsOutOfReach) {
  const Suggestion suggestion =
      suggest({game("candy_nim(1000,2000,3001)")}, {.seconds = 100, .memory = Limits::least_memory});
  EXPECT_EQ(suggestion.move.value().result, "candy_nim(1000,2000,1080)");
}

TEST(Suggestions, NeedASideAndAMove) {
  EXPECT_THROW(suggest({game("hex(3)")}, {}), Error);
  EXPECT_FALSE(suggest({game("hex(1, black='a1')"), Convention::normal, Player::right}, {}).move);
}

/// Takes 1 to 3 from a heap, and whoever takes the last wins.
struct Countdown {
  std::uint32_t heap;
  Player mover = Player::left;

  void list_moves(std::vector<std::uint32_t>& moves) const {
    for (std::uint32_t taken = 1; taken <= std::min(heap, 3U); ++taken) moves.push_back(taken);
  }
  void play(std::uint32_t taken) { *this = {heap - taken, opponent(mover)}; }
  Player finish(Random& random, Budget& /*budget*/) {
    while (heap > 0) play(1 + static_cast<std::uint32_t>(random_below(std::min(heap, 3U), random)));
    return opponent(mover);
  }
};

TEST(MonteCarlo, TheTreeConvergesOnTheWinningMove) {
  for (const std::uint32_t heap : {9U, 10U, 11U}) {
    Budget budget;
    const std::array moves{1U, 2U, 3U};
    MonteCarloTree<Countdown> tree({heap}, Player::left, moves, heap, budget);
    for (int round = 0; round < 20'000; ++round) tree.play_round();
    EXPECT_GT(tree.first_moves()[heap % 4 - 1].visits, 15'000);
  }
}

// Every playout after the one good move is won, and every other is lost, so a few rounds are enough.
TEST(MonteCarlo, ThePlainRulesGiveTheWinnerUnderBothConventions) {
  const Game position = game("nim(2)");
  const std::vector<Game::Move> moves = position.move_list(either_player);
  for (const Convention convention : both_conventions) {
    Estimate estimate{};
    for (int milliseconds = 10; estimate.playouts < 100; milliseconds *= 2) {
      Budget budget({.seconds = milliseconds / 1000.0});
      estimate = generic_estimate(position, convention, either_player, moves, 1, budget);
    }
    EXPECT_EQ(position.after(moves[estimate.move]).text(), convention == Convention::normal ? "nim(0)" : "nim(1)");
    EXPECT_EQ(estimate.chance, 1);
  }
}

}  // namespace
}  // namespace lastmove::test
