// Where no theorem applies, the nimber search runs over how many there are of each number, packed into one word.
#include <algorithm>
#include <bit>

#include "lastmove/games/chalkboard/chalkboard.hpp"
#include "lastmove/search/nimber/search_solver.hpp"
#include "lastmove/search/tables/bits_table.hpp"

namespace lastmove::chalkboard {
namespace {

using Op = Chalkboard::Op;

/// The places of each different number. Under AND and OR they differ only in being 0 or not.
std::vector<Move> places_by_kind(const Chalkboard& rules, const Numbers& numbers) {
  std::vector<Move> kinds;
  for (const std::uint32_t place : numbers.sorted_places()) {
    const auto alike = [&](std::uint32_t other) {
      return rules.op == Op::bit_xor ? numbers.are_equal(place, other)
                                     : numbers.is_zero(place) == numbers.is_zero(other);
    };
    if (kinds.empty() || !alike(kinds.back()[0])) kinds.emplace_back();
    kinds.back().push_back(place);
  }
  return kinds;
}

std::size_t bits_for(const std::vector<Move>& kinds) {
  std::size_t bits = 0;
  for (const Move& places : kinds) bits += std::bit_width(places.size());
  return bits;
}

class CountSpace {
 public:
  using Part = Bits<1>;
  using Table = BitsTable<1>;
  static constexpr bool nimbers_add = false;

  CountSpace(const Chalkboard& rules, const Numbers& numbers, const std::vector<Move>& kinds, Convention convention)
      : op_(rules.op), erase_(rules.erase), ended_value_(convention == Convention::misere ? 1 : 0) {
    // Numbers of any length have coordinates of one word in a basis of their own span, and XOR keeps to coordinates.
    std::vector<Integer> basis;
    std::size_t shift = 0;
    for (const Move& places : kinds) {
      const Integer number = numbers[places[0]];
      Integer rest = number;
      std::uint64_t coordinates = 0;
      for (std::size_t i = 0; rest != 0; ++i) {
        if (i == basis.size()) basis.push_back(rest);
        if (!bit_test(rest, msb(basis[i]))) continue;
        rest ^= basis[i];
        coordinates |= std::uint64_t{1} << i;
      }
      kinds_.push_back({number, coordinates, shift, std::bit_ceil(places.size() + 1) - 1});
      shift += std::bit_width(places.size());
    }
  }

  void enter(const Game& position, auto& out) const {
    const Numbers& numbers = *position.as<Chalkboard>();
    std::uint64_t counts = 0;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      const Integer number = numbers[place];
      counts +=
          std::uint64_t{1} << std::find_if(kinds_.begin(), kinds_.end(), [&](const Kind& kind) {
                                return op_ == Op::bit_xor ? kind.number == number : (kind.number == 0) == (number == 0);
                              })->shift;
    }
    // Under AND the kinds do not tell whether play has ended, but it ends later only with an empty board.
    out.option(Part{{position.get<Chalkboard>().total(numbers) == 0 ? 0 : counts}});
  }

  void options(Part part, auto& out) const { erase_from(0, part.words[0], erase_, out); }
  static Part key(Part part) { return part; }
  ValueSet known(Part part) const { return part ? ValueSet() : ValueSet::exactly(ended_value_); }

  int difficulty(Part part) const {
    constexpr int for_each_doubling = 60;
    std::uint64_t doublings = 0;
    for (const Kind& kind : kinds_) doublings += std::bit_width(kind.count_in(part.words[0]));
    return for_each_doubling * static_cast<int>(doublings);
  }

 private:
  struct Kind {
    Integer number;
    std::uint64_t coordinates;
    std::size_t shift;
    std::uint64_t mask;

    std::uint64_t count_in(std::uint64_t counts) const { return counts >> shift & mask; }
  };

  /// Writes each way to erase up to `most` more, from this kind and later ones. An ended board counts as empty.
  bool erase_from(std::size_t first_kind, std::uint64_t counts, std::uint64_t most, auto& out) const {
    for (std::size_t i = first_kind; i < kinds_.size() && most > 0; ++i) {
      for (std::uint64_t erased = 1; erased <= std::min(most, kinds_[i].count_in(counts)); ++erased) {
        const std::uint64_t left = counts - (erased << kinds_[i].shift);
        if (!out.option(Part{{has_ended(left) ? 0 : left}}) || !erase_from(i + 1, left, most - erased, out))
          return false;
      }
    }
    return true;
  }

