#include "lastmove/theory/misere/verifier.hpp"

#include <algorithm>
#include <numeric>

namespace lastmove::misere {

Verifier::Verifier(const Monoid& monoid, Budget& budget)
    : order_(monoid.order()), lease_(budget.memory), sums_by_element_(order_) {
  lease_.grow(order_ * (order_ * sizeof(std::uint16_t) + order_ / 8 + 128));
  products_ = Pages(order_ * order_ * sizeof(std::uint16_t));
  auto* products = products_.as<std::uint16_t>();
  std::iota(products, products + order_, std::uint16_t{0});
  losing_partners_.assign(order_, Elements(order_));
  for (Element a = 0; a < order_; ++a) {
    const auto [prefix, letter] = monoid.origin(a);
    for (Element b = 0; b < order_; ++b) {
      if (a > 0) products[a * order_ + b] = static_cast<std::uint16_t>(monoid.times(product(prefix, b), letter));
      if (monoid.is_lost(product(a, b))) losing_partners_[a].set(b);
    }
    budget.check();
  }
  sums_.push_back({0, Elements(order_)});
  sums_by_element_[0].push_back(0);
}

Verifier::Sum Verifier::sum_of_letter(const Monoid& monoid, Letter letter, const std::vector<Word>& options) const {
  Sum sum{letter < monoid.letters() ? monoid.times(0, letter) : 0, Elements(order_), 0, letter};
  for (const Word& option : options) sum.escapes |= losing_partners_[monoid.times(0, option)];
  return sum;
}

Verifier::Sum Verifier::sum(std::size_t prefix, const Sum& letter) const {
  const Sum& first = sums_[prefix];
  Sum both{product(first.element, letter.element), {}, prefix, letter.letter};
  both.escapes.reserve(order_);
  for (Element start = 0; start < order_; start += 64) {
    std::uint64_t block = 0;
    for (Element other = start; other < std::min<std::size_t>(start + 64, order_); ++other) {
      const std::uint64_t in_first = first.escapes[product(letter.element, other)] ? 1 : 0;
      const std::uint64_t in_letter = letter.escapes[product(first.element, other)] ? 1 : 0;
      block |= (in_first | in_letter) << (other - start);
    }
    both.escapes.append(block);
  }
  both.escapes.resize(order_);
  return both;
}

bool Verifier::is_covered(const Sum& sum, Effort& effort) const {
  const std::vector<std::size_t>& earlier = sums_by_element_[sum.element];
  effort.spend(order_ + 4 * earlier.size());
  return std::any_of(earlier.begin(), earlier.end(),
                     [&](std::size_t i) { return sums_[i].escapes.is_subset_of(sum.escapes); });
}

std::optional<Word> Verifier::extend(const Sum& letter, Effort& effort) {
  for (std::size_t prefix = 0; prefix < sums_.size(); ++prefix) {
    Sum next = sum(prefix, letter);
    if (!next.escapes[0] && !losing_partners_[0][next.element]) {
      Word word{letter.letter};
      for (std::size_t i = prefix; i != 0; i = sums_[i].prefix) word.push_back(sums_[i].letter);
      return word;
    }
    if (is_covered(next, effort)) {
      // Then so is every sum with this letter in it.
      if (prefix == 0) break;
      continue;
    }
    lease_.grow(3 * sizeof(Sum) + order_ / 8);
    sums_by_element_[next.element].push_back(sums_.size());
    sums_.push_back(std::move(next));
  }
  return {};
}

void Verifier::forget_from(std::size_t count) {
  for (; sums_.size() > count; sums_.pop_back()) {
    sums_by_element_[sums_.back().element].pop_back();
    lease_.resize(lease_.bytes() - 3 * sizeof(Sum) - order_ / 8);
  }
}

std::optional<Word> Verifier::least_failure(const Monoid& monoid, const Alphabet& alphabet, Effort& effort) {
  effort.spend(order_ * order_);
  std::optional<Word> least;
  const auto note = [&](const Word& word) { least = least ? std::min(*least, word) : word; };
  bool stuck = false;
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    const Sum own = sum_of_letter(monoid, letter, alphabet[letter]);
    if (const std::size_t rest = (own.escapes & losing_partners_[own.element]).find_first(); rest != Elements::npos) {
      Word word = monoid.least_word(static_cast<Element>(rest));
      word.insert(std::upper_bound(word.begin(), word.end(), letter, std::greater()), letter);
      note(word);
    }
    if (const std::optional<Word> word = stuck ? std::nullopt : extend(own, effort)) {
      stuck = true;
      note(*word);
    }
  }
  return least;
}

std::optional<Element> Verifier::fit(const Monoid& monoid, const std::vector<Word>& options, Effort& effort) {
  Sum own = sum_of_letter(monoid, static_cast<Letter>(monoid.letters()), options);
  const std::size_t count = sums_.size();
  effort.spend((options.size() + order_) * (order_ / 64 + 4));
  for (; own.element < order_; ++own.element) {
    if (own.escapes.intersects(losing_partners_[own.element])) continue;
    const auto is_stuck_beside = [&](const Sum& rest) {
      return !losing_partners_[own.element][rest.element] && !own.escapes[rest.element] && !rest.escapes[own.element];
    };
    if (std::any_of(sums_.begin(), sums_.end(), is_stuck_beside)) continue;
    try {
      if (!extend(own, effort)) return own.element;
    } catch (...) {
      forget_from(count);
      throw;
    }
    forget_from(count);
  }
  return {};
}

}  // namespace lastmove::misere
