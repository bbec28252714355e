// What the games played on a list of heaps have in common: their notation and their picture.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/picture.hpp"

namespace lastmove {

using Heaps = std::vector<Integer>;

/// Heaps in machine words, so small that no sum of them overflows.
using SmallHeaps = boost::container::small_vector<std::int64_t, 6>;

template <class Size>
bool is_small_heap(const Size& size) {
  return size >= 0 && size <= INT32_MAX;
}

/// The arguments from `first` on, or the list that stands for them. `what` names one in messages.
Heaps read_heaps(const Arguments& arguments, std::string_view what = "a heap", std::size_t first = 0);

/// "3,5,7".
std::string heaps_text(std::span<const Integer> heaps);

/// A numbered row for each heap.
Picture heaps_picture(std::span<const Integer> heaps, int first_number = 1);

/// Leaves `left` counters in one heap of that picture.
Gesture heap_gesture(std::span<const Integer> heaps, std::size_t heap, const Integer& left);

/// Leaves the heaps as `left`, with a click on each that gets smaller.
Gesture heaps_gesture(std::span<const Integer> heaps, std::span<const Integer> left);

}  // namespace lastmove
