#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace lastmove {

/// Emscripten's library cannot make a span from two iterators.
auto span_between(auto first, auto last) {
  return std::span(std::to_address(first), static_cast<std::size_t>(last - first));
}

}  // namespace lastmove
