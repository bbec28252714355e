// Storing forms, and their order and sums.
#include "lastmove/theory/partizan/forms.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace lastmove {
namespace {

constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;
constexpr Form yes{1};

std::uint32_t hash_of(const Options& options) {
  std::uint64_t hash = options[0].size();
  for (const FormList& side : options) {
    for (const Form option : side) hash = (hash ^ hash >> 29U ^ static_cast<std::uint64_t>(option)) * golden;
  }
  return static_cast<std::uint32_t>(hash >> 32U);
}

std::int32_t rough(const Dyadic& number) {
  constexpr int scale = 1 << 14;
  const Integer most = std::numeric_limits<std::int32_t>::max() / 4;
  const Dyadic scaled = scale * number;
  const Integer rounded = std::clamp(scaled.floor(), -most, most);
  return 4 * rounded.convert_to<std::int32_t>() + (scaled.is_integer() && abs(rounded) < most ? 0 : 2);
}

}  // namespace

Forms::Forms(Budget& budget) : budget_(&budget), lease_(std::in_place, budget.memory) { of({}); }

void Forms::leave_budget() {
  lease_.reset();
  budget_ = nullptr;
}

void Forms::join_budget(Budget& budget) {
  lease_.emplace(budget.memory).resize(bytes_);
  budget_ = &budget;
}

Forms::Step::Step(Forms& forms) : forms_(forms) {
  constexpr std::uint64_t between_checks = 1024;
  if (forms.levels_ > 2 * most_depth) throw Stopped(Stop::size);
  if (++forms.steps_ % between_checks == 0) {
    if (forms.budget_ != nullptr) forms.budget_->check();
    if (forms.steps_ > forms.last_step_) throw Stopped(Stop::size);
  }
  ++forms.levels_;
}

void Forms::charge(std::size_t bytes) {
  constexpr std::size_t step = 1U << 16U;
  if (lease_ && bytes_ + bytes > lease_->bytes()) lease_->resize(bytes_ + bytes + step);
  bytes_ += bytes;
}

Form Forms::add_node(const Node& added) {
  if (nodes_.size() == std::numeric_limits<std::uint32_t>::max()) throw Stopped(Stop::size);
  // Twice, for the copy while the list grows.
  charge(2 * sizeof(Node));
  nodes_.push_back(added);
  return static_cast<Form>(nodes_.size() - 1);
}

const Form* Forms::keep(const Options& options) {
  const std::size_t count = options[0].size() + options[1].size();
  if (option_blocks_.empty() || option_blocks_.back().size() + count >= option_blocks_.back().capacity()) {
    const std::size_t room = count + 1 + std::min<std::size_t>(4 * nodes_.size(), 1U << 16U);
    charge(room * sizeof(Form));
    option_blocks_.emplace_back().reserve(room);
  }
  FormList& block = option_blocks_.back();
  for (const FormList& side : options) block.insert(block.end(), side.begin(), side.end());
  return block.data() + block.size() - count;
}

Form Forms::of(const NumberUpStar& value) {
  if (const auto found = by_value_.find(value); found != by_value_.end()) return found->second;
  const Form base = value.is_number() ? static_cast<Form>(nodes_.size()) : number(value.number);
  charge(6 * sizeof(value) +
         2 * sizeof(std::uint64_t) * (value.number.numerator().backend().size() + value.star.backend().size()));
  const std::int32_t key = rough(value.number);
  const NumberUpStar shift{0, value.ups, value.star};
  const Form form = add_node({.stops = {SidedStop{key + (shift.is_at_most({}) ? 0 : 1), base},
                                        SidedStop{key + (NumberUpStar().is_at_most(shift) ? 1 : 0), base}},
                              .closed = &closed_values_.emplace_back(value),
                              .is_number = value.is_number()});
  by_value_.emplace(value, form);
  return form;
}

void Forms::list_options(Form form) {
  const NumberUpStar& value = *node(form).closed;
  if (value.ups == 0 && value.star > largest_listed_star) throw Stopped(Stop::size);
  Options listed;
  for (const NumberUpStar& option : value.left_options()) listed[0].push_back(of(option));
  for (const NumberUpStar& option : (-value).left_options()) listed[1].push_back(of(-option));
  node(form).options = keep(listed);
  node(form).counts = {static_cast<std::uint32_t>(listed[0].size()), static_cast<std::uint32_t>(listed[1].size())};
}

