// A sample of the splits rules out most values. One pass in vectors over all the splits then rules out the others.
// Other threads do both for the groups of heaps ahead, and leave only the splits with a very small part.
#include "lastmove/theory/heaps/octal/dense_round.hpp"

#include <cstring>
#include <numeric>
#include <optional>
#include <utility>

#include "lastmove/support/spans.hpp"
#include "lastmove/support/threads/pipeline.hpp"
#include "lastmove/theory/heaps/octal/costs.hpp"
#include "lastmove/theory/heaps/octal/kernels.hpp"
#include "lastmove/theory/heaps/octal/scatter.hpp"

namespace lastmove::octal {
namespace {

constexpr std::size_t group_size = flagged_totals;

/// Half of them rare heaps: only they make the common values, which are the hard ones to find.
std::vector<std::uint32_t> sample_of_parts(const SparseSpace& space, const HeapValues& values, std::size_t least,
                                           std::size_t count) {
  const std::vector<std::uint32_t>& all_rare = space.rare_heaps();
  const auto rare = span_between(std::lower_bound(all_rare.begin(), all_rare.end(), least), all_rare.end());
  const std::size_t rare_count = std::min(count / 2, rare.size());
  std::vector<std::uint32_t> parts;
  for (std::size_t i = 0; i < rare_count; ++i) parts.push_back(rare[i * rare.size() / rare_count]);
  for (std::size_t i = 0, common = count - rare_count; i < common; ++i) {
    const std::size_t part = least + i * (values.size() / 2) / common;
    if (part < values.size() && is_common(space.code(values[part], part)))
      parts.push_back(static_cast<std::uint32_t>(part));
  }
  std::sort(parts.begin(), parts.end());
  return parts;
}

/// What is known of a few consecutive heaps from their splits into far smaller ones. Any thread can find it.
struct Group {
  explicit Group(std::size_t width) : flags(width), marks((width + 2 * Window::size) / 8) {}

  /// The first window from `base` on that the sample leaves open.
  Window unmarked(std::size_t base, std::size_t column) const {
    while (marks[base / 8][column] == 0xFF) base += 8;
    Window window{base};
    for (std::size_t i = 0; i < window.bits.size(); ++i)
      window.bits[i] = static_cast<std::uint8_t>(~marks[base / 8 + i][column]);
    return window;
  }

  std::vector<Flags> flags;
  std::vector<std::array<std::uint8_t, group_size>> marks;  // a byte for eight values, by heap
  std::array<Window, group_size> open{};
  double cycles = 0;
};

class DenseRound {
 public:
  DenseRound(const Amounts& amounts, const SparseSpace& space, HeapValues& values, std::size_t end, Budget& budget)
      : amounts_(amounts),
        space_(space),
        values_(values),
        end_(end),
        budget_(budget),
        lease_(budget.memory),
        helpers_(lease_helpers()),
        groups_(2 * static_cast<std::size_t>(helpers_) + 1, Group(space.width())),
        least_far_(groups_.size() * group_size),
        far_end_(std::max(space.last_rare_heap() + 1, least_far_)),
        parts_(sample_of_parts(space, values, least_far_,
                               std::min(3 * space.width(), values.size() / 8) / amounts.splitting.size())),
        last_rare_heap_(space.last_rare_heap()) {
    if (kernels_.sieve_splits != nullptr && lease_.try_grow(SieveBytes::bytes_for_a_heap * end))
      bytes_.emplace(values.all(), end);
  }

  double run() {
    const std::size_t begin = values_.size();
    double cycles = 0;
    run_pipeline((end_ - begin + group_size - 1) / group_size, helpers_, groups_.size() - 1,
                 [&](std::size_t index) {
                   mark_sample(begin + index * group_size, groups_[index % groups_.size()]);
                   sieve_far(begin + index * group_size, groups_[index % groups_.size()]);
                 },
                 [&](std::size_t index) {
                   Group& group = groups_[index % groups_.size()];
                   const bool fits = settle(group);
                   cycles += std::exchange(group.cycles, 0);
                   budget_.spend(values_.size() - begin - index * group_size);
                   return fits;
                 });
    return cycles;
  }

 private:
  /// Each has two groups in the ring. They leave most of the memory for the sieve.
  int lease_helpers() {
    constexpr std::size_t first_shared_heap = 4096;
    constexpr std::size_t most_helpers = 15;
    if (values_.size() < first_shared_heap) return 0;
    const std::size_t bytes = 2 * (sizeof(Flags) + 1) * space_.width();
    const std::size_t count =
        std::min({static_cast<std::size_t>(budget_.threads - 1), most_helpers, lease_.room() / 4 / bytes});
    return lease_.try_grow(count * bytes) ? static_cast<int>(count) : 0;
  }

