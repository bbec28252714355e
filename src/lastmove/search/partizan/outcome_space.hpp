// Partizan sums under normal play, as a space for the search. Left is always to move, so a position is negated after
// each move. Its key is
//
//     | the number of values | their ids, in order | the large parts, in order |
#pragma once

#include <boost/container/small_vector.hpp>

#include "lastmove/search/partizan/term_cache.hpp"
#include "lastmove/search/tables/part_table.hpp"

namespace lastmove {

/// A part that has no value yet.
struct LargePart {
  Part part;
  Outlook outlook;

  Totals totals() const;
};

/// The bytes of its large parts lie elsewhere.
struct SplitSum {
  boost::container::small_vector<LargePart, 4> large;
  Terms values;
};

/// Whether Left wins moving first, and the pass that says so.
struct Verdict {
  bool wins;
  Pass pass;
};

class OutcomeSpace {
 public:
  struct Part : Key {
    ValueSet known = {};
    int difficulty = 0;
  };
  using Table = PartTable;
  static constexpr bool nimbers_add = false;

  OutcomeSpace(SharedDatabase& database, Passes passes, Budget& budget)
      : database_(database), passes_(passes), rules_(budget), terms_(database, passes, budget) {}

  PartRules& rules() { return rules_; }
  TermCache& terms() { return terms_; }

  /// As a value if it can have one; or it cancels its negative.
  void add(SplitSum& sum, lastmove::Part part);

  std::optional<Verdict> verdict(const Totals& totals) const {
    if (passes_.has(Pass::bounds)) {
      if (totals.value.left_wins_first()) return {{true, Pass::bounds}};
      if (totals.value.is_at_most(0)) return {{false, Pass::bounds}};
    }
    if (passes_.has(Pass::weights)) {
      if (totals.weight.left_wins_first()) return {{true, Pass::weights}};
      if (totals.weight.is_at_most(-2 * ValueBounds::one)) return {{false, Pass::weights}};
    }
    return {};
  }

  /// The lower it is, the sooner the move that left this position should be tried.
  int difficulty(const Totals& totals) const;

  /// Puts the sum in order first.
  Key key_of(SplitSum& sum);
  static void for_each_term(std::string_view key, const auto& visit_value, const auto& visit_large) {
    Unpacker in(key);
    for (std::uint64_t left = in.number(); left > 0; --left) visit_value(in.read<std::uint32_t>());
    for_each_part(in.rest(), visit_large);
  }

  // For the search.
  static void enter(const Key& key, auto& out) { out.option(Part{key}); }
  void options(const Part& position, auto& out) {
    expand(position, [&](const Part& option) { return out.option(option); });
  }
  static const Key& key(const Part& position) { return position; }
  static ValueSet known(const Part& position) { return position.known; }
  static int difficulty(const Part& position) { return position.difficulty; }
  /// The first move usually wins, so threads part only once it has failed.
  static int detour(std::size_t failed_options) { return failed_options == 0 ? 0 : 40 * Outlook::up; }

 private:
  using Visitor = FunctionRef<bool(const Part&)>;

  void expand(const Key& position, Visitor visit);
  bool move_in_values(Visitor visit);
  bool move_in_large_parts(Visitor visit);
  bool offer(Visitor visit);

  SharedDatabase& database_;
  Passes passes_;
  PartRules rules_;
  TermCache terms_;
  Packer keys_;
  /// The position that is being expanded, negated; and one of its options.
  Key bytes_;
  SplitSum position_;
  SplitSum option_;
  std::uint64_t uncounted_options_ = 0;
};

}  // namespace lastmove
