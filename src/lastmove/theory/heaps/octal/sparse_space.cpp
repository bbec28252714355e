#include "lastmove/theory/heaps/octal/sparse_space.hpp"

#include <algorithm>
#include <bit>

namespace lastmove::octal {
namespace {

constexpr std::size_t least_width = 16;

/// Entry m becomes the count of indices with an even number of bits in m, less the count of those with an odd number.
void walsh_hadamard(std::vector<std::int64_t>& counts) {
  for (std::size_t half = 1; half < counts.size(); half *= 2) {
    for (std::size_t block = 0; block < counts.size(); block += 2 * half) {
      for (std::size_t i = block; i < block + half; ++i) {
        counts[i + half] = std::exchange(counts[i], counts[i] + counts[i + half]) - counts[i + half];
      }
    }
  }
}

}  // namespace

SparseSpace::SparseSpace(const Amounts& amounts, Budget& budget)
    : offset_(amounts.splitting[0] % 2),
      may_use_parity_(std::all_of(amounts.splitting.begin(), amounts.splitting.end(),
                                  [&](std::size_t amount) { return amount % 2 == offset_; })),
      counts_(2 * least_width),
      lease_(budget.memory) {}

void SparseSpace::update(std::span<const HeapValue> values) {
  for (std::size_t heap = known_; heap < values.size(); ++heap) {
    const std::size_t index = std::size_t{2} * values[heap] + (heap + offset_) % 2;
    if (index >= counts_.size()) counts_.resize(std::bit_ceil(index + 1));
    ++counts_[index];
  }
  const bool changed = choose_mask(values.size() - 1);
  if (changed || 2 * width() != counts_.size()) tabulate();
  if (changed) {
    known_ = 1;
    rare_.clear();
    std::fill(used_.begin(), used_.end(), 0);
  }
  for (; known_ < values.size(); ++known_) {
    const Code own = code(values[known_], known_);
    used_[plane_of(own)] = 1;
    if (!is_common(own)) rare_.push_back(static_cast<std::uint32_t>(known_));
  }
  lease_.resize(rare_.capacity() * sizeof(rare_[0]) + 3 * counts_.size() * sizeof(counts_[0]));
}

bool SparseSpace::choose_mask(std::size_t heaps) {
  std::vector<std::int64_t> excess = counts_;
  walsh_hadamard(excess);
  const std::size_t current = 2 * mask_ + parity_mask_;
  std::size_t best = current;
  for (std::size_t i = 2; i < excess.size(); i += may_use_parity_ ? 1 : 2) {
    if (excess[i] < excess[best]) best = i;
  }
  // A change takes a pass over every heap, so it must save a fair part of the rare ones.
  const auto twice_rare = [&](std::size_t i) { return excess[i] + static_cast<std::int64_t>(heaps); };
  if (10 * twice_rare(best) >= 9 * twice_rare(current)) return false;
  mask_ = best / 2;
  parity_mask_ = best % 2;
  return true;
}

void SparseSpace::tabulate() {
  const std::size_t size = counts_.size() / 2;
  const std::size_t below_dropped_bit = (mask_ & -mask_) - 1;
  codes_.resize(size);
  values_.assign(size + least_width, static_cast<std::uint32_t>(size));
  used_.resize(size / 8);
  for (std::size_t value = 0; value < size; ++value) {
    const std::size_t others = (value & below_dropped_bit) | (value >> 1U & ~below_dropped_bit);
    const auto common = static_cast<std::size_t>(std::popcount(value & mask_) % 2);
    codes_[value] = static_cast<Code>(others / 8 * 16 + common * 8 + others % 8);
    values_[codes_[value]] = static_cast<std::uint32_t>(value);
  }
}

}  // namespace lastmove::octal
