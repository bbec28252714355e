#include "lastmove/base/budget.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "lastmove/base/checkpoint.hpp"
#include "lastmove/base/error.hpp"
#include "lastmove/base/machine.hpp"

namespace lastmove {
namespace {

// What no lease counts: about 7MB of code, libraries and stacks, and the holes that the allocator leaves.
constexpr std::size_t process_overhead = 10 * megabyte;
constexpr double seconds_between_reports = 0.2;

}  // namespace

void validate(const Limits& limits) {
  if (limits.seconds && !(*limits.seconds > 0)) throw input_error("the time must be more than 0 seconds");
  if (limits.threads < 1) throw input_error("the number of threads must be at least 1");
  if (limits.threads > Limits::most_threads) {
    throw limit_error(fmt::format("the number of threads must be at most {}", Limits::most_threads));
  }
  if (limits.memory < Limits::least_memory) {
    throw limit_error(fmt::format("the memory must be at least {}MB", Limits::least_memory / megabyte));
  }
}

Limits Limits::of_this_machine() {
  return {.memory = std::max(machine_memory() / 2, least_memory), .threads = std::min(machine_cores(), most_threads)};
}

Limits Limits::shared_by_two() const {
  validate(*this);
  return {seconds, std::max((memory + process_overhead) / 2, least_memory), threads};
}

Budget::Budget(Limits limits, Watcher watcher)
    : limits_(limits), watcher_(std::move(watcher)), usable_(limits.memory - process_overhead) {
  validate(limits);
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Budget::seconds_left() const {
  return limits_.seconds.value_or(std::numeric_limits<double>::infinity()) - seconds();
}

void Budget::check_for_interrupt() const {
  if (watcher_.interrupt != nullptr && *watcher_.interrupt) throw Stopped(Stop::interrupt);
}

void Budget::check() {
  check_for_interrupt();
  if (checkpoint_ != nullptr) checkpoint_->save_if_due();
  const double now = seconds();
  if (limits_.seconds && now >= *limits_.seconds) throw Stopped(Stop::time);
  if (!watcher_.progress || now < next_report_) return;
  if (const std::unique_lock lock(progress_mutex_, std::try_to_lock); lock) {
    next_report_ = now + seconds_between_reports;
    watcher_.progress({task_, now, nodes(), memory_used()});
  }
}

void Budget::spend(std::uint64_t nodes) {
  nodes_.fetch_add(nodes, std::memory_order_relaxed);
  check();
}

void Budget::set_task(std::string task) {
  const std::lock_guard lock(progress_mutex_);
  task_ = std::move(task);
}

Deadline::Deadline(Budget& budget, double seconds) : budget_(budget), outer_(budget.limits_.seconds) {
  const double end = budget.seconds() + seconds;
  budget.limits_.seconds = std::min(end, outer_.value_or(end));
}

bool Lease::take(std::size_t bytes, std::size_t ceiling) {
  std::size_t used = budget_->used_;
  do {
    if (used > ceiling || bytes > ceiling - used) return false;
  } while (!budget_->used_.compare_exchange_weak(used, used + bytes));
  bytes_ += bytes;
  return true;
}

void Lease::resize(std::size_t bytes) {
  if (bytes <= bytes_) {
    budget_->used_ -= std::exchange(bytes_, bytes) - bytes;
  } else if (!take(bytes - bytes_, budget_->usable_)) {
    throw Stopped(Stop::memory);
  }
}

bool Lease::try_grow(std::size_t bytes) { return take(bytes, budget_->cache_memory()); }

std::size_t Lease::room() const {
  return budget_->cache_memory() - std::min(budget_->cache_memory(), budget_->memory_used());
}

}  // namespace lastmove
