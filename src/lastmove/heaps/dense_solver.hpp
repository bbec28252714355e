// The values of a game of a few small integers, in an array with an entry for each tuple. Such a game has few
// positions and many moves, and nearly every position matters. So nothing is pruned, and an option costs one load.
//
// An entry is filled only when it is wanted, after its options, so the moves may go in any direction. If one leaves the
// array, that side is doubled and the work starts again.
#pragma once

#include "lastmove/heaps/heaps.hpp"
#include "lastmove/search/generic_solver.hpp"
#include "lastmove/search/sum/sum_table.hpp"
#include "lastmove/support/budget/checkpoint.hpp"
#include "lastmove/support/budget/pages.hpp"

namespace lastmove {

template <class R>
class DenseSolver final : public Solver {
 public:
  DenseSolver(Game position, Convention convention, Budget& budget)
      : position_(std::move(position)), convention_(convention), budget_(budget), lease_(budget.memory) {
    for (const std::int64_t size : in_order(position_)) sides_.push_back(size + 1);
    if (budget.checkpoint != nullptr)
      saved_ = search_table<SumTable>(convention == Convention::normal ? sections::nimbers : sections::misere_values,
                                      budget);
    allocate();
  }

  std::string_view method() const override { return search_ ? search_->method() : "dense table"; }

  Nimber value(Bound at_least) override {
    const std::optional<Nimber> found = value_of(position_);
    return found ? *found : search_->value(at_least);
  }

  void classify_moves(std::span<const Game::Move> moves, Nimber target, Finding report) override {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const std::optional<Nimber> found = value_of(position_.after(moves[i]));
      if (!found)
        return search_->classify_moves(moves.subspan(i), target,
                                       [&](std::size_t k, bool is) { return report(i + k, is); });
      if (!report(i, found == target)) return;
    }
  }

 private:
  using Mark = std::uint64_t;

  SmallHeaps in_order(const Game& position) const {
    SmallHeaps heaps;
    for (const Integer& size : *position.as<R>()) heaps.push_back(size.convert_to<std::int64_t>());
    if (rules_.is_unordered()) std::sort(heaps.begin(), heaps.end());
    return heaps;
  }

  /// If the array would be too large, the generic search takes over.
  void allocate() {
    constexpr std::int64_t most_entries = 1 << 26;
    pages_ = {};
    lease_.resize(0);
    strides_.resize(sides_.size());
    std::int64_t entries = 1;
    // Rules usually vary their last number fastest, so that one runs along memory.
    for (std::size_t heap = sides_.size(); heap-- > 0;) {
      strides_[heap] = entries;
      entries = std::min(entries * sides_[heap], most_entries + 1);
    }
    if (entries <= most_entries && lease_.try_grow(static_cast<std::size_t>(entries) * sizeof(Nimber))) {
      pages_ = Pages(lease_.bytes());
    } else {
      saved_.reset();
      search_ = generic_solver(position_, convention_, budget_);
    }
  }

  /// Gives false, to end a visit of the moves.
  bool outgrow(std::size_t heap, std::int64_t size) {
    sides_[heap] = std::max(2 * sides_[heap], size + 1);
    is_outgrown_ = true;
    return false;
  }