bool Forms::is_less(Form number, Form other) const { return node(number).closed->number < node(other).closed->number; }

Forms::SidedStop Forms::best_stop(Player player, std::span<const Form> own_options) const {
  const std::size_t other = index_of(opponent(player));
  SidedStop best = node(own_options[0]).stops[other];
  for (const Form option : own_options.subspan(1)) {
    const SidedStop own = node(option).stops[other];
    best = (player == Player::left ? is_below(best, own) : is_below(own, best)) ? own : best;
  }
  return best;
}

std::size_t Forms::slot_for(std::uint32_t hash, const auto& accepts) const {
  for (std::size_t index = hash;; ++index) {
    index &= by_options_.size() - 1;
    const Slot slot = by_options_[index];
    if (slot.form == Form::zero || (slot.hash == hash && accepts(slot.form))) return index;
  }
}

std::optional<Form> Forms::closed_form_of(const Options& options) {
  const auto is_closed = [&](Form option) {
    return node(option).closed != nullptr && stop(option, Player::left) == stop(options[0][0], Player::left);
  };
  for (const FormList& side : options) {
    if (!std::all_of(side.begin(), side.end(), is_closed)) return {};
  }
  const auto has_these_options = [&](Form form) {
    return std::all_of(both_players.begin(), both_players.end(), [&](Player player) {
      const std::span<const Form> own = this->options(form, player);
      return std::is_permutation(own.begin(), own.end(), options[index_of(player)].begin(),
                                 options[index_of(player)].end());
    });
  };
  const NumberUpStar& left = *node(options[0][0]).closed;
  const NumberUpStar& right = *node(options[1][0]).closed;
  if (options[0] == options[1]) {
    const bool is_nimber = std::all_of(options[0].begin(), options[0].end(), [&](Form option) {
      return node(option).closed->ups == 0 && node(option).closed->star < options[0].size();
    });
    return is_nimber ? std::optional(of({left.number, 0, options[0].size()})) : std::nullopt;
  }
  if (options[0].size() + options[1].size() > 3) return {};
  for (const NumberUpStar& guess :
       {NumberUpStar{right.number, right.ups + 1, right.star ^ 1}, {left.number, left.ups - 1, left.star ^ 1}}) {
    if (guess.ups != 0 && has_these_options(of(guess))) return of(guess);
  }
  return {};
}

Form Forms::intern(Options& options) {
  for (FormList& side : options) std::sort(side.begin(), side.end());
  if (2 * nodes_.size() > by_options_.size()) {
    const std::size_t size = std::bit_ceil(2 * nodes_.size());
    charge(size * sizeof(Slot));
    for (const Slot slot : std::exchange(by_options_, HugeVector<Slot>(size))) {
      if (slot.form != Form::zero) by_options_[slot_for(slot.hash, [](Form /*other*/) { return false; })] = slot;
    }
  }
  const std::uint32_t hash = hash_of(options);
  const std::size_t slot = slot_for(hash, [&](Form form) {
    return std::all_of(both_players.begin(), both_players.end(), [&](Player player) {
      const std::span<const Form> own = this->options(form, player);
      return std::equal(own.begin(), own.end(), options[index_of(player)].begin(), options[index_of(player)].end());
    });
  });
  if (by_options_[slot].form != Form::zero) return by_options_[slot].form;
  if (const std::optional<Form> closed = closed_form_of(options)) return *closed;

  Node added;
  for (const Player player : both_players) {
    const std::size_t side = index_of(player);
    added.stops[side] = best_stop(player, options[side]);
    for (const Form option : options[side])
      added.depth = std::max(added.depth, static_cast<std::uint16_t>(node(option).depth + 1));
    added.counts[side] = static_cast<std::uint32_t>(options[side].size());
  }
  if (added.depth > most_depth) throw Stopped(Stop::size);
  added.options = keep(options);
  return (by_options_[slot] = {add_node(added), hash}).form;
}

Form Forms::imported(Forms& other, Form form) {
  Copies copies;
  return &other == this ? form : imported(other, form, copies);
}

