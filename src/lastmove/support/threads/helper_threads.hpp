#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "lastmove/support/function_ref.hpp"

namespace lastmove {

/// Threads that help the calling thread with one job. The job must return soon after `dismissed` turns true.
class HelperThreads {
 public:
  ~HelperThreads() { join(); }

  /// Starts up to `count` threads; fewer if the system has no more to give.
  void start(int count, const std::function<void()>& job);

  /// True once any thread has finished the job, or failed at it.
  bool dismissed() const { return dismissed_.load(std::memory_order_relaxed); }

  /// Does the calling thread's own work, which may start the others, and waits for them. Passes on any thread's
  /// failure.
  void lead(FunctionRef<void()> work);

  /// Dismisses the threads, waits for them, and returns the first exception that any of them threw.
  std::exception_ptr join();

 private:
  std::vector<std::thread> threads_;
  std::atomic<bool> dismissed_ = false;
  std::mutex mutex_;
  std::exception_ptr failure_;
};

}  // namespace lastmove
