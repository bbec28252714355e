#pragma once

#include <cstddef>
#include <random>
#include <utility>
#include <vector>

namespace lastmove {

using Random = std::mt19937_64;

// These are the same with every standard library.

inline std::size_t random_below(std::size_t count, Random& random) {
  return static_cast<std::size_t>((random() >> 32U) * count >> 32U);
}

template <class T>
void shuffle(std::vector<T>& items, Random& random) {
  for (std::size_t count = items.size(); count > 1; --count)
    std::swap(items[count - 1], items[random_below(count, random)]);
}

}  // namespace lastmove