Form Forms::imported(Forms& other, Form form, Copies& copies) {
  if (const auto found = copies.find(form); found != copies.end()) return found->second;
  if (const NumberUpStar* value = other.as_number_up_star(form)) return of(*value);
  const Step step(*this);
  Options copied;
  for (const Player player : both_players) {
    for (const Form option : other.options(form, player))
      copied[index_of(player)].push_back(imported(other, option, copies));
  }
  return copies[form] = intern(copied);
}

Form Forms::negative(Form form) {
  if (form == Form::zero || node(form).negative != Form::zero) return node(form).negative;
  const Step step(*this);
  Options swapped;
  for (const Player player : both_players) {
    if (node(form).closed != nullptr) break;
    for (const Form option : options(form, player)) swapped[index_of(opponent(player))].push_back(negative(option));
  }
  const Form result = node(form).closed != nullptr ? of(-*node(form).closed) : intern(swapped);
  node(result).negative = form;
  return node(form).negative = result;
}

// Forms that were made together tend to be used together, so their entries share cache lines.
Forms::Cached& Forms::slot_in(HugeVector<Cached>& cache, Form a, Form b) {
  const std::uint64_t start = static_cast<std::uint64_t>(a) * golden >> 33U;
  return cache[static_cast<std::size_t>(start + static_cast<std::uint64_t>(b)) & (cache.size() - 1)];
}

void Forms::count_miss(HugeVector<Cached>& cache, std::size_t& misses, std::size_t largest) {
  if (2 * ++misses < cache.size() || cache.size() >= largest) return;
  const std::size_t bytes = 4 * cache.size() * sizeof(Cached);
  if (lease_ && lease_->room() < 2 * bytes) return;
  charge(bytes);
  for (const Cached& entry : std::exchange(cache, HugeVector<Cached>(4 * cache.size()))) {
    if (entry.a != entry.b || entry.a != Form::zero) slot_in(cache, entry.a, entry.b) = entry;
  }
}

Form Forms::sum(Form a, Form b) {
  if (b < a) std::swap(a, b);
  if (a == Form::zero) return b;
  if (const Cached& known = slot_in(sums_, a, b); known.a == a && known.b == b) return known.answer;
  const Step step(*this);
  Form result{};
  if (node(a).closed != nullptr && node(b).closed != nullptr) {
    result = of(*node(a).closed + *node(b).closed);
  } else {
    // Nobody moves in a number while there is another move, and adding one to a canonical form leaves it canonical.
    Options sums;
    std::array<std::size_t, 2> moves_in_a{};
    for (const Player player : both_players) {
      FormList& side = sums[index_of(player)];
      side.reserve(node(a).counts[index_of(player)] + node(b).counts[index_of(player)]);
      for (const auto& [moved, kept] : {std::pair{a, b}, std::pair{b, a}}) {
        moves_in_a[index_of(player)] = side.size();
        if (is_number(moved)) continue;
        for (const Form option : options(moved, player)) side.push_back(sum(option, kept));
      }
    }
    result = is_number(a) || is_number(b) ? intern(sums) : with_antichains(sums, moves_in_a);
  }
  count_miss(sums_, sum_misses_, std::size_t{1} << 26U);
  slot_in(sums_, a, b) = {a, b, result};
  return result;
}

bool Forms::order_by_options(Form a, Form b) {
  if (const Cached& known = slot_in(orders_, a, b); known.a == a && known.b == b) return known.answer == yes;
  const Step step(*this);
  const auto has_no_refutation = [&](Form moved, Player player, Form other) {
    if (is_number(moved)) return true;
    const std::span<const Form> moves = options(moved, player);
    return std::none_of(moves.begin(), moves.end(), [&](Form option) { return favours(player, option, other); });
  };
  const bool result = node(a).closed != nullptr && node(b).closed != nullptr
                          ? node(a).closed->is_at_most(*node(b).closed)
                          : has_no_refutation(a, Player::left, b) && has_no_refutation(b, Player::right, a);
  // Shallow pairs are quicker to compare again than to fetch from a large cache.
  count_miss(orders_, order_misses_, std::size_t{1} << std::clamp(node(a).depth + node(b).depth, 18, 22));
  slot_in(orders_, a, b) = {a, b, result ? yes : Form::zero};
  return result;
}

}  // namespace lastmove
