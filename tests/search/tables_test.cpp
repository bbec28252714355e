#include <thread>

#include <gmock/gmock.h>

#include "lastmove/search/tables/bits_table.hpp"
#include "lastmove/search/tables/part_table.hpp"

namespace lastmove::test {
namespace {

TEST(ValueSet, NarrowsToOneValue) {
  ValueSet values;
  EXPECT_TRUE(values.allows(0) && values.allows(1000));
  values.remove(0);
  values.remove(2);
  values.remove(ValueSet::tracked);
  EXPECT_EQ(values.least(), 1U);
  EXPECT_TRUE(values.decides(2) && !values.decides(1) && values.allows(ValueSet::tracked));
  values.narrow(ValueSet::exactly(40));
  values.remove(3);
  EXPECT_TRUE(values.exact() && values.allows(40) && !values.allows(1));
  EXPECT_EQ(values.least(), 40U);
}

// Keys that differ only in their last word, or their last letters, catch a table that compares less than all.
struct BitsKeys {
  using Table = BitsTable<2>;
  static Bits<2> key(std::uint64_t number) { return {{7, number}}; }
};

struct TextKeys {
  using Table = BytesTable;
  static std::string key(std::uint64_t number) { return std::string(30, 'x') + std::to_string(number); }
};

template <class Keys>
class TableThreads : public testing::Test {
 protected:
  static ValueSet value_for(std::uint64_t number) { return ValueSet::exactly(static_cast<Nimber>(number % 2003)); }

  static void store(typename Keys::Table& table, std::uint64_t number, ValueSet values, std::uint64_t nodes = 1) {
    table.store(Keys::key(number), table.hash(Keys::key(number)), values, nodes);
  }

  static ValueSet find(const typename Keys::Table& table, std::uint64_t number) {
    return table.find(Keys::key(number), table.hash(Keys::key(number)));
  }

  /// Counts the keys that are found, and fails if one has a wrong value.
  static std::uint64_t hits(const typename Keys::Table& table, std::uint64_t first, std::uint64_t last) {
    std::uint64_t count = 0;
    for (std::uint64_t number = first; number < last; ++number) {
      const ValueSet found = find(table, number);
      if (found.bits() == 0) continue;
      EXPECT_EQ(found.bits(), value_for(number).bits());
      ++count;
    }
    return count;
  }
};

// Every length of key, so that each of its tables has some.
struct PartKeys {
  using Table = PartTable;
  static Key key(std::uint64_t number) { return Key(std::string(number % 3 * 16, 'x') + std::to_string(number)); }
};

using TableKinds = testing::Types<BitsKeys, TextKeys, PartKeys>;
TYPED_TEST_SUITE(TableThreads, TableKinds, );

TYPED_TEST(TableThreads, MergesWhatIsKnownOfAKey) {
  Budget budget;
  typename TypeParam::Table table(budget);
  for (const Nimber ruled_out : {0U, 2U}) {
    ValueSet values;
    values.remove(ruled_out);
    this->store(table, 1, values);
  }
  const ValueSet found = this->find(table, 1);
  EXPECT_TRUE(!found.allows(0) && found.allows(1) && !found.allows(2));
  EXPECT_EQ(this->find(table, 2).bits(), 0U);
}

TYPED_TEST(TableThreads, NeverMisreadsAValueTooLargeToKeep) {
  Budget budget;
  typename TypeParam::Table table(budget);
  this->store(table, 1, ValueSet::exactly(70'000));
  EXPECT_THAT(this->find(table, 1).bits(), testing::AnyOf(0U, ValueSet::exactly(70'000).bits()));
}

TYPED_TEST(TableThreads, GrowsAsNeededAndGivesItsMemoryBack) {
  Budget budget;
  {
    typename TypeParam::Table table(budget);
    EXPECT_LT(budget.memory.used(), 40'000U);
    for (std::uint64_t number = 0; number < 50'000; ++number) this->store(table, number, this->value_for(number));
    EXPECT_GT(this->hits(table, 0, 50'000), 48'000U);
    EXPECT_EQ(this->hits(table, 50'000, 60'000), 0U);
  }
  EXPECT_EQ(budget.memory.used(), 0U);
}

TYPED_TEST(TableThreads, KeepsCostlyEntriesWhenFull) {
  Budget budget({.memory = Limits::least_memory});
  typename TypeParam::Table table(budget);
  for (std::uint64_t number = 0; number < 150'000; ++number)
    this->store(table, number, this->value_for(number), number < 500 ? 10'000 : 1);
  EXPECT_LE(budget.memory.used(), budget.memory.for_caches());
  EXPECT_GT(this->hits(table, 0, 500), 450U);
  EXPECT_LT(this->hits(table, 0, 150'000), 140'000U);
}

TYPED_TEST(TableThreads, NoEntryTearsWhileThreadsWriteGrowAndEvict) {
  Budget budget({.memory = Limits::least_memory});
  typename TypeParam::Table table(budget);
  std::vector<std::thread> threads;
  std::atomic<std::uint64_t> found = 0;
  for (std::uint64_t thread = 0; thread < 4; ++thread) {
    threads.emplace_back([&, thread] {
      for (std::uint64_t number = thread; number < 120'000; number += 3) {
        this->store(table, number, this->value_for(number));
        found += this->hits(table, number, number + 3);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_GT(found, 100'000U);
}

}  // namespace
}  // namespace lastmove::test
