#include "lastmove/search/sum/outcome_search.hpp"

#include <algorithm>
#include <cstring>
#include <deque>

#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/theory/partizan/form_coding.hpp"

namespace lastmove {
namespace {

/// The bytes that a key starts with. The large parts' texts follow.
struct KeyStart {
  Form small;
  Form tall;
  std::uint32_t mover;

  std::string bytes() const { return {reinterpret_cast<const char*>(this), sizeof(KeyStart)}; }
};

}  // namespace

struct OutcomeSearch::Frame {
  std::string key;
  Player mover;
  std::uint64_t nodes_before;
  bool wins = false;
  /// The options that were not known at first, the likeliest to win last.
  std::vector<Position> open = {};
};

void OutcomeSearch::add(Position& position, Form value) {
  constexpr int tallest_added = 16;
  const NumberUpStar* closed = forms_.as_number_up_star(value);
  Form& total = closed != nullptr && abs(closed->ups) + closed->star > tallest_added ? position.tall : position.small;
  total = forms_.sum(total, value);
}

void OutcomeSearch::add(Position& position, const std::shared_ptr<const Atom>& atom) {
  if (!atom->form && atom->game.is_small()) atom->form = values_.of(atom->game);
  if (atom->form) return add(position, *atom->form);
  const auto by_key = [](const auto& a, const auto& b) { return a->key < b->key; };
  position.large.insert(std::upper_bound(position.large.begin(), position.large.end(), atom, by_key), atom);
}

OutcomeSearch::Position OutcomeSearch::split(const Game& position) {
  Position result;
  for (const Game& summand : summands_of(position)) {
    // Splitting a summand that has a formula for its value would be wasted work.
    if (summand.is_small()) {
      add(result, values_.of(summand));
      continue;
    }
    for (const auto& atom : cache_.atoms_of(summand)) add(result, atom);
  }
  return result;
}

OutcomeSearch::Position OutcomeSearch::sum(const Position& a, const Position& b) {
  Position result{a.large, forms_.sum(a.small, b.small), forms_.sum(a.tall, b.tall)};
  for (const auto& atom : b.large) add(result, atom);
  return result;
}

std::string OutcomeSearch::key_of(const Position& position, Player mover) {
  std::string key = KeyStart{position.small, position.tall, static_cast<std::uint32_t>(index_of(mover))}.bytes();
  for (const auto& atom : position.large) key.append("+").append(atom->key);
  return key;
}

void OutcomeSearch::save(Encoder& out) const {
  FormEncoder forms(forms_, out);
  table_.write_entries(out, 0, [&](std::string_view key) {
    KeyStart start{};
    std::memcpy(&start, key.data(), sizeof(start));
    forms.write(start.small);
    forms.write(start.tall);
    out.number(start.mover);
    out.text(key.substr(sizeof(start)));
  });
}

void OutcomeSearch::load(Decoder& in) {
  FormDecoder forms(forms_, in);
  table_.read_entries(in, [&] {
    const KeyStart start{forms.read(), forms.read(), in.below(2U)};
    return start.bytes() + in.text();
  });
}

std::optional<bool> OutcomeSearch::looked_up(const Position& position, Player mover) {
  if (position.large.empty()) return !forms_.favours(opponent(mover), position.small, forms_.negative(position.tall));
  const std::string key = key_of(position, mover);
  const ValueSet stored = table_.find(key, TextTable::hash(key));
  return stored.decides(0) ? std::optional(!stored.allows(0)) : std::nullopt;
}

OutcomeSearch::Frame OutcomeSearch::expand(const Position& position, Player mover) {
  Frame frame{key_of(position, mover), mover, budget_.progress.nodes()};
  budget_.spend(1);
  const auto consider = [&](Position option) {
    const std::optional<bool> reply_wins = looked_up(option, opponent(mover));
    if (!reply_wins) frame.open.push_back(std::move(option));
    return frame.wins = reply_wins == false;
  };
  for (const Form option : forms_.options(position.small, mover)) {
    if (consider({position.large, option, position.tall})) return frame;
  }
  for (const Form option : forms_.options(position.tall, mover)) {
    if (consider({position.large, position.small, option})) return frame;
  }
  for (std::size_t i = 0; i < position.large.size(); ++i) {
    if (i > 0 && position.large[i]->key == position.large[i - 1]->key) continue;
    Position others = position;
    others.large.erase(others.large.begin() + static_cast<std::ptrdiff_t>(i));
    const auto options = cache_.options_of(*position.large[i], mover);
    for (const Atoms& parts : options->list) {
      Position option = others;
      for (const auto& atom : parts) add(option, atom);
      if (consider(std::move(option))) return frame;
    }
  }

  // Leaving the opponent few moves is both likely to win and quick to check.
  const auto promise = [&](const Position& option) {
    std::ptrdiff_t score = 0;
    for (const auto& atom : option.large)
      score += atom->moves[index_of(mover)] - 2 * atom->moves[index_of(opponent(mover))];
    return score;
  };
  std::stable_sort(frame.open.begin(), frame.open.end(),
                   [&](const Position& a, const Position& b) { return promise(a) < promise(b); });
  return frame;
}

bool OutcomeSearch::wins(const Position& position, Player mover) {
  if (const std::optional<bool> known = looked_up(position, mover)) return *known;
  std::vector<Frame> path;
  std::deque<Ledger::Entry> memory;
  const auto enter = [&](const Position& entered, Player player) {
    const Frame& frame = path.emplace_back(expand(entered, player));
    memory.emplace_back(cache_.ledger(),
                        4 * sizeof(Frame) + frame.key.size() +
                            frame.open.size() * 2 * (sizeof(Position) + (entered.large.size() + 1) * sizeof(Atoms)));
  };
  for (enter(position, mover);;) {
    Frame& frame = path.back();
    if (!frame.wins && !frame.open.empty()) {
      const Position option = std::move(frame.open.back());
      frame.open.pop_back();
      if (const std::optional<bool> known = looked_up(option, opponent(frame.mover))) {
        frame.wins = !*known;
      } else {
        enter(option, opponent(frame.mover));
      }
      continue;
    }
    const bool result = frame.wins;
    table_.store(frame.key, TextTable::hash(frame.key), ValueSet::of_outcome(result),
                 budget_.progress.nodes() - frame.nodes_before);
    path.pop_back();
    memory.pop_back();
    if (path.empty()) return result;
    path.back().wins = !result;
  }
}

}  // namespace lastmove