  /// It means nothing if that sets `is_outgrown_`.
  std::int64_t index_of(const SmallHeaps& heaps) {
    std::int64_t index = 0;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      if (heaps[heap] >= sides_[heap]) outgrow(heap, heaps[heap]);
      index += heaps[heap] * strides_[heap];
    }
    return index;
  }

  std::optional<Nimber> value_of(const Game& position) {
    for (const SmallHeaps heaps = in_order(position); !search_; allocate()) {
      is_outgrown_ = false;
      const std::int64_t index = index_of(heaps);
      Lease stack_memory(budget_.memory);
      for (wanted_.assign(1, index); !wanted_.empty() && !is_outgrown_; step())
        stack_memory.resize(2 * wanted_.capacity() * sizeof(index));
      if (!is_outgrown_) return entries()[index] - 1;
    }
    return {};
  }

  /// Fills the entry that was wanted last, or else asks for those that it needs.
  void step() {
    const std::int64_t index = wanted_.back();
    if (entries()[index] != 0) return wanted_.pop_back();
    heaps_.resize(sides_.size());
    for (std::size_t heap = 0; heap < sides_.size(); ++heap) heaps_[heap] = index / strides_[heap] % sides_[heap];
    if (rules_.is_unordered() && !std::is_sorted(heaps_.begin(), heaps_.end())) {
      std::sort(heaps_.begin(), heaps_.end());
      const std::int64_t sorted = index_of(heaps_);
      if (is_outgrown_) return;
      entries()[index] = entries()[sorted];
      if (entries()[index] == 0) wanted_.push_back(sorted);
      return;
    }

    const Key key = saved_ ? parts_.parts_of(Game(rules_, R::widened(heaps_))) : Key();
    if (const ValueSet known = saved_ ? saved_->find(key, key.hash()) : ValueSet(); known.exact())
      return fill(index, known.least());
    const std::size_t waiting = wanted_.size();
    const std::size_t options = mark_options(index);
    // The lowest go first, since the others are likely to need them.
    std::sort(wanted_.data() + waiting, wanted_.data() + wanted_.size(), std::greater());
    if (wanted_.size() > waiting || is_outgrown_) return budget_.check();
    Nimber value = options == 0 && convention_ == Convention::misere ? 1 : 0;
    while (marks_[value + 1] == scans_) ++value;
    fill(index, value);
    if (saved_) saved_->store(key, key.hash(), ValueSet::exactly(value), options + 1);
    budget_.spend(1);
  }

  void fill(std::int64_t index, Nimber value) {
    entries()[index] = value + 1;
    marks_.resize(std::max<std::size_t>(marks_.size(), value + 3));
  }

  /// Returns how many there are.
  std::size_t mark_options(std::int64_t index) {
    const Nimber* const known = entries() + index;
    const std::int64_t* const sides = sides_.data();
    const std::int64_t* const strides = strides_.data();
    const std::int64_t* const heaps = heaps_.data();
    Mark* const marks = marks_.data();
    const Mark mark = ++scans_;
    std::size_t count = 0;
    rules_.moves(heaps_, either_player, [&](const auto& changes) {
      std::int64_t offset = 0;
      for (const auto& [heap, size] : changes) {
        if (size >= sides[heap]) return outgrow(heap, size);
        offset += (size - heaps[heap]) * strides[heap];
      }
      if (known[offset] == 0) wanted_.push_back(index + offset);
      marks[known[offset]] = mark;
      ++count;
      return true;
    });
    return count;
  }

  /// Each is its value plus 1, or 0 until that is known.
  Nimber* entries() const { return pages_.as<Nimber>(); }

  Game position_;
  const R& rules_ = position_.get<R>();
  Convention convention_;
  Budget& budget_;
  Lease lease_;
  SmallHeaps sides_;
  SmallHeaps strides_;
  Pages pages_;
  bool is_outgrown_ = false;
  std::vector<std::int64_t> wanted_;
  SmallHeaps heaps_;
  /// For each entry, the latest scan in which an option had it.
  std::vector<Mark> marks_ = std::vector<Mark>(3);
  Mark scans_ = 0;
  /// A checkpoint keeps the values in the generic search's table, so that either can go on from the other.
  std::shared_ptr<SumTable> saved_;
  PartRules parts_{budget_};
  std::unique_ptr<Solver> search_;
};

/// Null unless the position is a few small heaps of an impartial game.
template <class R>
std::unique_ptr<Solver> dense_solver(const Game& position, Convention convention, Budget& budget) {
  const Heaps& heaps = *position.as<R>();
  if (!std::all_of(heaps.begin(), heaps.end(), is_small_heap<Integer>) ||
      position.move_count(either_player) > most_moves)
    return nullptr;
  return std::make_unique<DenseSolver<R>>(position, convention, budget);
}

}  // namespace lastmove
