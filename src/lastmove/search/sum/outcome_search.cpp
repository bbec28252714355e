#include "lastmove/search/sum/outcome_search.hpp"

#include <algorithm>
#include <numeric>

#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/depth_first.hpp"
#include "lastmove/search/sum/sum_coding.hpp"
#include "lastmove/theory/partizan/form_coding.hpp"

namespace lastmove {
namespace {

// In a key the two values are parts, which their sides tell apart.
constexpr Sides small_mark = Sides::both;
constexpr Sides tall_mark = Sides::either;

Key key_with_values(std::vector<Part>& large, Form small, Form tall, PartRules& rules) {
  const FormPart small_part(small, small_mark);
  const FormPart tall_part(tall, tall_mark);
  if (small != Form::zero) large.push_back(small_part.part());
  if (tall != Form::zero) large.push_back(tall_part.part());
  return rules.key_of(large);
}

}  // namespace

/// Whether Left wins moving first.
struct OutcomeSearch::Problem {
  struct Node {
    Key key;
    /// For a position that is only a value.
    std::optional<bool> wins = {};
    /// How good the position looks for the player who moved to it.
    int promise = 0;
  };
  using Value = bool;
  using Tally = bool;

  OutcomeSearch& search;
  std::vector<Part> large = {};
  std::vector<int> promises = {};
  std::vector<Part> option = {};

  std::optional<bool> known(const Node& node) const {
    if (node.wins) return node.wins;
    const ValueSet stored = search.table_.find(node.key, node.key.hash());
    return stored.decides(0) ? std::optional(!stored.allows(0)) : std::nullopt;
  }

  // Leaving the opponent few moves is both likely to win and quick to check.
  static int promise_of(const PartSize& size) { return size.moves[1] - 2 * size.moves[0]; }

  // The position is negated first, and its options are then Right's.
  void expand(const Node& node, bool& /*wins*/, const auto& visit) {
    Forms& forms = search.forms_;
    Position values;
    large.clear();
    promises.clear();
    for_each_part(node.key.bytes(), [&](Part part) {
      if (part.kind != Kinds::form)
        return promises.push_back(promise_of(search.rules_.size(large.emplace_back(part.negated()))));
      (part.sides == small_mark ? values.small : values.tall) = forms.negative(FormPart<Form>::form_in(part));
    });
    const int promise = std::accumulate(promises.begin(), promises.end(), 0);

    for (const Form small : forms.options(values.small, Player::right)) {
      option = large;
      if (!visit(node_for(small, values.tall, promise))) return;
    }
    for (const Form tall : forms.options(values.tall, Player::right)) {
      option = large;
      if (!visit(node_for(values.small, tall, promise))) return;
    }
    for (std::size_t i = 0; i < large.size(); ++i) {
      if (i > 0 && large[i] == large[i - 1]) continue;
      const auto visit_option = [&](std::string_view parts) {
        return visit(after(i, parts, values, promise - promises[i]));
      };
      if (!search.rules_.options(large[i], Player::right, visit_option)) return;
    }
  }

  Node after(std::size_t changed, std::string_view parts, Position values, int promise) {
    option = large;
    option.erase(option.begin() + static_cast<std::ptrdiff_t>(changed));
    for_each_part(parts, [&](Part part) {
      const PartSize size = search.rules_.size(part);
      if (size.is_small) return search.add(values, search.values_.of(part));
      option.push_back(part);
      promise += promise_of(size);
    });
    return node_for(values.small, values.tall, promise);
  }

  /// With the large parts in `option`.
  Node node_for(Form small, Form tall, int promise) {
    if (option.empty()) return {{}, !search.forms_.is_at_most(small, search.forms_.negative(tall))};
    return {key_with_values(option, small, tall, search.rules_), {}, promise};
  }

  static void order(std::span<Node> children) {
    std::sort(children.begin(), children.end(), [](const Node& a, const Node& b) { return a.promise < b.promise; });
  }

  static bool add(bool& wins, const Node& /*child*/, bool reply_wins) { return wins = !reply_wins; }

  bool finish(const Node& node, bool wins, std::uint64_t nodes) const {
    search.table_.store(node.key, node.key.hash(), ValueSet::of_outcome(wins), nodes);
    return wins;
  }

  static std::size_t bytes(const Node& node) { return node.key.allocated(); }
};

void OutcomeSearch::add(Position& position, Form value) {
  constexpr int tallest_added = 16;
  const NumberUpStar* closed = forms_.as_number_up_star(value);
  const bool is_tall = closed != nullptr && abs(closed->ups) + closed->star > tallest_added;
  Form& total = is_tall ? position.tall : position.small;
  total = forms_.sum(total, value);
}

OutcomeSearch::Position OutcomeSearch::split(const Game& position) {
  Position result;
  std::deque<Key> keys;
  std::vector<Part> large;
  for (const Game& summand : summands_of(position)) {
    // Splitting a summand that has a formula for its value would be wasted work.
    if (summand.is_small()) {
      add(result, values_.of(summand));
      continue;
    }
    for_each_part(keys.emplace_back(rules_.parts_of(summand)).bytes(), [&](Part part) {
      rules_.size(part).is_small ? add(result, values_.of(part)) : large.push_back(part);
    });
  }
  result.large = rules_.key_of(large);
  return result;
}

OutcomeSearch::Position OutcomeSearch::sum(const Position& a, const Position& b) {
  std::vector<Part> large;
  for (const Position* each : {&a, &b}) for_each_part(each->large.bytes(), [&](Part part) { large.push_back(part); });
  return {rules_.key_of(large), forms_.sum(a.small, b.small), forms_.sum(a.tall, b.tall)};
}

Key OutcomeSearch::key_of(const Position& position, Player mover) {
  const auto as_seen = [&](Form form) { return mover == Player::left ? form : forms_.negative(form); };
  std::vector<Part> large;
  for_each_part(position.large.bytes(),
                [&](Part part) { large.push_back(mover == Player::left ? part : part.negated()); });
  return key_with_values(large, as_seen(position.small), as_seen(position.tall), rules_);
}

bool OutcomeSearch::wins(const Position& position, Player mover) {
  if (position.is_value()) return !forms_.favours(opponent(mover), position.small, forms_.negative(position.tall));
  Problem problem{*this};
  return depth_first(problem, {key_of(position, mover)}, budget_);
}

void OutcomeSearch::save(Encoder& out) const {
  SumEncoder<FormEncoder, Form> sums(rules_.kinds(), {forms_, out}, out);
  table_.write_entries(out, 1, [&](std::string_view key) { sums.write(key); });
}

void OutcomeSearch::load(Decoder& in) {
  SumDecoder sums(rules_, FormDecoder(forms_, in), in);
  table_.read_entries(in, [&] { return sums.read(); });
}

}  // namespace lastmove
