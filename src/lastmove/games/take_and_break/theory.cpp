// The heaps are independent, so the values of single heaps say everything under normal play.
#include <algorithm>

#include <fmt/format.h>

#include "lastmove/games/take_and_break/take_and_break.hpp"
#include "lastmove/search/table_solver.hpp"
#include "lastmove/theory/heaps/sequence.hpp"

namespace lastmove {
namespace {

Integer largest_of(const Heaps& heaps) { return heaps.empty() ? 0 : *std::max_element(heaps.begin(), heaps.end()); }

auto with_nimbers(const TakeAndBreak::Kind& kind, Budget& budget, const auto& use) {
  return use(
      budget.tables.lock<HeapSequence>(kind.name + kind.parameter, kind.rule, HeapSequence::Values::nimbers, budget)
          .table);
}

std::string_view method_for(const HeapSequence& values, const Integer& heap) {
  return heap < values.values().size() ? "table of heaps" : "proved period";
}

/// Finds the moves in one heap that leave a given nimber.
class MoveFinder {
 public:
  MoveFinder(const TakeAndBreak& position, const HeapSequence& values, Budget& budget, TakeAndBreak::Visitor visit)
      : position_(position), values_(values), budget_(budget), visit_(visit) {}

  /// Returns false if the visitor did.
  bool visit_moves(std::size_t heap, HeapValue nimber) {
    move_.heap = heap;
    const Integer& size = position_.heaps[heap];
    const std::uint64_t stand_in = values_.stand_in(size);
    return position_.kind->rule.for_each_take(size, [&](const Integer& amount, Digit digit) {
      move_.taken = amount;
      for (int parts = 0; parts <= Digit::most_parts && !stopped_; ++parts) {
        if (digit.leaves(parts))
          divide(stand_in - amount.convert_to<std::uint64_t>(), static_cast<std::uint64_t>(parts), nimber);
      }
      return !stopped_;
    });
  }

 private:
  /// Makes up the total from this many more heaps, each no smaller than the last. Returns whether there is a way.
  bool divide(std::uint64_t total, std::uint64_t parts, HeapValue nimber) {
    if (++steps_ % (1U << 16U) == 0) budget_.check();
    if (parts <= 1) return (total == 0) == (parts == 0) && values_[total] == nimber && finish(total);
    const std::optional<Period>& period = values_.period();
    const std::uint64_t least = chosen_.empty() ? 1 : chosen_.back();
    // A way with a part past the first period gives another with a period moved from it to the largest part. So once a
    // whole period has none, there are no more.
    std::uint64_t barren_from = period ? std::max<std::uint64_t>(least, period->preperiod) : 0;
    bool found = false;
    for (std::uint64_t part = least; part * parts <= total && !stopped_; ++part) {
      if (period && part >= barren_from + period->period) break;
      chosen_.push_back(part);
      if (divide(total - part, parts - 1, nimber ^ values_[part])) {
        found = true;
        barren_from = std::max(barren_from, part + 1);
      }
      chosen_.pop_back();
    }
    return found;
  }

  bool finish(std::uint64_t last) {
    if (position_.kind->rule.unequal && last == chosen_.back()) return false;
    Integer largest = position_.heaps[move_.heap] - move_.taken;
    for (const std::uint64_t part : chosen_) largest -= part;
    move_.left.assign(chosen_.begin(), chosen_.end());
    if (last > 0) move_.left.push_back(largest);
    stopped_ = !position_.visit_each_way(move_, visit_);
    return true;
  }

  const TakeAndBreak& position_;
  const HeapSequence& values_;
  Budget& budget_;
  TakeAndBreak::Visitor visit_;
  TakeAndBreak::Move move_{};
  std::vector<std::uint64_t> chosen_;
  std::uint64_t steps_ = 0;
  bool stopped_ = false;
};

/// One heap that is never split is no sum, so even its misère values follow from those of smaller heaps.
class MisereTable {
 public:
  MisereTable(const TakeAndBreak& position, Convention /*convention*/, Budget& budget)
      : heap_(largest_of(position.heaps)), values_(position.kind->rule, HeapSequence::Values::misere, budget) {
    if (!values_.can_reach(heap_)) throw limit_error(values_.refusal(heap_));
    values_.reach(heap_);
  }

