
#include "lastmove/search/generic_solver.hpp"
#include "support/agreement.hpp"
#include "support/packed.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

TEST(Packing, ReadsBackNumbersOfEveryLength) {
  std::vector<std::uint64_t> words;
  std::vector<Integer> integers;
  for (unsigned bits = 0; bits < 200; ++bits) {
    integers.insert(integers.end(), {(Integer(1) << bits) - 1, Integer(1) << bits, Integer(5) << bits});
    words.insert(words.end(), {(std::uint64_t{1} << bits % 64) - 1, ~std::uint64_t{0} >> bits % 64});
  }
  Packer out;
  Part::write(out, 70'000, Sides::both, [&] { out.write(std::array{integers, integers}); });
  out.write(words);

  Unpacker in(out.bytes());
  const Part part = Part::read(in);
  EXPECT_EQ(part.kind, 70'000U);
  EXPECT_EQ(part.sides, Sides::both);
  EXPECT_EQ(Unpacker(part.state).read<Heaps>(), integers);
  EXPECT_EQ(in.read<std::vector<std::uint64_t>>(), words);
  EXPECT_EQ(in.rest(), "");
}

TEST(Packing, HeapsKeepTheirOptionsPastAMachineWord) {
  for (const char* heap : {"2^31-1", "2^31", "2^63-1", "2^63", "2^64", "10^40"})
    expect_packed_options(game(fmt::format("fibonacci_nim({}, limit=3)", heap)));
}

Nimber solver_value(Solver& solver) {
  return solver.value([](Nimber /*bound*/) {});
}

TEST(DenseTable, AgreesWithTheSearchWhereNumbersAlsoGrow) {
  for (const Convention convention : both_conventions) {
    for (const char* text : {"moore(9,4,7, k=2)", "moore(3,5,2,4,0, k=3)", "staircase(0,1,2,7)", "pour(9,0,3)"}) {
      Budget budget;
      const auto dense = solver_for(game(text), convention, budget);
      EXPECT_EQ(solver_value(*dense), solver_value(*generic_solver(game(text), convention, budget))) << text;
      EXPECT_EQ(dense->method(), "dense table") << text;
    }
  }
}

TEST(DenseTable, GivesWayToTheSearchIfItOutgrowsTheMemory) {
  for (const Convention convention : both_conventions) {
    const Game position = game("pour(6,0,0,0,0,0,0,0,0)");
    Budget budget({.memory = Limits::least_memory});
    const auto solver = solver_for(position, convention, budget);
    EXPECT_EQ(solver->method(), "dense table");
    EXPECT_EQ(solver_value(*solver), Minimax(convention).value(position));
    EXPECT_NE(solver->method(), "dense table");
    Referee(convention).check(position, {.memory = Limits::least_memory});
  }
}

}  // namespace
}  // namespace lastmove::test
