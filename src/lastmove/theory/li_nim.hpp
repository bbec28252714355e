// Li's theorem (1978): in Nim for n players under the podium rule, the mover ranks last exactly when every binary
// column of the heaps holds a multiple of n ones.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lastmove/support/integer.hpp"

namespace lastmove {

class BinaryColumns {
 public:
  BinaryColumns(std::span<const Integer> heaps, int players);

  /// Whether the mover ranks last.
  bool balanced() const;

  /// The smaller size, if there is one, to which this one of the heaps can be cut to balance the columns.
  std::optional<Integer> balancing_size(const Integer& heap) const;

 private:
  int players_;
  std::vector<int> remainders_;
};

}  // namespace lastmove