  bool has_ended(std::uint64_t counts) const {
    std::uint64_t total = 0;
    for (const Kind& kind : kinds_) {
      const std::uint64_t count = kind.count_in(counts);
      total ^= (op_ == Op::bit_xor ? count % 2 == 1 : count > 0) ? kind.coordinates : 0;
    }
    return total == 0;
  }

  Op op_;
  std::size_t erase_;
  Nimber ended_value_;
  std::vector<Kind> kinds_;
};

/// One move for each way to choose how many of each kind to erase.
void add_distinct_moves(std::span<const Move> kinds, std::size_t most, const Move& so_far,
                        std::vector<Game::Move>& moves) {
  for (; !kinds.empty() && so_far.size() < most; kinds = kinds.subspan(1)) {
    Move move = so_far;
    for (const std::uint32_t place : std::span(kinds[0]).first(std::min(kinds[0].size(), most - so_far.size()))) {
      if (moves.size() == most_moves) throw Stopped(Stop::size);
      move.insert(std::upper_bound(move.begin(), move.end(), place), place);
      moves.emplace_back(move);
      add_distinct_moves(kinds.subspan(1), most, move, moves);
    }
  }
}

std::unique_ptr<Solver> solver(const Chalkboard& rules, const Numbers& numbers, Convention convention, Budget& budget) {
  constexpr std::size_t most_numbers = 100'000;
  const auto kinds = numbers.size() > most_numbers ? std::vector<Move>() : places_by_kind(rules, numbers);
  if (numbers.size() > most_numbers || bits_for(kinds) > 64) {
    throw limit_error(
        "this needs a search, which takes up to 100,000 numbers, and 64 different ones or fewer if they repeat; solve "
        "takes any board under AND or OR, or under XOR with misère play and an odd `erase`");
  }
  return std::make_unique<SearchSolver<CountSpace>>(
      Game(rules, numbers), "search over counts", table_name(rules.text(numbers), convention), budget,
      [space = CountSpace(rules, numbers, kinds, convention)] { return space; });
}

std::optional<Ruling> ruling(const Chalkboard& rules, const Numbers& numbers, Convention convention, Player /*mover*/,
                             bool all_moves, Budget& budget) {
  if (rules.total(numbers) == 0) return {};
  const Game whole(rules, numbers);
  const auto known = whole.verdict(convention, either_player);
  if (known && !known->value) return {};
  if (known && (!all_moves || whole.move_count(either_player) > most_moves)) {
    return {{.result = Result::win,
             .method = known->theorem,
             .winning_moves = {Game::Move(winning_move(rules, numbers, convention))},
             .cut_short = all_moves}};
  }

  std::vector<Game::Move> moves;
  if (all_moves) {
    moves = whole.move_list(either_player);
  } else {
    add_distinct_moves(places_by_kind(rules, numbers), rules.erase, {}, moves);
  }
  std::string_view method = "search over counts";
  std::vector<Move> winning;
  const auto note = [&](const Game::Move& move, bool wins) {
    if (wins) winning.push_back(std::any_cast<const Move&>(move));
    return all_moves || winning.empty();
  };
  std::vector<Game::Move> undecided;
  const bool wants_more = std::all_of(moves.begin(), moves.end(), [&](const Game::Move& move) {
    budget.check();
    const auto reply = whole.after(move).verdict(convention, either_player);
    if (!reply) undecided.push_back(move);
    return !reply || note(move, !reply->value);
  });
  if (wants_more && !undecided.empty()) {
    solver(rules, numbers, convention, budget)->classify_moves(undecided, 0, [&](std::size_t i, bool wins) {
      return note(undecided[i], wins);
    });
  } else if (known) {
    method = known->theorem;
  }
  std::sort(winning.begin(), winning.end());
  return {
      {winning.empty() ? Result::loss : Result::win, method, std::vector<Game::Move>(winning.begin(), winning.end())}};
}

}  // namespace

constinit const Solvers solvers{.solver = hook<solver>, .ruling = hook<ruling>};

}  // namespace lastmove::chalkboard
