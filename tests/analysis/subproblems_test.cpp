#include "lastmove/analysis/subproblems.hpp"

#include "support/positions.hpp"

namespace lastmove::test {
namespace {

void check_subproblem(const Game& position, Player mover, Nimber heap, Subproblems& pieces, Minimax& minimax) {
  const auto is_lost = [&](const Game& alone, Player player) {
    return heap == 0 ? !minimax.wins(alone, player) : minimax.value(alone) == heap;
  };
  bool has_winning_move = false;
  for (const Game::Move& move : position.move_list(mover))
    has_winning_move = has_winning_move || is_lost(position.after(move), opponent(mover));
  bool has_winning_option = false;
  for (const Subproblems::Option& option : pieces.options(position, mover, heap, false)) {
    const bool wins = is_lost(game(option.position), opponent(mover));
    EXPECT_EQ(pieces.is_lost(game(option.position), opponent(mover), heap), wins) << option.position;
    has_winning_option = has_winning_option || wins;
  }
  EXPECT_EQ(has_winning_option, has_winning_move) << position.text();
}

TEST(Subproblems, AgreeWithMinimaxAllAlongRandomGames) {
  Dice dice(1);
  for (const char* text : {"cram(4,4)", "domineering(4,5)", "hex(3)", "hex(2,4)", "atropos(4)", "chomp(3,4)",
                           "cram(2,4) + kayles(4)", "-domineering(3,3)", "chalkboard([1,2,3,4,4,7,9], erase=2)"}) {
    for (const Convention convention : {Convention::normal, Convention::misere}) {
      SCOPED_TRACE(std::string(text) + " under " + std::string(name_of(convention)));
      const Game root = game(text);
      Minimax minimax(convention);
      Budget budget;
      Subproblems pieces(root, convention, budget);
      for (Nimber round = 0; round < 6; ++round) {
        Game position = root;
        for (Player mover = both_players[round % 2]; position.move_count(mover) > 0; mover = opponent(mover)) {
          check_subproblem(position, mover, root.traits().impartial ? round % 3 : 0, pieces, minimax);
          position = position.after(dice.pick(position.move_list(mover)));
        }
      }
    }
  }
}

}  // namespace
}  // namespace lastmove::test
