// The benchmark. On one thread with enough memory its node count is a signature: a change that is meant to leave the
// searches alone must leave that number alone.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lastmove/support/budget/budget.hpp"

namespace lastmove {

struct BenchRow {
  std::string question;
  std::string answer;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// One line of a table.
  std::string text() const;
};

struct BenchResult {
  std::vector<BenchRow> rows;
  BenchRow total{"total", ""};
  std::optional<Stop> stop;
};

/// The limits are for the whole run. `finished` hears each row as it ends.
BenchResult run_bench(const Limits& limits, const Watcher& watcher,
                      const std::function<void(const BenchRow&)>& finished);

}  // namespace lastmove
