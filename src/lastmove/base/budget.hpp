#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "lastmove/base/cupboard.hpp"
#include "lastmove/base/function_ref.hpp"

namespace lastmove {

class Checkpoint;
class Decoder;
class Encoder;

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// What a question may use.
struct Limits {
  static constexpr int most_threads = 1024;
  static constexpr std::size_t least_memory = 12 * megabyte;

  std::optional<double> seconds = {};
  std::size_t memory = 1024 * megabyte;  ///< For the whole process.
  int threads = 1;

  /// No time limit, every core, and half of the machine's memory.
  static Limits of_this_machine();

  /// For each of two budgets that are alive at once.
  Limits shared_by_two() const;
};

/// Throws an `Error` for limits that no work can run under.
void validate(const Limits& limits);

struct Progress {
  std::string task;
  double seconds;
  std::uint64_t nodes;
  std::size_t memory;
};

/// How a front end follows long work and ends it.
struct Watcher {
  const std::atomic<bool>* interrupt = nullptr;
  /// Called a few times a second once work has lasted a second, from any one thread at a time.
  std::function<void(const Progress&)> progress = {};
  /// Hears of a failure that the work survives.
  std::function<void(const std::string&)> warning = {};
};

/// Why work ended early. `size` means that a position has too many moves to search, or an answer too much text.
enum class Stop : std::uint8_t { time, memory, interrupt, size };

/// Unwinds a search whose budget is spent. The analysis catches it, and keeps what was proved.
struct Stopped : std::exception {
  explicit Stopped(Stop why) : reason(why) {}
  const char* what() const noexcept override { return "the budget is spent"; }
  Stop reason;
};

/// The time, memory and tables of one question, shared by all its threads.
class Budget {
 public:
  explicit Budget(Limits limits = {}, Watcher watcher = {});

  /// Throws `Stopped` if time is up or the user has interrupted. Long loops call it every few milliseconds.
  void check();
  void check_for_interrupt() const;

  /// Counts searched positions, and checks.
  void spend(std::uint64_t nodes);

  /// Names the work in hand, for progress reports.
  void set_task(std::string task);

  int threads() const { return limits_.threads; }
  double seconds() const;
  /// Infinite if there is no limit.
  double seconds_left() const;
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::size_t memory_used() const { return used_.load(std::memory_order_relaxed); }

  /// The most that tables and other caches may hold together.
  std::size_t cache_memory() const { return usable_ - usable_ / 8; }

  /// Calls `use` on an object that the whole question shares, such as a table that several parts of a sum need. The
  /// first call for a key makes it from the `arguments`. Threads take turns.
  template <class T, class... Arguments>
  decltype(auto) with_shared(const std::string& key, const auto& use, Arguments&&... arguments) {
    const std::lock_guard lock(shared_mutex_);
    return use(shared_.get<T>(key, std::forward<Arguments>(arguments)...));
  }

  /// For a series of questions, such as the moves of a game: from now on the latest search's table outlives it.
  void keep_tables() { keeps_tables_ = true; }
  bool keeps_tables() const { return keeps_tables_; }

  /// A table for a search. Searches that give the same `kind` must agree on what every key means, and since it names
  /// the table in checkpoints, so must every later release.
  template <class Table>
  std::shared_ptr<Table> table(const std::string& kind);

  bool has_checkpoint() const { return checkpoint_ != nullptr; }

 private:
  friend class Checkpoint;
  friend class Deadline;
  friend class Keeping;
  friend class Lease;

  Limits limits_;
  Watcher watcher_;
  std::size_t usable_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::size_t> used_ = 0;

  std::mutex progress_mutex_;
  std::string task_;
  std::atomic<double> next_report_ = 1;

  bool keeps_tables_ = false;
  std::string kept_name_;
  Checkpoint* checkpoint_ = nullptr;

  // Last, since the objects hold leases.
  std::shared_ptr<void> kept_;
  std::recursive_mutex shared_mutex_;
  Cupboard shared_;
};

/// Ties a table to the budget's checkpoint, if it has one. The table is loaded now, and saved for as long as this
/// lives.
///
/// It needs `save(Encoder&)` and `load(Decoder&)`. It is saved from within `Budget::check`, and must be sound at every
/// call of that. If it has `summarise(Encoder&)`, then only that is kept once its search has finished.
class Keeping {
 public:
  template <class Table>
  Keeping(Table& table, std::string name, Budget& budget) {
    if (!budget.has_checkpoint()) return;
    name_ = std::move(name);
    save_ = [&table](Encoder& out) { table.save(out); };
    if constexpr (requires(Encoder& out) { table.summarise(out); })
      summarise_ = [&table](Encoder& out) { table.summarise(out); };
    attach(*budget.checkpoint_, [&table](Decoder& in) { table.load(in); });
  }
  Keeping(const Keeping&) = delete;
  Keeping& operator=(const Keeping&) = delete;
  ~Keeping();

 private:
  friend class Checkpoint;

  void attach(Checkpoint& checkpoint, FunctionRef<void(Decoder&)> load);

  Checkpoint* checkpoint_ = nullptr;
  std::string name_;
  std::function<void(Encoder&)> save_;
  std::function<void(Encoder&)> summarise_;
  double start_ = 0;
};

template <class Table>
std::shared_ptr<Table> Budget::table(const std::string& kind) {
  struct Kept {
    Kept(const std::string& name, Budget& budget) : table(budget), keeping(table, name, budget) {}
    Table table;
    Keeping keeping;
  };
  const auto made = [&] {
    const auto kept = std::make_shared<Kept>(kind, *this);
    return std::shared_ptr<Table>(kept, &kept->table);
  };
  if (!keeps_tables_) return made();
  if (const std::string name = typeid(Table).name() + kind; name != kept_name_ || !kept_) {
    kept_.reset();
    kept_ = made();
    kept_name_ = name;
  }
  return std::static_pointer_cast<Table>(kept_);
}

/// Leaves a budget at most so many more seconds, for as long as it lives. It is made and destroyed between searches.
class Deadline {
 public:
  Deadline(Budget& budget, double seconds);
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;
  ~Deadline() { budget_.limits_.seconds = outer_; }

 private:
  Budget& budget_;
  std::optional<double> outer_;
};

/// A share of a budget's memory, given back on destruction.
class Lease {
 public:
  explicit Lease(Budget& budget) : budget_(&budget) {}
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { budget_->used_ -= bytes_; }

  std::size_t bytes() const { return bytes_; }

  /// For memory that the work cannot do without. Throws `Stopped` if there is none.
  void resize(std::size_t bytes);
  void grow(std::size_t bytes) { resize(bytes_ + bytes); }

  /// For caches, which leave some memory for the work itself.
  bool try_grow(std::size_t bytes);

  /// The most that `try_grow` would grant now.
  std::size_t room() const;

 private:
  bool take(std::size_t bytes, std::size_t ceiling);

  Budget* budget_;
  std::size_t bytes_ = 0;
};

}  // namespace lastmove
