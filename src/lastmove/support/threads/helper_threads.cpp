#include "lastmove/support/threads/helper_threads.hpp"

#include <system_error>

namespace lastmove {

void HelperThreads::start(int count, const std::function<void()>& job) {
  const auto work = [this, job] {
    try {
      job();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
    dismissed_ = true;
  };
  try {
    for (int started = 0; started < count; ++started) threads_.emplace_back(work);
  } catch (const std::system_error&) {
    return;  // The caller can do the whole job alone.
  }
}

void HelperThreads::lead(FunctionRef<void()> work) {
  try {
    work();
  } catch (...) {
    join();
    throw;
  }
  if (const std::exception_ptr failure = join()) std::rethrow_exception(failure);
}

std::exception_ptr HelperThreads::join() {
  dismissed_ = true;
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
  return failure_;
}

}  // namespace lastmove
