#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/generic_solver.hpp"
#include "lastmove/search/nimber/expansion.hpp"
#include "lastmove/search/tables/part_table.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

template <bool Adds>
struct EmptySpace {
  using Part = int;
  using Table = PartTable;
  static constexpr bool nimbers_add = Adds;
  Key key(Part part);
  ValueSet known(Part part);
  int difficulty(Part part);
};

template <class S>
concept CanSplit = requires(Expansion<S> out) { out.add(1); } || requires(Expansion<S> out) { out.add_nimber(1); };

static_assert(CanSplit<EmptySpace<true>> && !CanSplit<EmptySpace<false>>,
              "splitting under misère play must not compile");

struct WithoutParts : PackedRules<int, int> {
  static Facets facets() { return {}; }
  static std::string key() { return "idle"; }
  static Traits traits(int /*state*/) { return {.impartial = true}; }
  static bool moves(int /*state*/, Player /*player*/, const auto& /*visit*/) { return true; }
  static int after(int state, int /*move*/) { return state; }
  static std::string name(int /*state*/, int /*move*/) { return "wait"; }
  static std::string text(int /*state*/) { return "idle"; }
};

struct WellSpelt : WithoutParts {
  static void parts(int state, auto& out) { out.add(state); }
};

struct Misspelt : WithoutParts {
  static void prats(int state, auto& out) { out.add(state); }
};

static_assert(Ruleset<WellSpelt> && !Ruleset<Misspelt>, "a misspelt member must not compile");

/// A random impartial game with no structure to use: each node has arcs to earlier ones.
struct RandomGraph : PackedRules<std::size_t, std::size_t> {
  std::shared_ptr<const std::vector<std::set<Move>>> arcs;

  static Game make(Dice& dice, int nodes, int most_arcs, int reach) {
    std::vector<std::set<Move>> arcs(1);
    for (int from = 1; from < nodes; ++from) {
      arcs.emplace_back();
      for (int count = dice.between(1, most_arcs); count > 0; --count)
        arcs.back().insert(static_cast<Move>(dice.between(std::max(0, from - reach), from - 1)));
    }
    return {RandomGraph{{}, std::make_shared<const std::vector<std::set<Move>>>(arcs)}, arcs.size() - 1};
  }

  static Facets facets() { return {}; }
  static std::string key() { return "random"; }
  static Traits traits(State /*node*/) { return {.impartial = true}; }
  bool moves(State node, Player /*player*/, const auto& visit) const {
    return std::all_of((*arcs)[node].begin(), (*arcs)[node].end(), visit);
  }
  static State after(State /*node*/, Move to) { return to; }
  static void parts(State node, auto& out) { out.add(node); }
  static std::string name(State /*node*/, Move to) { return std::to_string(to); }
  static std::string text(State node) { return std::to_string(node); }
};

TEST(Search, AgreesWithMinimaxOnRandomGames) {
  Dice dice(9);
  for (int round = 0; round < 40; ++round) {
    const Game graph = RandomGraph::make(dice, 80, dice.between(2, 120), 80);
    for (const Convention convention : both_conventions) Referee(convention).check(graph);
  }
}

TEST(Search, FindsValuesPastThoseThatItTracks) {
  for (const int size : {10, 11, 12, 70}) {
    for (const Convention convention : both_conventions)
      EXPECT_EQ(valued({Game(Plain(), star(size)), convention}).value, Integer(size));
  }
}

TEST(Search, IsNotLimitedByTheStack) {
  const Game chain = game("takeaway(200001, left=1, right=1)");
  EXPECT_EQ(valued({chain}).value, Integer(1));
  EXPECT_EQ(solved({chain, Convention::misere}).wins, false);
}

TEST(Search, ReportsAPathTooLongForTheMemory) {
  const Valuation valuation = valued({game("takeaway(1000000, left=1, right=1)")}, {.memory = Limits::least_memory});
  EXPECT_EQ(valuation.stop, Stop::memory);
  EXPECT_FALSE(valuation.value);
}

TEST(Search, CountsLongKeysAgainstTheMemory) {
  std::string stalk;
  for (int edge = 0; edge < 3000; ++edge) stalk += "BR"[edge % 2];
  const Limits limits{.memory = Limits::least_memory};
  EXPECT_EQ(valued({game("impartial(hackenbush('" + stalk + "'))")}, limits).stop, Stop::memory);
  EXPECT_EQ(valued({game("moore(10^9999,10^9999,5,7, k=2)")}, limits).stop, Stop::size);
}

TEST(Search, GivesAllItsMemoryBack) {
  Budget budget;
  EXPECT_FALSE(solve({game("cram(3,5) + chomp(3,3) + nim(2,2)")}, budget).stop);
  EXPECT_FALSE(solve({game("clobber('xox|oxo') + nim(2,2)"), Convention::misere}, budget).stop);
  EXPECT_GT(budget.progress.nodes(), 0U);
  EXPECT_EQ(budget.memory.used(), 0U);
}

TEST(Threads, AgreeWithMinimaxOnRandomGames) {
  Dice dice(10);
  for (int round = 0; round < 3; ++round) {
    const Game graph = RandomGraph::make(dice, 3000, 8, 300);
    for (const Convention convention : both_conventions) Referee(convention).check(graph, {.threads = 2 + round});
  }
}

TEST(Threads, AgreeWithMinimaxOnSumsWithLittleMemory) {
  const Limits limits{.memory = Limits::least_memory, .threads = 3};
  Referee(Convention::misere).check(game("cram(3,4) + chomp(3,3) + nim(3)"), limits);
  Referee(Convention::normal).check(game("takeaway(25, left=3, right=4) + cram(2,4) - takeaway(12, right=5)"), limits);
}

// Each of these has a search whose threads need a table that its caller is using too.
TEST(Threads, NeverWaitForATableThatTheirCallerHolds) {
  for (const char* text : {"{cram(4,5) + kayles(9)} + 1/2", "kayles(10^6) + {{cram(4,5) + kayles(9)}|}"}) {
    const Solution threaded = solved({game(text)}, {.threads = 2});
    EXPECT_EQ(threaded.outcome, solved({game(text)}).outcome.value()) << text;
  }
}

TEST(Threads, StopWhenInterruptedOrOutOfTime) {
  const std::atomic<bool> interrupt = true;
  Budget interrupted({.threads = 3}, {.interrupt = &interrupt});
  EXPECT_EQ(value({game("cram(9,9)")}, interrupted).stop, Stop::interrupt);
  EXPECT_EQ(valued({game("cram(9,9)")}, {.seconds = 0.3, .threads = 3}).stop, Stop::time);
  EXPECT_EQ(solved({game("cram(7,7) + nim(2)"), Convention::misere}, {.seconds = 0.3, .threads = 3}).stop, Stop::time);
}

}  // namespace
}  // namespace lastmove::test
