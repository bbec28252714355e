#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace lastmove {

/// The questions that threads are working on, by hash. It only steers them apart, so a wrong answer costs time alone.
class BusySet {
 public:
  bool contains(std::uint64_t question) const {
    return marks_[question % size].load(std::memory_order_relaxed) == question;
  }
  void insert(std::uint64_t question) { marks_[question % size].store(question, std::memory_order_relaxed); }
  void erase(std::uint64_t question) {
    if (contains(question)) marks_[question % size].store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t size = 4096;
  std::array<std::atomic<std::uint64_t>, size> marks_{};
};

}  // namespace lastmove
