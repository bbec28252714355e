#include <gmock/gmock.h>

#include "lastmove/theory/heaps/engines.hpp"
#include "lastmove/theory/heaps/octal/kernels.hpp"
#include "lastmove/theory/heaps/sequence.hpp"
#include "support/minimax.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

using Values = std::vector<HeapValue>;

HeapRule rule_of(const std::string& position) { return game(position).lone_heap().value().rule; }
HeapRule code_rule(const std::string& code) {
  return rule_of(code == "grundy" ? "grundy(1)" : "octal('" + code + "', 1)");
}

std::string random_code(Dice& dice, int highest_digit, int longest) {
  std::string code = dice.between(0, 3) == 0 ? "4." : "0.";
  for (int digits = dice.between(1, longest); digits > 0; --digits)
    code += "0123456789ABCDEF"[dice.between(0, highest_digit)];
  return code;
}

/// The mex of every move, one at a time.
Values plain_values(const HeapRule& rule, std::size_t count) {
  Values values;
  for (std::size_t heap = 0; heap < count; ++heap) {
    std::vector<std::uint8_t> seen(
        std::bit_ceil(std::size_t{heap == 0 ? 1U : 2U * *std::max_element(values.begin(), values.end()) + 2}));
    rule.for_each_take(heap, [&](const Integer& amount, Digit digit) {
      const std::size_t total = heap - amount.convert_to<std::size_t>();
      if (digit.leaves(total == 0 ? 0 : 1)) seen[values[total]] = 1;
      for (std::size_t a = 1; digit.leaves(2) && 2 * a + (rule.unequal ? 1 : 0) <= total; ++a)
        seen[values[a] ^ values[total - a]] = 1;
      for (std::size_t a = 1; digit.leaves(3) && a < total; ++a) {
        for (std::size_t b = a; a + 2 * b <= total; ++b) seen[values[a] ^ values[b] ^ values[total - a - b]] = 1;
      }
      return true;
    });
    values.push_back(static_cast<HeapValue>(std::find(seen.begin(), seen.end(), 0) - seen.begin()));
  }
  return values;
}

Values engine_values(const HeapRule& rule, std::size_t count, const Limits& limits = {}) {
  Budget budget(limits);
  HeapSequence sequence(rule, HeapSequence::Values::nimbers, budget);
  sequence.reach(count - 1);
  Values values;
  for (std::size_t heap = 0; heap < count; ++heap) values.push_back(sequence[heap]);
  return values;
}

void expect_same(const Values& given, const Values& expected, const std::string& name) {
  EXPECT_EQ(std::mismatch(given.begin(), given.end(), expected.begin()).first - given.begin(), expected.size()) << name;
}

bool has_period(const Values& values, std::size_t from, std::size_t period) {
  const std::span tail = std::span(values).subspan(from + period);
  return std::equal(tail.begin(), tail.end(), &values[from]);
}

TEST(HeapEngines, ThePlainValuesAreThoseOfMinimax) {
  Dice dice(20);
  for (int round = 0; round < 40; ++round) {
    const std::string code = random_code(dice, 15, 3);
    Minimax minimax(Convention::normal);
    EXPECT_EQ(plain_values(code_rule(code), 11)[10], minimax.value(game("octal('" + code + "', 10)"))) << code;
  }
}

TEST(HeapEngines, AgreeWithThePlainMexOnRandomOctalCodes) {
  Dice dice(21);
  for (int round = 0; round < 40; ++round) {
    const std::string code = random_code(dice, 7, 4);
    expect_same(engine_values(code_rule(code), 4000), plain_values(code_rule(code), 4000), code);
  }
}