  std::string_view method() const { return method_for(values_, heap_); }
  Nimber value() const { return values_[values_.stand_in(heap_)]; }
  Nimber value_after(const TakeAndBreak::Move& move) const { return values_[values_.stand_in(heap_ - move.taken)]; }

 private:
  Integer heap_;
  HeapSequence values_;
};

}  // namespace

std::vector<Game> TakeAndBreak::parts() const {
  std::vector<Game> each;
  for (const Integer& heap : heaps) {
    if (heap > 0) each.emplace_back(TakeAndBreak{kind, {heap}});
  }
  return each;
}

std::optional<LoneHeap> TakeAndBreak::lone_heap() const {
  if (std::count_if(heaps.begin(), heaps.end(), [](const Integer& heap) { return heap > 0; }) > 1) return {};
  return LoneHeap{kind->rule, largest_of(heaps)};
}

std::optional<Proved<Integer>> TakeAndBreak::nimber(NormalPlay /*play*/, Budget& budget) const {
  return with_nimbers(*kind, budget, [&](HeapSequence& values) -> std::optional<Proved<Integer>> {
    const Integer largest = largest_of(heaps);
    if (!values.can_reach(largest)) return {};
    values.reach(largest);
    HeapValue sum = 0;
    for (const Integer& heap : heaps) sum ^= values[values.stand_in(heap)];
    return {{sum, method_for(values, largest)}};
  });
}

bool TakeAndBreak::moves_to(NormalPlay play, const Integer& nimber, Budget& budget, Visitor visit) const {
  const Integer change = nimber ^ this->nimber(play, budget).value().value;
  if (change == 0 || change > std::numeric_limits<HeapValue>::max()) return true;
  return with_nimbers(*kind, budget, [&](const HeapSequence& values) {
    MoveFinder finder(*this, values, budget, visit);
    // A heap is sure to have a move to each lower value, and may take long to show that it has none to a higher one.
    for (const bool lower : {true, false}) {
      for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        const HeapValue own = values[values.stand_in(heaps[heap])];
        const auto wanted = static_cast<HeapValue>(own ^ change.convert_to<HeapValue>());
        if ((wanted < own) == lower && !finder.visit_moves(heap, wanted)) return false;
      }
    }
    return true;
  });
}

std::unique_ptr<Solver> TakeAndBreak::solver(Convention convention, Budget& budget) const {
  if (convention == Convention::misere) {
    if (kind->rule.most_parts() > 1 || !lone_heap()) return nullptr;
    return std::make_unique<TableSolver<TakeAndBreak, MisereTable>>(*this, convention, budget);
  }
  if (nimber(NormalPlay{}, budget)) return nullptr;
  throw limit_error(
      with_nimbers(*kind, budget, [&](const HeapSequence& values) { return values.refusal(largest_of(heaps)); }));
}

Explanation TakeAndBreak::explain_value(NormalPlay play, Budget& budget) const {
  constexpr std::size_t longest_shown = 40;
  constexpr std::size_t in_a_row = 12;
  if (!lone_heap() || !nimber(play, budget)) return {};
  return with_nimbers(*kind, budget, [&](HeapSequence& values) -> Explanation {
    values.look_for_period();
    const Integer heap = largest_of(heaps);
    const std::optional<Period>& period = values.period();
    if (!period || heap < period->preperiod + period->period) return {};
    const std::size_t like =
        period->preperiod + ((heap - period->preperiod) % period->period).convert_to<std::size_t>();
    Step step{"period",
              fmt::format("Each heap's nimber is the mex of its options'. From heap {} on they repeat with period {}: "
                          "they do so for long enough that every later heap has the options of an earlier one. {} is "
                          "{} plus a multiple of {}, so its nimber is {}.",
                          period->preperiod, period->period, figure(heap), like, period->period, values[like])};
    for (std::size_t i = 0; i < period->period && period->period <= longest_shown; ++i) {
      auto& rows = step.table.rows;
      if (i % in_a_row == 0) rows.insert(rows.end(), {{"heap"}, {"nimber"}});
      rows.end()[-2].push_back(std::to_string(period->preperiod + i));
      rows.back().push_back(std::to_string(values[period->preperiod + i]));
      if (period->preperiod + i == like)
        step.table.marked.push_back({static_cast<int>(rows.size()) - 1, static_cast<int>(i % in_a_row) + 1});
    }
    return {step};
  });
}

}  // namespace lastmove
