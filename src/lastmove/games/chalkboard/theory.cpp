// Most variants are "take 1 to k" on a count of spare numbers, which is lost exactly at a multiple of k + 1.
//
// AND: erasing never clears a bit, so play goes on until the board is empty.
//
// OR: play ends with the last number that is not 0. Under misère play all others are spare. Under normal play whoever
// leaves k or fewer such numbers loses, so all are spare but k + 1 of them.
//
// XOR under misère play: all numbers but one are spare, so long as any count can be left without making the XOR 0. If
// one choice makes it 0, exchanging an erased number for a different one that was kept does not. That fails only when
// the numbers are all equal, and their count must stay odd. With k odd the counts to aim for are odd anyway; with k
// even they are still in reach unless k + 3 or more numbers are equal.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "lastmove/games/chalkboard/chalkboard.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove::chalkboard {
namespace {

using Op = Chalkboard::Op;

/// The first places whose numbers are not 0, up to `most` of them.
Move nonzero_places(const Numbers& numbers, std::size_t most) {
  Move places;
  for (std::uint32_t place = 0; place < numbers.size() && places.size() < most; ++place) {
    if (!numbers.is_zero(place)) places.push_back(place);
  }
  return places;
}

/// Whether some number but 0 is written this many times.
bool repeats(const Numbers& numbers, std::size_t times) {
  if (numbers.size() < times) return false;
  const std::vector<std::uint32_t> places = numbers.sorted_places();
  for (std::size_t i = 0; i + times <= places.size(); ++i) {
    if (numbers.are_equal(places[i], places[i + times - 1]) && !numbers.is_zero(places[i])) return true;
  }
  return false;
}

/// A move that ends the game, if a simple one does.
std::optional<Move> last_move(const Chalkboard& rules, const Numbers& numbers) {
  if (rules.op == Op::bit_xor) {
    if (const std::size_t place = numbers.find(rules.total(numbers)); place < numbers.size())
      return {{static_cast<std::uint32_t>(place)}};
  }
  Move all = nonzero_places(numbers, rules.erase + 1);
  return all.size() <= rules.erase ? std::optional(std::move(all)) : std::nullopt;
}

/// How many to erase to leave a multiple of k + 1 spare numbers.
std::size_t excess(const Chalkboard& rules, const Numbers& numbers, Convention convention) {
  return (numbers.size() - (convention == Convention::misere ? 1 : 0)) % (rules.erase + 1);
}

std::optional<Proved<bool>> verdict(const Chalkboard& rules, const Numbers& numbers, Convention convention,
                                    Player /*player*/) {
  const bool misere = convention == Convention::misere;
  if (rules.total(numbers) == 0) return {{misere, "the end of play"}};
  if (!misere && last_move(rules, numbers)) return {{true, "ending the game"}};
  if (rules.op == Op::bit_xor && (!misere || (rules.erase % 2 == 0 && repeats(numbers, rules.erase + 3)))) return {};
  return {{excess(rules, numbers, convention) != 0, "counting the numbers"}};
}

Explanation explain_outcome(const Chalkboard& rules, const Numbers& numbers, Convention convention,
                            Budget& /*budget*/) {
  const std::optional<Proved<bool>> known = verdict(rules, numbers, convention, either_player);
  if (!known) return {};
  const bool misere = convention == Convention::misere;
  if (!misere && last_move(rules, numbers))
    return {{known->theorem, "One move ends the game, and under normal play that wins."}};
  const std::string conclusion =
      fmt::format("There {} here, so the mover {}.",
                  numbers.size() == 1 ? "is 1" : "are " + with_commas(numbers.size()), known->value ? "wins" : "loses");
  if (rules.op == Op::bit_xor && rules.erase == 1) {
    return {{"parity",
             fmt::format("The XOR is {0}, and erasing a number makes it 0 only if that number is {0}. They cannot all "
                         "be {0} when their count is even, for then the XOR would be 0 already. So a player who faces "
                         "an even count always has a safe move, and faces an even count next time too. {1}",
                         figure(rules.total(numbers)), conclusion)}};
  }
  const std::string_view reason =
      rules.op == Op::bit_and ? "Erasing never clears a bit of the AND, so play goes on until the board is empty."
      : rules.op == Op::bit_or
          ? "Play ends with the last number that is not 0, and the winner can keep such numbers until the end."
          : "If some choice of numbers would make the XOR 0, exchanging one of them for a different number does not. "
            "That fails only when all are equal, and then any odd count is safe, which is all that the winner needs "
            "from this board.";
  return {{known->theorem,
           fmt::format("{} Two moves can always be made to erase {} numbers together, so from here on "
                       "the mover loses exactly when the count is {}a multiple of {}. {}",
                       reason, rules.erase + 1, misere ? "1 more than " : "", rules.erase + 1, conclusion)}};
}

}  // namespace

Move winning_move(const Chalkboard& rules, const Numbers& numbers, Convention convention) {
  const bool misere = convention == Convention::misere;
  if (const auto last = misere ? std::nullopt : last_move(rules, numbers)) return *last;

  const Move kept = nonzero_places(numbers, rules.op != Op::bit_or ? 0 : misere ? 1 : rules.erase + 1);
  Move move;
  for (std::uint32_t place = 0; move.size() < excess(rules, numbers, convention); ++place) {
    if (!std::binary_search(kept.begin(), kept.end(), place)) move.push_back(place);
  }
  if (rules.op != Op::bit_xor || rules.total(numbers.without(move)) != 0) return move;

  // Exchange an erased number with a kept one that differs from it.
  const auto first_kept = static_cast<std::uint32_t>(move.size());
  const auto erased = std::find_if(move.begin(), move.end(),
                                   [&](std::uint32_t place) { return !numbers.are_equal(first_kept, place); });
  std::uint32_t replacement = first_kept;
  while (erased == move.end() && numbers.are_equal(replacement, 0)) ++replacement;
  move.erase(erased == move.end() ? move.begin() : erased);
  move.push_back(replacement);
  return move;
}

constinit const Theorems theorems{.verdict = hook<verdict>, .explain_outcome = hook<explain_outcome>};

}  // namespace lastmove::chalkboard