  void mark_sample(std::size_t first_heap, Group& group) const {
    for (const std::size_t amount : amounts_.splitting) {
      flag_splits(values_.data(), parts_, static_cast<std::ptrdiff_t>(first_heap) - static_cast<std::ptrdiff_t>(amount),
                  group.flags.data());
      group.cycles += cost::scattered_mark * static_cast<double>(group_size * parts_.size());
    }
    if (amounts_.unequal) group.flags[0] = 0;  // It may be from two equal parts.
    for (std::size_t byte = 0; byte < group.flags.size() / 8; ++byte) {
      Flags bits = 0;
      for (std::size_t bit = 0; bit < 8; ++bit) bits |= group.flags[8 * byte + bit] << bit;
      std::memcpy(group.marks[byte].data(), &bits, sizeof bits);
    }
    std::fill(group.flags.begin(), group.flags.end(), 0);
  }

  /// Sieves for the whole group a stretch at a time, so that each stretch is read into the nearest cache only once.
  /// Each heap is left with its first window that stays open through all the stretches.
  void sieve_far(std::size_t first_heap, Group& group) const {
    constexpr std::size_t stretch = 4096;
    const std::size_t end = std::min(far_end_, first_heap / 2 + group_size);
    const std::size_t stretches = end / stretch + 1;
    // Stretches that lie far apart have different values, so a window empties soonest in that order.
    std::size_t jump = stretches * 5 / 8;
    while (std::gcd(jump, stretches) != 1) ++jump;

    std::array<std::size_t, group_size> left{};
    left.fill(stretches);
    for (std::size_t column = 0; column < group_size; ++column) group.open[column] = group.unmarked(0, column);
    for (std::size_t index = 0; left != decltype(left){}; index = (index + jump) % stretches) {
      const std::size_t from = std::max(least_far_, index * stretch);
      for (std::size_t column = 0; column < group_size; ++column) {
        if (left[column] == 0) continue;
        Window& open = group.open[column];
        group.cycles += sieve(first_heap + column, from, std::min((index + 1) * stretch, end), open);
        --left[column];
        if (!open.is_empty()) continue;
        open = group.unmarked(open.base + Window::size, column);
        left[column] = stretches;
      }
    }
  }

  /// Returns false at a value as large as the space's width.
  bool settle(Group& group) {
    for (std::size_t column = 0; column < group_size && values_.size() < end_; ++column) {
      const std::size_t heap = values_.size();
      const std::size_t value = value_of(heap, column, group);
      values_.push_back(value);
      if (value == space_.width()) return false;
      if (bytes_) bytes_->set(heap, values_[heap]);
      if (!is_common(space_.code(value, heap))) last_rare_heap_ = heap;
    }
    return true;
  }

  std::size_t value_of(std::size_t heap, std::size_t column, Group& group) const {
    bool sieved = true;
    for (Window open = group.open[column];; open = group.unmarked(open.base + Window::size, column), sieved = false) {
      amounts_.for_each_whole_option(values_.data(), heap, [&](HeapValue value) {
        if (open.spans(value)) open.erase(value);
      });
      group.cycles += cost::window + sieve(heap, 1, sieved ? least_far_ : far_end_, open);
      group.cycles += sieve(heap, far_end_, last_rare_heap_ + 1, open);
      // A common value needs a rare part.
      if (const std::size_t least = open.least(); least < space_.width() && !is_common(space_.code(least, heap)))
        group.cycles += sieve(heap, last_rare_heap_ + 1, heap, open);
      if (!open.is_empty()) return open.least();
    }
  }

  /// Returns the cycles that it is reckoned to have taken.
  double sieve(std::size_t heap, std::size_t from, std::size_t to, Window& open) const {
    std::size_t splits = 0;
    for (const std::size_t amount : amounts_.splitting) {
      if (amount >= heap) break;
      to = std::min(to, amounts_.part_limit(heap - amount));
      if (to <= from) break;
      if (bytes_) {
        kernels_.sieve_splits(values_.data(), *bytes_, heap - amount, from, to, open);
      } else {
        sieve_one_by_one(values_.data(), heap - amount, from, to, open);
      }
      splits += to - from;
    }
    return cost::sieved_split * static_cast<double>(splits);
  }

  const Amounts& amounts_;
  const SparseSpace& space_;
  HeapValues& values_;
  std::size_t end_;
  Budget& budget_;
  Lease lease_;
  Kernels kernels_ = available_kernels().front();
  /// If there are vectors to read them, and room.
  std::optional<SieveBytes> bytes_;
  int helpers_;
  /// Those being worked on, in a ring.
  std::vector<Group> groups_;
  /// The far parts: each leaves a rest that is known before its group is begun.
  std::size_t least_far_;
  std::size_t far_end_;
  std::vector<std::uint32_t> parts_;
  std::size_t last_rare_heap_;
};

}  // namespace

double run_dense_round(const Amounts& amounts, const SparseSpace& space, HeapValues& values, std::size_t end,
                       Budget& budget) {
  return DenseRound(amounts, space, values, end, budget).run();
}

}  // namespace lastmove::octal
