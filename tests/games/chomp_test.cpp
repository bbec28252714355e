#include "lastmove/games/chomp/chomp.hpp"

#include "lastmove/games/chomp/numbering.hpp"
#include "lastmove/search/generic_solver.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

using chomp::Shape;

/// Every non-empty shape inside `outer`, in the order of rank.
std::vector<Shape> shapes_inside(const Shape& outer, const Shape& start = {}) {
  std::vector<Shape> shapes;
  if (start.size() == outer.size()) return shapes;
  for (int length = 1; length <= std::min(outer[start.size()], start.empty() ? outer[0] : start.back()); ++length) {
    Shape shape = start;
    shape.push_back(length);
    shapes.push_back(shape);
    for (const Shape& longer : shapes_inside(outer, shape)) shapes.push_back(longer);
  }
  return shapes;
}

/// Asks the dense solver itself, so that no theorem answers for it. Returns the method that it used last.
std::string_view check_dense_solver(const Shape& shape, Convention convention, Minimax& minimax,
                                    std::initializer_list<Nimber> targets, std::size_t room = megabyte) {
  const Game bar(Chomp(), shape);
  SCOPED_TRACE(bar.text());
  Budget budget;
  Lease hoard(budget.memory);
  hoard.grow(budget.memory.for_caches() - room);
  const auto solver = bar.tuned_solver(convention, budget);
  EXPECT_EQ(solver->value([](Nimber /*bound*/) {}), minimax.value(bar));
  const std::vector<Game::Move> moves = bar.move_list(either_player);
  for (const Nimber target : targets) {
    std::multiset<std::size_t> judged;
    solver->classify_moves(moves, target, [&](std::size_t i, bool has_target) {
      EXPECT_EQ(has_target, minimax.value(bar.after(moves[i])) == target) << bar.name(moves[i]) << " to " << target;
      judged.insert(i);
      return true;
    });
    EXPECT_EQ(judged.size(), moves.size());
    EXPECT_EQ(std::set(judged.begin(), judged.end()).size(), moves.size());
  }
  return solver->method();
}

TEST(ChompRanking, NumbersEveryShapeInOrder) {
  for (const Shape& outer : {Shape{4, 4, 4}, Shape{6, 3, 3, 1}, Shape{5}}) {
    const chomp::Ranking ranking(outer);
    std::size_t expected = 0;
    for (const Shape& shape : shapes_inside(outer)) EXPECT_EQ(ranking.rank(shape), ++expected);
    EXPECT_EQ(ranking.count(), expected + 1);
  }
}

TEST(ChompRanking, SaturatesRatherThanOverflows) {
  EXPECT_EQ(chomp::Ranking(Shape(10'000, 10'000)).count(), chomp::Ranking::too_many);
}

TEST(ChompSweep, AgreesWithMinimaxOnEverySmallBar) {
  for (const Convention convention : both_conventions) {
    Minimax minimax(convention);
    for (const Shape& shape : shapes_inside(Shape(5, 5))) check_dense_solver(shape, convention, minimax, {0, 1, 5});
  }
}

TEST(ChompSweep, AgreesWithMinimaxWhereOneSweepIsNotEnough) {
  for (const Convention convention : both_conventions) {
    Minimax minimax(convention);
    for (const Shape& shape :
         {Shape{130, 3, 2}, Shape{66, 64}, Shape{65, 63, 1}, Shape{65}, Shape{66}, chomp::transposed({70, 4, 2})}) {
      check_dense_solver(shape, convention, minimax, {0, 63, 64, 65});
    }
  }
}

TEST(ChompSweep, NarrowMarksAgreeWithMinimax) {
  for (const Convention convention : both_conventions) {
    Minimax minimax(convention);
    for (const Shape& shape : {Shape{16, 15, 9}, Shape{9, 8, 7, 7}, Shape{22, 14, 8}}) {
      // Room for one byte a union, and not for eight.
      const std::size_t room = chomp::Numbering<std::uint8_t>::bytes(chomp::Ranking(shape));
      EXPECT_EQ(check_dense_solver(shape, convention, minimax, {0, 7, 8, 17}, room), "dense table");
    }
  }
}

TEST(ChompSweep, TheSieveAgreesWithTheNimbersOfThreeLongRows) {
  for (const Shape& shape : {Shape{140, 100, 80}, Shape{100, 63, 63}, Shape{127, 126, 64}}) {
    const Game bar(Chomp(), shape);
    const Solution solution = solved({bar, Convention::normal, {}, true});
    EXPECT_EQ(solution.wins, valued({bar}).value != Integer(0));
    for (const NamedMove& move : solution.winning_moves)
      EXPECT_EQ(valued({game(move.result)}).value, Integer(0)) << move.result;
  }
}

TEST(ChompTheory, AgreesWithMinimaxOnEverySmallBar) {
  for (const Convention convention : both_conventions) {
    Referee referee(convention);
    for (const Shape& shape : shapes_inside({6, 6, 5, 4})) referee.check(Game(Chomp(), shape));
  }
}

TEST(ChompTheory, NamesTheWinnerBeforeAnyMoveIsKnown) {
  std::atomic<bool> interrupt = false;
  Budget budget({}, {.interrupt = &interrupt});
  const Solution solution = solve({game("chomp(40,57)")}, budget, [&](const Solution& so_far) {
    EXPECT_EQ(so_far.outcome, Outcome::next);
    interrupt = true;
  });
  EXPECT_EQ(solution.stop, Stop::interrupt);
  EXPECT_EQ(solution.outcome, Outcome::next);
  EXPECT_EQ(solution.method, "strategy stealing");
  EXPECT_THAT(solution.winning_moves, testing::IsEmpty());
}

TEST(ChompTheory, FindsTheMoveOnSquaresAndTwoRows) {
  EXPECT_THAT(names_of(solved({game("chomp(100,100)")}).winning_moves), testing::ElementsAre("bite b2"));
  EXPECT_THAT(names_of(solved({game("chomp(500,2)")}).winning_moves), testing::ElementsAre("bite b500"));
}

// From Kitatai's chomp-memoized-search.
TEST(ChompSweep, FindsBothWinningMovesOfEightByTen) {
  EXPECT_EQ(solved({game("chomp(8,10)"), Convention::normal, {}, true}).winning_moves.size(), 2U);
}

TEST(ChompSweep, GivesWayToTheSearchWhenMemoryIsShort) {
  Minimax minimax(Convention::normal);
  EXPECT_EQ(check_dense_solver({3, 3, 3}, Convention::normal, minimax, {0, 1}, 0), "nimber search");
}

}  // namespace
}  // namespace lastmove::test
