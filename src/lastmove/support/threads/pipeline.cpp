#include "lastmove/support/threads/pipeline.hpp"

#include <atomic>
#include <thread>
#include <vector>

#include "lastmove/support/threads/helper_threads.hpp"

namespace lastmove {

bool run_pipeline(std::size_t count, int helpers, std::size_t ahead, FunctionRef<void(std::size_t)> prepare,
                  FunctionRef<bool(std::size_t)> finish) {
  std::atomic<std::size_t> claimed = 0;
  std::atomic<std::size_t> finished = 0;
  std::vector<std::atomic<bool>> prepared(count);
  const auto prepare_or_wait = [&] {
    std::size_t item = claimed;
    if (item == count || item > finished + ahead) {
      std::this_thread::yield();
    } else if (claimed.compare_exchange_strong(item, item + 1)) {
      prepare(item);
      prepared[item] = true;
    }
  };

  HelperThreads threads;
  threads.start(helpers, [&] {
    while (!threads.dismissed()) prepare_or_wait();
  });
  for (std::size_t item = 0; item < count; finished = ++item) {
    while (!prepared[item]) prepare_or_wait();
    if (!finish(item)) return false;
  }
  return true;
}

}  // namespace lastmove
