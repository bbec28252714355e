// Marking splits one store at a time. That needs no planes of the past, and its cost does not grow with the values.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "lastmove/support/spans.hpp"
#include "lastmove/theory/heaps/values.hpp"

namespace lastmove::octal {

/// A byte for each of a few consecutive totals: 1 if a split of that total has some value. The flags for all values fit
/// the nearest cache.
using Flags = std::uint64_t;
constexpr std::size_t flagged_totals = sizeof(Flags);

/// Flags the splits of the totals from `first` into one of the `parts`, which rise, and a rest, which must be known.
inline void flag_splits(const HeapValue* values, std::span<const std::uint32_t> parts, std::ptrdiff_t first,
                        Flags* by_value) {
  auto* bytes = reinterpret_cast<std::uint8_t*>(by_value);
  const auto flag_from = [&](std::ptrdiff_t column, std::ptrdiff_t part) {
    const std::ptrdiff_t own = values[part];
    for (; column < std::ptrdiff_t{flagged_totals}; ++column) {
      bytes[(values[first - part + column] ^ own) * std::ptrdiff_t{flagged_totals} + column] = 1;
    }
  };
  const auto too_large = std::lower_bound(parts.begin(), parts.end(), first);
  for (const std::uint32_t part : span_between(parts.begin(), too_large))
    flag_from(0, static_cast<std::ptrdiff_t>(part));
  for (auto part = too_large; part != parts.end(); ++part) {
    const auto size = static_cast<std::ptrdiff_t>(*part);
    if (size >= first + std::ptrdiff_t{flagged_totals}) break;
    flag_from(size - first + 1, size);
  }
}

}  // namespace lastmove::octal
