#pragma once

#include <vector>

#include "lastmove/search/tables/key.hpp"
#include "lastmove/search/tables/value_set.hpp"

namespace lastmove {

/// One thread's memory of the parts that it has just met. Neighbouring positions break into the same parts, and this
/// finds their values with no cache miss. Only parts of a few words are cheap enough to gain.
template <class Part>
struct RecentValues {
  static constexpr std::size_t bytes = 0;
  static ValueSet find(const Part& /*part*/) { return {}; }
  static void store(const Part& /*part*/, ValueSet /*values*/) {}
};

template <std::size_t Words>
class RecentValues<Bits<Words>> {
  struct Entry {
    Bits<Words> part;
    ValueSet values;
  };

  static constexpr unsigned index_bits = 12;

 public:
  static constexpr std::size_t bytes = sizeof(Entry) << index_bits;

  ValueSet find(Bits<Words> part) const {
    const Entry& entry = entries_[index_of(part)];
    return entry.part == part ? entry.values : ValueSet();
  }

  void store(Bits<Words> part, ValueSet values) { entries_[index_of(part)] = {part, values}; }

 private:
  static std::size_t index_of(Bits<Words> part) {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : part.words) mixed = (mixed + word) * 0x9E3779B97F4A7C15U;
    return mixed >> (64 - index_bits);
  }

  std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << index_bits);
};

template <>
class RecentValues<Key> : RecentValues<Bits<2>> {
  using Narrow = RecentValues<Bits<2>>;

 public:
  using Narrow::bytes;

  ValueSet find(const Key& key) const { return key.is_narrow() ? Narrow::find(key.words<2>()) : ValueSet(); }
  void store(const Key& key, ValueSet values) {
    if (key.is_narrow()) Narrow::store(key.words<2>(), values);
  }
};

}  // namespace lastmove
