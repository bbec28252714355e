// A split in three is one heap and a split in two. So each total keeps the set of values of its splits in two, and a
// value is ruled in or out by one look into each of those sets, rather than by trying every pair of cuts.
#include <algorithm>
#include <bit>

#include "lastmove/theory/heaps/engines.hpp"

namespace lastmove {
namespace {

class HexadecimalEngine final : public HeapEngine {
 public:
  HexadecimalEngine(const HeapRule& rule, Budget& budget) : rule_(rule), budget_(budget), lease_(budget.memory) {}

  double effort() const override { return effort_; }

  void extend(HeapValues& values, std::size_t count) override {
    while (values.size() < count) {
      const std::size_t heap = values.size();
      for (; pairs_.size() <= heap; budget_.check()) add_pairs(values, pairs_.size());
      values.push_back(next_value(values, heap));
      budget_.spend(1);
    }
  }

 private:
  using Bits = std::vector<std::uint64_t>;

  static bool has(const Bits& set, std::size_t value) {
    return value / 64 < set.size() && (set[value / 64] >> value % 64 & 1U) != 0;
  }
  static void insert(Bits& set, std::size_t value) { set[value / 64] |= std::uint64_t{1} << value % 64; }

  void add_pairs(const HeapValues& values, std::size_t total) {
    constexpr std::size_t overhead = 3 * sizeof(Bits);
    if (total > 0) width_ = std::max(width_, std::bit_ceil(std::size_t{values[total - 1]} + 1));
    lease_.grow(overhead + width_ / 8);
    marks_.assign(width_, 0);
    for (std::size_t part = 1; 2 * part <= total; ++part) marks_[values[part] ^ values[total - part]] = 1;
    Bits& set = pairs_.emplace_back(width_ / 64);
    for (std::size_t value = 0; value < width_; ++value) set[value / 64] |= std::uint64_t{marks_[value]} << value % 64;
    effort_ += static_cast<double>(2 * (total + width_));
  }

  std::size_t next_value(const HeapValues& values, std::size_t heap) {
    hints_.resize(width_);
    Bits options(width_ / 64);
    std::vector<std::size_t> totals_in_three;
    for (const auto& [amount, digit] : rule_.takes) {
      if (amount > heap) break;
      const auto total = static_cast<std::size_t>(heap - amount);
      if (digit.leaves(total == 0 ? 0 : 1)) insert(options, values[total]);
      for (std::size_t word = 0; digit.leaves(2) && word < pairs_[total].size(); ++word)
        options[word] |= pairs_[total][word];
      if (digit.leaves(3)) totals_in_three.push_back(total);
    }
    std::size_t value = 0;
    while (has(options, value) || (value < width_ && splits_in_three(values, totals_in_three, value))) ++value;
    return value;
  }

  /// `totals` fall. The smallest of three parts is at most a third.
  bool splits_in_three(const HeapValues& values, const std::vector<std::size_t>& totals, std::size_t value) {
    const auto works = [&](std::size_t part) {
      effort_ += 10.0 * static_cast<double>(totals.size());
      return std::any_of(totals.begin(), totals.end(), [&](std::size_t total) {
        return part < total && has(pairs_[total - part], value ^ values[part]);
      });
    };
    // Where values grow steadily, the part that gave this value last time, or the one before it, is likely to again.
    std::size_t& hint = hints_[value];
    if (hint > 0 && works(hint)) return true;
    const std::size_t largest = totals.empty() ? 0 : totals[0] / 3;
    const std::size_t start = std::min(largest, hint > 0 || value == 0 ? hint : hints_[value - 1]);
    for (std::size_t step = 0; step < largest; ++step) {
      const std::size_t part = (start + step < largest ? start + step : start + step - largest) + 1;
      if (!works(part)) continue;
      hint = part;
      return true;
    }
    return false;
  }

  const HeapRule& rule_;
  Budget& budget_;
  Lease lease_;
  double effort_ = 0;
  std::size_t width_ = 64;  // a power of 2 above every value, and so above their nim-sums
  std::vector<Bits> pairs_;
  std::vector<std::uint8_t> marks_;
  std::vector<std::size_t> hints_;
};

}  // namespace

std::unique_ptr<HeapEngine> hexadecimal_engine(const HeapRule& rule, Budget& budget) {
  return std::make_unique<HexadecimalEngine>(rule, budget);
}

}  // namespace lastmove
