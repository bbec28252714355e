#pragma once

#include <limits>

#include "lastmove/support/budget/budget.hpp"

namespace lastmove::misere {

/// Bounds an attempt that may never end, by a count of small steps. Unlike a time, that is the same on every machine.
class Effort {
 public:
  /// About a second's worth.
  static constexpr std::uint64_t second = 500'000'000;

  explicit Effort(Budget& budget, std::uint64_t steps = std::numeric_limits<std::uint64_t>::max())
      : budget_(budget), left_(steps) {}

  /// Throws `Stopped`, for `size` if the steps have run out.
  void spend(std::uint64_t steps) {
    if (steps > left_) throw Stopped(Stop::size);
    left_ -= steps;
    unchecked_ += steps;
    if (unchecked_ < second / 5000) return;
    unchecked_ = 0;
    budget_.check();
  }

 private:
  Budget& budget_;
  std::uint64_t left_;
  std::uint64_t unchecked_ = 0;
};

}  // namespace lastmove::misere
