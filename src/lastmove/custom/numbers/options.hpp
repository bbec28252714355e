// Running a game's lines: the options of a position, many at a time.
#pragma once

#include <boost/container/small_vector.hpp>

#include "lastmove/custom/numbers/lanes.hpp"
#include "lastmove/custom/numbers/program.hpp"

namespace lastmove::number_rules {

struct Summand {
  Call call;
  bool is_negated;
};

/// A sum.
using Option = boost::container::small_vector<Summand, 2>;

/// Some turns of one line, a lane for each. It lasts only for the call that gives it.
struct Batch {
  const Line& line;
  Number count;
  /// Null, or 0 in the lanes where the condition fails.
  const Number* mask;
  /// Those of all the terms, in order. Only an array may have negative ones.
  std::span<const Lanes> arguments;
  /// Across a row of positions: the one that the first lane belongs to.
  Number offset;

  bool is_move(Number lane) const {
    return (mask == nullptr || mask[lane] != 0) &&
           std::all_of(arguments.begin(), arguments.end(), [&](const Lanes& each) { return each[lane] >= 0; });
  }
  Option option(Number lane) const;
};

/// For one thread. Its members throw an `Error` for a fault in a formula.
class OptionFinder {
 public:
  using Visitor = FunctionRef<bool(const Batch&)>;

  /// Without a budget, one position may take only a moment.
  explicit OptionFinder(const Program& program, Budget* budget = nullptr)
      : program_(program), budget_(budget), evaluator_(budget != nullptr) {}

  /// The line that ends play here, if any. One that names a winner comes first.
  const Ending* ending_of(const Call& position);

  /// The options from one line, as if play had not ended. Returns false if the visitor did.
  bool batches(const Call& position, const Line& line, Visitor visit);

  /// All of a player's, with any repeats.
  bool options(const Call& position, Player player, FunctionRef<bool(const Option&)> visit);

  /// A row is so many positions from `first` on, in which one argument counts up. These return false on a fault, which
  /// may be no real one. The line must be short.
  bool batches_across(const Call& first, std::size_t axis, Number count, const Line& line, Visitor visit);
  bool holds_across(const Call& first, std::size_t axis, Number count, const Formula& condition,
                    FunctionRef<void(Lanes)> visit);

  /// Hears of about so many nanoseconds, and checks the budget now and then.
  void count_work(std::uint64_t work);

 private:
  void enter(const Call& position, const Line* line);
  Number value_of(const Formula& formula);
  bool run_loop(std::size_t depth, Visitor visit);
  bool run_lanes(std::size_t variable, Lanes values, Number count, Visitor visit);
  bool run_loop_across(std::size_t depth, Number count, Visitor visit);
  /// Nothing on a fault.
  std::optional<bool> run_turns(Number count, std::size_t kept, Visitor visit);
  [[noreturn]] void report_fault() const;

  const Program& program_;
  Budget* budget_;
  Evaluator evaluator_;
  const Call* position_ = nullptr;
  const Line* line_ = nullptr;
  boost::container::small_vector<Lanes, 8> arguments_;
  std::uint64_t work_ = 0;
};

}  // namespace lastmove::number_rules
