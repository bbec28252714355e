#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <utility>

#include "lastmove/support/budget/stop.hpp"

namespace lastmove {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// The memory that one question's threads may use together. They take it through leases.
class MemoryAccount {
 public:
  explicit MemoryAccount(std::size_t bytes) : limit_(bytes) {}

  std::size_t used() const { return used_.load(std::memory_order_relaxed); }
  /// The most that tables and other caches may hold together, so that a full table leaves room for the search's path.
  std::size_t for_caches() const { return limit_ - limit_ / 8; }

 private:
  friend class Lease;

  std::size_t limit_;
  std::atomic<std::size_t> used_ = 0;
};

/// A share of the memory, given back on destruction.
class Lease {
 public:
  explicit Lease(MemoryAccount& account) : account_(account) {}
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { account_.used_ -= bytes_; }

  std::size_t bytes() const { return bytes_; }

  /// For memory that the work cannot do without. Throws `Stopped` if there is none.
  void resize(std::size_t bytes) {
    if (bytes < bytes_) account_.used_ -= std::exchange(bytes_, bytes) - bytes;
    if (bytes > bytes_ && !take(bytes - bytes_, account_.limit_)) throw Stopped(Stop::memory);
  }
  void grow(std::size_t bytes) { resize(bytes_ + bytes); }

  /// For caches, which leave some memory for the work itself.
  bool try_grow(std::size_t bytes) { return take(bytes, account_.for_caches()); }
  /// The most that `try_grow` would grant now.
  std::size_t room() const { return account_.for_caches() - std::min(account_.for_caches(), account_.used()); }

 private:
  bool take(std::size_t bytes, std::size_t ceiling) {
    std::size_t used = account_.used_;
    do {
      if (used > ceiling || bytes > ceiling - used) return false;
    } while (!account_.used_.compare_exchange_weak(used, used + bytes));
    bytes_ += bytes;
    return true;
  }

  MemoryAccount& account_;
  std::size_t bytes_ = 0;
};

}  // namespace lastmove
