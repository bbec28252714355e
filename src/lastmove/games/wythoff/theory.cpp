// The losing positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio. Under misère play (0,1) and (2,2)
// replace (0,0) and (1,2). Either way, each heap size and each difference belongs to exactly one pair.
#include "lastmove/games/wythoff/wythoff.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

/// ⌊nφ⌋, exactly.
Integer times_golden_ratio(const Integer& n) { return (n + square_root(5 * n * n)) / 2; }

/// The smaller heap of the losing pair with this difference.
Integer smaller_heap(const Integer& difference, Convention convention) {
  if (convention == Convention::misere && difference <= 1) return difference == 0 ? 2 : 0;
  return times_golden_ratio(difference);
}

/// The other heap of the losing pair that has this one.
Integer partner(const Integer& heap, Convention convention) {
  if (convention == Convention::misere && heap <= 2) return heap == 2 ? heap : 1 - heap;
  // Since 1/φ is φ - 1, this is the only k whose pair could have the heap as its smaller one.
  const Integer k = times_golden_ratio(heap + 1) - (heap + 1);
  return times_golden_ratio(k) == heap ? heap + k : times_golden_ratio(heap) - heap;
}

}  // namespace

std::vector<Game> Wythoff::parts() const {
  const auto [smaller, larger] = std::minmax(heaps[0], heaps[1]);
  return {smaller == 0 ? Game(Star{larger}) : Game(Wythoff{{smaller, larger}})};
}

std::optional<Proved<bool>> Wythoff::verdict(Convention convention, Player /*player*/) const {
  const auto [smaller, larger] = std::minmax(heaps[0], heaps[1]);
  return {{smaller != smaller_heap(larger - smaller, convention), "golden-ratio pairs"}};
}

WinningMoves<Wythoff::Move> Wythoff::winning_moves(Convention convention, Player /*player*/) const {
  const auto [smaller, larger] = std::minmax(heaps[0], heaps[1]);
  std::vector<Move> moves{{Move::first, heaps[0] - partner(heaps[1], convention)},
                          {Move::second, heaps[1] - partner(heaps[0], convention)},
                          {Move::both, smaller - smaller_heap(larger - smaller, convention)}};
  std::erase_if(moves, [](const Move& move) { return move.count <= 0; });
  return {moves, true};
}

Explanation Wythoff::explain_outcome(Convention convention, Budget& /*budget*/) const {
  constexpr std::string_view topic = "golden-ratio pairs";
  const auto pair_text = [&](const Integer& k) {
    const Integer low = smaller_heap(k, convention);
    return fmt::format("({}, {})", figure(low), figure(low + k));
  };
  const Integer difference = abs(heaps[0] - heaps[1]);
  Explanation steps{
      {topic,
       fmt::format(
           "The mover loses exactly at the pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio{}: {}, {}, {}, {} and "
           "so on. Each size and each difference belongs to one pair only, so no move leads from a pair to a pair.",
           convention == Convention::misere ? ", except that misère play changes the first two" : "", pair_text(0),
           pair_text(1), pair_text(2), pair_text(3))}};
  const std::vector<Move> winning = winning_moves(convention, either_player).moves;
  std::string text =
      fmt::format("These heaps differ by k = {}, whose pair is {}. ", figure(difference), pair_text(difference));
  text += winning.empty() ? "That is this position, so it is lost."
                          : fmt::format("That is not this position, so a move reaches a pair: {}, which leaves {}.",
                                        shortened(name(winning[0]), 100),
                                        pair_text(abs(after(winning[0]).heaps[0] - after(winning[0]).heaps[1])));
  steps.push_back({topic, text});
  return steps;
}

}  // namespace lastmove
