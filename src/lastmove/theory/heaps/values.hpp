#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "lastmove/support/budget/budget.hpp"

namespace lastmove {

using HeapValue = std::uint16_t;

/// The values of heaps 0, 1, 2, … in two bytes each. Growing it never holds two copies.
class HeapValues {
 public:
  /// This many entries before the first and after the last reserved may be read, so that vector loops need no tails.
  static constexpr std::size_t margin = 256;

  explicit HeapValues(Budget& budget) : lease_(budget.memory) { reserve(0); }
  ~HeapValues();

  std::size_t size() const { return size_; }
  const HeapValue* data() const { return block_ + margin; }
  std::span<const HeapValue> all() const { return {data(), size_}; }
  HeapValue operator[](std::size_t heap) const { return data()[heap]; }

  /// Throws `Stopped` if the budget has no room. It may move the values.
  void reserve(std::size_t count);

  /// There must be room. Throws `Stopped` if the value does not fit.
  void push_back(std::size_t value) {
    if (value > std::numeric_limits<HeapValue>::max()) throw Stopped(Stop::size);
    block_[margin + size_++] = static_cast<HeapValue>(value);
  }

 private:
  Lease lease_;
  HeapValue* block_ = nullptr;
  std::size_t size_ = 0;
  std::size_t entries_ = 0;  // with the margins
};

/// A way to compute the values of one kind of rule.
class HeapEngine {
 public:
  virtual ~HeapEngine() = default;

  /// Adds values until there are `count`, for which there is room. If it throws `Stopped`, those added are right. The
  /// first call may be given values that another engine found.
  virtual void extend(HeapValues& values, std::size_t count) = 0;

  /// A reckoning of the work so far, in processor cycles. Unlike the clock, it does not depend on the machine's speed.
  virtual double effort() const = 0;
};

}  // namespace lastmove
