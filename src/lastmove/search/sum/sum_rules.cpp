#include "lastmove/search/sum/sum_rules.hpp"

#include <algorithm>

#include "lastmove/search/sum/misere_forms.hpp"

namespace lastmove {

SumRules::SumRules(Budget& budget, Simplify simplify)
    : budget_(budget),
      simplify_(simplify),
      rules_(budget),
      share_(std::min(64 * megabyte, budget.memory.for_caches() / 32 / static_cast<std::size_t>(budget.threads))),
      lease_(budget.memory) {}

// The account hears of it in steps, which keeps threads off each other's cache lines.
void SumRules::charge(std::size_t bytes) {
  constexpr std::size_t step = 1U << 14U;
  bytes_ += bytes;
  if (bytes_ > lease_.bytes()) lease_.resize(bytes_ + step);
}

SumRules::Entry& SumRules::entry(Part part) {
  const Key key = rules_.key_of(part);
  if (const auto found = entries_.find(key); found != entries_.end()) return *found->second;
  charge(sizeof(Entry) + 4 * sizeof(Key) + key.allocated());
  PartSize size{{1, 1}, 0, true};
  if (part.kind == Kinds::form) {
    const auto options = MisereForms::of(budget_)->forms.options(FormPart<misere::Form>::form_in(part)).size();
    size.difficulty = 2 * PartSize::difficulty_of_a_move * static_cast<int>(options);
  } else {
    size = rules_.size(part);
  }
  return *(entries_[key] = std::make_unique<Entry>(Entry{size}));
}

Key SumRules::simplified(std::string_view sum) {
  if (simplify_ == Simplify::nothing) return Key(sum);
  Packer out;
  for_each_part(sum, [&](Part part) {
    std::optional<Key>& known = entry(part).simplified;
    if (!known) {
      Packer own;
      MisereForms::of(budget_)->write_simplified(part, own);
      known.emplace(own.bytes());
    }
    out.append(known->bytes());
  });
  return Key(out.bytes());
}

const std::vector<Key>& SumRules::options_of(Part part) {
  Entry& own = entry(part);
  if (own.options) return *own.options;
  std::vector<Key> options;
  if (part.kind == Kinds::form) {
    const auto store = MisereForms::of(budget_);
    for (const misere::Form option : store->forms.options(FormPart<misere::Form>::form_in(part))) {
      Packer out;
      store->write(option, out);
      options.emplace_back(out.bytes());
    }
  } else {
    rules_.options(part.negated(), Player::right, [&](std::string_view option) {
      charge(options.emplace_back(simplified(option)).allocated());
      return true;
    });
  }
  std::sort(options.begin(), options.end(), [](const Key& a, const Key& b) { return a.bytes() < b.bytes(); });
  options.erase(std::unique(options.begin(), options.end()), options.end());
  charge(options.capacity() * sizeof(Key));
  return own.options.emplace(std::move(options));
}

// `* + *` changes the outcome of no impartial game, even under misère play (Conway): the winner answers a move in one
// by taking the other, and starts on them only when nothing else is left.
Key SumRules::key_of(std::vector<Part>& parts) {
  if (simplify_ == Simplify::misere_forms) {
    constexpr Part star{Kinds::nim_heap, Sides::either, "\x03"};
    if (std::erase(parts, star) % 2 == 1) parts.push_back(star);
  }
  return rules_.key_of(parts);
}

Key SumRules::key_of(const Game& position, Player mover) {
  const Key sum = simplified(rules_.parts_of(position, mover == Player::left ? Sides::own : Sides::exchanged).bytes());
  option_.clear();
  for_each_part(sum.bytes(), [&](Part part) { option_.push_back(part); });
  return key_of(option_);
}

bool SumRules::options(const Key& sum, FunctionRef<bool(Key)> visit) {
  if (bytes_ > share_) {
    entries_ = decltype(entries_)();
    lease_.resize(bytes_ = 0);
  }
  parts_.clear();
  for_each_part(sum.bytes(), [&](Part part) { parts_.push_back(part); });
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (i > 0 && parts_[i] == parts_[i - 1]) continue;

    others_.clear();
    for (std::size_t other = 0; other < parts_.size(); ++other) {
      if (other != i) others_.push_back(parts_[other].negated());
    }
    for (const Key& own : options_of(parts_[i])) {
      option_ = others_;
      for_each_part(own.bytes(), [&](Part part) { option_.push_back(part); });
      const Key option = key_of(option_);
      rules_.count_work(option.size());
      if (!visit(option)) return false;
    }
  }
  return true;
}

int SumRules::difficulty(const Key& sum) {
  constexpr int ceiling = 1 << 24;
  int total = 0;
  for_each_part(sum.bytes(), [&](Part part) { total = std::min(total + entry(part).size.difficulty, ceiling); });
  return total;
}

bool SumRules::can_move(const Key& sum) {
  for (Unpacker in(sum.bytes()); !in.rest().empty();) {
    // An impartial part without moves is never packed.
    if (const Part part = Part::read(in); part.is_impartial() || entry(part).size.moves[0] > 0) return true;
  }
  return false;
}

std::optional<bool> SumRules::verdict(const Key& sum, Convention convention) {
  if (Unpacker in(sum.bytes()); sum.size() > 0) {
    const Part first = Part::read(in);
    const auto wins = in.rest().empty() && first.kind > Kinds::form ? rules_.verdict(first, convention) : std::nullopt;
    if (wins) return wins;
  }
  return can_move(sum) ? std::nullopt : std::optional(convention == Convention::misere);
}

std::optional<std::vector<Integer>> SumRules::nim_heaps(const Key& sum) {
  for (Unpacker in(sum.bytes()); !in.rest().empty();) {
    if (Part::read(in).kind != Kinds::nim_heap) return {};
  }
  std::vector<Integer> heaps;
  for_each_part(sum.bytes(), [&](Part part) { heaps.push_back(PartRules::heap_size(part)); });
  return heaps;
}

}  // namespace lastmove