// Few rare heaps, with and without the heap's parity; many; several totals; values past a window; amounts far apart.
TEST(HeapEngines, AgreeWithThePlainMexOnEveryKindOfSequenceOnAnyThreadsAndMemory) {
  const std::string far_apart = "0.054" + std::string(198, '0') + "4";
  for (const std::string& code :
       std::vector<std::string>{"0.6", "0.104", "0.106", "0.354", "0.007", "0.376", "grundy", far_apart}) {
    const HeapRule rule = code_rule(code);
    const Values expected = plain_values(rule, 24'000);
    expect_same(engine_values(rule, expected.size()), expected, code);
    expect_same(engine_values(rule, expected.size(), {.memory = Limits::least_memory, .threads = 3}), expected, code);
  }
}

TEST(HeapEngines, AgreeWithThePlainMexOnDenseGamesOnThreads) {
  for (const char* code : {"0.007", "0.126", "0.0067"}) {
    const Values expected = plain_values(code_rule(code), 6000);
    expect_same(engine_values(code_rule(code), expected.size(), {.threads = 4}), expected, code);
  }
}

TEST(HeapEngines, MarkRareHeapsThatAreOutOfReach) {
  for (const char* code : {"0.6", "0.161", "0.104", "grundy"}) {
    const Values expected = engine_values(code_rule(code), 60'000);
    Budget budget({.memory = Limits::least_memory});
    Lease taken(budget.memory);
    taken.grow(taken.room() - 400'000);
    HeapSequence sequence(code_rule(code), HeapSequence::Values::nimbers, budget);
    sequence.reach(expected.size() - 1);
    expect_same({sequence.values().begin(), sequence.values().end()}, expected, code);
  }
}

TEST(HeapEngines, AgreeWithThePlainMexOnHexadecimalCodes) {
  Dice dice(22);
  for (int round = 0; round < 60; ++round) {
    const std::string code = random_code(dice, 15, 3).replace(0, 1, 1, dice.pick<char>({'0', '0', '4', '8', 'C'}));
    expect_same(engine_values(code_rule(code), 250), plain_values(code_rule(code), 250), code);
  }
}

TEST(HeapEngines, AgreeWithThePlainMexOnSubtractionSets) {
  Dice dice(23);
  std::vector<std::string> sets{"'squares'", "'primes'", "'fibonacci'", "'powers-of-2'", "[]"};
  while (sets.size() < 40) {
    std::string set = "[";
    for (int amount = 1, runs = dice.between(1, 4); runs > 0; --runs) {
      amount += dice.between(0, 30);
      for (int length = dice.pick<int>({1, 1, 2, 7, 300}); length > 0; --length) set += std::to_string(amount++) + ",";
    }
    sets.push_back(set + "]");
  }
  for (const std::string& set : sets) {
    const HeapRule rule = rule_of("subtraction(" + set + ", 1)");
    expect_same(engine_values(rule, 2000), plain_values(rule, 2000), set);
  }
}

TEST(HeapEngines, SubtractPrimesAsTheirListDoesOnceValuesAreCommon) {
  constexpr int last = 20'000;
  const HeapRule primes = rule_of("subtraction('primes', 1)");
  HeapRule listed;
  primes.for_each_take(last, [&](const Integer& amount, Digit digit) {
    listed.takes.push_back({amount.convert_to<std::uint64_t>(), digit});
    return true;
  });
  for (const HeapValue ended : {HeapValue{0}, HeapValue{1}}) {
    const auto values_of = [&](const HeapRule& rule) {
      Budget budget;
      HeapValues values(budget);
      values.reserve(last);
      subtraction_engine(rule, ended, budget)->extend(values, last);
      return Values(values.all().begin(), values.all().end());
    };
    expect_same(values_of(primes), values_of(listed), "primes");
  }
}

TEST(HeapEngines, EndlessSetsHaveTheirMembers) {
  const auto amounts = [](const std::string& set, int heap) {
    std::vector<Integer> found;
    rule_of("subtraction('" + set + "', 1)").for_each_take(heap, [&](const Integer& amount, Digit /*digit*/) {
      return found.emplace_back(amount) > 0;
    });
    return found;
  };
  EXPECT_THAT(amounts("squares", 25), testing::ElementsAre(1, 4, 9, 16, 25));
  EXPECT_THAT(amounts("fibonacci", 20), testing::ElementsAre(1, 2, 3, 5, 8, 13));
  EXPECT_THAT(amounts("powers-of-2", 16), testing::ElementsAre(1, 2, 4, 8, 16));
  EXPECT_THAT(amounts("primes", 13), testing::ElementsAre(2, 3, 5, 7, 11, 13));
  EXPECT_EQ(amounts("primes", 100'000).size(), 9592U);
}

TEST(HeapEngines, KeepRightValuesWhenTheTimeRunsOut) {
  Budget budget({.seconds = 0.02, .threads = 2});
  HeapSequence sequence(code_rule("0.6"), HeapSequence::Values::nimbers, budget);
  EXPECT_THROW(sequence.reach(100'000'000), Stopped);
  const Values kept(sequence.values().begin(), sequence.values().end());
  expect_same(kept, engine_values(code_rule("0.6"), kept.size()), "0.6");
}

TEST(OctalKernels, FindAndSieveSplitsWithEveryInstructionSet) {
  Dice dice(24);
  for (const octal::Kernels& kernels : octal::available_kernels()) {
    for (int round = 0; round < 60; ++round) {
      const int highest = dice.pick<int>({15, 1023, 65535});
      Budget budget;
      HeapValues values(budget);
      const auto total = static_cast<std::size_t>(dice.between(2, 12'000));
      values.reserve(total);
      while (values.size() < total) values.push_back(static_cast<std::size_t>(dice.between(0, highest)));
      const std::size_t from = 1 + dice.word() % (total / 2);
      const std::size_t to = from + dice.word() % (total / 2 + 2 - from);
      const auto sum = [&](std::size_t part) { return static_cast<HeapValue>(values[part] ^ values[total - part]); };

      const HeapValue wanted = sum(1 + dice.word() % (total - 1));
      std::size_t first = from;
      while (first < to && sum(first) != wanted) ++first;
      EXPECT_EQ(kernels.find_split(values.data(), total, from, to, wanted), first);

      if (kernels.sieve_splits == nullptr) continue;
      octal::Window open{(wanted - std::min<std::size_t>(wanted, dice.word() % 240)) / 8 * 8};
      for (std::uint8_t& byte : open.bits) byte = static_cast<std::uint8_t>(dice.word());
      octal::Window expected = open;
      for (std::size_t part = from; part < to; ++part) {
        if (expected.spans(sum(part))) expected.erase(sum(part));
      }
      kernels.sieve_splits(values.data(), octal::SieveBytes(values.all(), total), total, from, to, open);
      EXPECT_EQ(open.bits, expected.bits);
    }
  }
}

TEST(OctalKernels, RunProgramsWithEveryInstructionSet) {
  Dice dice(25);
  std::vector<std::uint8_t> past(4 * octal::tile);
  for (std::uint8_t& byte : past)
    byte = static_cast<std::uint8_t>(dice.between(0, 3) == 0 ? 1 << dice.between(0, 7) : 0);
  octal::Program program;
  std::vector<std::uint8_t> expected(2 * octal::tile);
  for (std::uint32_t i = 0; i < 16; ++i) {
    const std::uint32_t flip = i / 2;
    const std::size_t target = i % 2;
    const auto offset = static_cast<std::size_t>(program.offsets.emplace_back(dice.between(0, 500)));
    program.runs[flip].push_back({i % 2, 7, i, i + 1});
    for (std::size_t column = 0; column < octal::tile; ++column) {
      if (const std::uint8_t byte = past[7 + offset + column]; byte != 0) {
        expected[target * octal::tile + column] |=
            static_cast<std::uint8_t>(1U << (static_cast<unsigned>(std::countr_zero(byte)) ^ flip));
      }
    }
  }
  for (const octal::Kernels& kernels : octal::available_kernels()) {
    std::vector<std::uint8_t> marks(expected.size());
    kernels.run_program(program, past.data(), marks.data(), 2);
    EXPECT_EQ(marks, expected);
  }
}

TEST(Periods, OneProvedFromAnyPrefixHoldsLaterAndIsMinimal) {
  Dice dice(26);
  int proved = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string code = random_code(dice, dice.pick<int>({3, 7, 15}), 3);
    const HeapRule rule = code_rule(code);
    const Values values = plain_values(rule, 160);
    for (std::size_t known = 0; known <= 80; ++known) {
      const auto period = proved_period(rule, std::span(values).first(known));
      if (!period) continue;
      ++proved;
      ASSERT_TRUE(has_period(values, period->preperiod, period->period)) << code << " from " << known;
      EXPECT_TRUE(period->preperiod == 0 || !has_period(values, period->preperiod - 1, period->period)) << code;
      for (std::size_t shorter = 1; shorter < period->period; ++shorter)
        EXPECT_FALSE(has_period(values, 80, shorter)) << code;

      const Residues losing = losing_residues(values, *period);
      for (std::size_t heap = losing.from; heap < values.size(); ++heap) {
        ASSERT_EQ(values[heap] == 0,
                  std::count(losing.remainders.begin(), losing.remainders.end(), heap % losing.modulus) == 1)
            << code;
      }
    }
  }
  EXPECT_GT(proved, 3000);
}

// Kayles' preperiod and period are Guy and Smith's; 2 × (71 + 12) + 2 values prove them.
TEST(Periods, AreProvedAsSoonAsTheTheoremAllows) {
  const HeapRule kayles = code_rule("0.77");
  EXPECT_EQ(proved_period(kayles, plain_values(kayles, 168)), Period(71, 12, true));
  EXPECT_EQ(proved_period(kayles, plain_values(kayles, 167)), std::nullopt);
}

TEST(Periods, AreOnlyObservedWithoutATheorem) {
  const HeapRule powers = rule_of("subtraction('powers-of-2', 1)");
  EXPECT_EQ(proved_period(powers, plain_values(powers, 100)), std::nullopt);
  EXPECT_EQ(observed_period(plain_values(powers, 100)), Period(0, 3, false));
  EXPECT_EQ(observed_period(plain_values(code_rule("grundy"), 2000)), std::nullopt);
}

// From Flammenkamp's tables of octal games.
TEST(Periods, EndTheComputation) {
  Budget budget;
  HeapSequence sequence(code_rule("0.127"), HeapSequence::Values::nimbers, budget);
  ASSERT_TRUE(sequence.can_reach(pow(Integer(10), 1000)));
  EXPECT_EQ(sequence.period(), Period(46578, 4, true));
  EXPECT_LT(sequence.values().size(), 110'000U);
}

}  // namespace
}  // namespace lastmove::test
