#include "lastmove/theory/heaps/rule.hpp"

#include <bit>

namespace lastmove {
namespace {

using AmountVisitor = FunctionRef<bool(const Integer&)>;

/// The sieve of Eratosthenes, on ranges that double, since the visitor seldom wants all that a large heap allows.
bool for_each_prime(const Integer& most, AmountVisitor visit) {
  std::vector<std::uint64_t> primes;
  for (std::uint64_t from = 2; from <= most; from *= 2) {
    std::vector<bool> composite(static_cast<std::size_t>(from));
    for (const std::uint64_t prime : primes) {
      if (prime * prime >= 2 * from) break;
      for (std::uint64_t i = (prime - from % prime) % prime; i < from; i += prime)
        composite[static_cast<std::size_t>(i)] = true;
    }
    for (std::size_t i = 0; i < from; ++i) {
      if (composite[i]) continue;
      if (from + i > most) return true;
      if (!visit(primes.emplace_back(from + i))) return false;
    }
  }
  return true;
}

bool for_each_member(EndlessSet set, const Integer& most, AmountVisitor visit) {
  if (set == EndlessSet::primes) return for_each_prime(most, visit);
  Integer gap = set == EndlessSet::squares ? 3 : 1;
  for (Integer member = 1; member <= most;) {
    if (!visit(member)) return false;
    member += gap;
    if (set == EndlessSet::squares) {
      gap += 2;
    } else {
      gap = set == EndlessSet::fibonacci ? member - gap : member;
    }
  }
  return true;
}

/// Fills `left` from `index` on with each way to make up the total, in rising order.
bool for_each_partition(const Integer& total, const Integer& small, std::vector<Integer>& left, std::size_t index,
                        FunctionRef<bool()> visit) {
  const std::size_t remaining = left.size() - index;
  if (remaining == 0) return total > 0 || visit();
  if (remaining == 1) return (left[index] = total) == 0 || visit();
  for (left[index] = index == 0 ? 1 : left[index - 1]; left[index] <= small && left[index] * remaining <= total;
       ++left[index]) {
    if (!for_each_partition(total - left[index], small, left, index + 1, visit)) return false;
  }
  return true;
}

}  // namespace

int HeapRule::most_parts() const {
  unsigned all = subtracting.bits;
  for (const Take& take : takes) all |= take.digit.bits;
  return static_cast<int>(std::bit_width(all)) - 1;
}

bool HeapRule::for_each_take(const Integer& heap, FunctionRef<bool(const Integer&, Digit)> visit) const {
  if (endless != EndlessSet::none) {
    return for_each_member(endless, heap, [&](const Integer& amount) { return visit(amount, subtracting); });
  }
  for (const Take& take : takes) {
    if (take.amount > heap) break;
    if (!visit(take.amount, take.digit)) return false;
  }
  return true;
}

bool HeapRule::for_each_split(const Integer& heap, const Integer& small, FunctionRef<bool(const Split&)> visit) const {
  Split split{heap};
  const auto visit_split = [&] { return (unequal && split.left[0] == split.left[1]) || visit(split); };
  return for_each_take(heap, [&](const Integer& amount, Digit digit) {
    split.taken = amount;
    for (int parts = 0; parts <= Digit::most_parts; ++parts) {
      if (!digit.leaves(parts)) continue;
      split.left.resize(static_cast<std::size_t>(parts));
      if (!for_each_partition(heap - amount, small, split.left, 0, visit_split)) return false;
    }
    return true;
  });
}

}  // namespace lastmove
