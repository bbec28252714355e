// A checkpoint holds what a question's tables have learnt, and nothing of where its search stands. A search that starts
// again with those tables is soon back where it was, with any number of threads.
#pragma once

#include <thread>

#include "lastmove/base/budget.hpp"
#include "lastmove/base/checkpoint_file.hpp"
#include "lastmove/base/error.hpp"

namespace lastmove {

struct CheckpointOptions {
  std::string path;
  /// Seconds from the end of one save to the next. By default five minutes, or more if saving is slow.
  std::optional<double> interval = {};
};

/// While it lives, every `Keeping` of the budget is loaded from the file and saved to it.
class Checkpoint {
 public:
  /// `subject` names the question. Throws an `Error` if the file is damaged or about another, `std::system_error` if it
  /// cannot be written, and `Stopped` on an interrupt.
  Checkpoint(CheckpointOptions options, const std::string& subject, Budget& budget);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;

  /// Saves once more.
  ~Checkpoint();

 private:
  friend class Budget;
  friend class Keeping;

  using Blocks = std::vector<std::string>;

  void resume(const std::string& subject);
  void attach(Keeping& keeping, FunctionRef<void(Decoder&)> load);
  void detach(Keeping& keeping) noexcept;
  void save_if_due();
  /// A failure is only reported, since the work so far is worth going on with.
  void save_if_changed() noexcept;
  void save();
  void schedule(double seconds_to_save);
  Error damage_error() const;

  CheckpointOptions options_;
  Budget& budget_;
  /// The one thread that saves at intervals. It is the only one to change the tables that have no locks.
  std::thread::id saver_ = std::this_thread::get_id();
  double next_save_ = 0;
  std::uint64_t nodes_saved_ = 0;
  bool is_saved_ = true;
  /// While a table is half loaded, or if the file is refused.
  bool is_on_hold_ = false;

  // A section is in the first of these that has its name.
  std::map<std::string, Keeping*> live_;
  std::map<std::string, Blocks> ended_;
  std::optional<CheckpointReader> file_;
};

}  // namespace lastmove
