// Every move changes exactly one odd stair, and any odd stair can be made smaller: so those are Nim heaps. That holds
// under misère play too, where a player who finds them all empty has won, or can bring one counter onto one.
#include <algorithm>

#include "lastmove/games/staircase/staircase.hpp"
#include "lastmove/rules/compound/star.hpp"

namespace lastmove {
namespace {

Heaps odd_stairs(const Heaps& stairs) {
  Heaps odd;
  for (std::size_t stair = 1; stair < stairs.size(); stair += 2) odd.push_back(stairs[stair]);
  return odd;
}

std::vector<NamedHeap> named_odd_stairs(const Heaps& stairs) {
  std::vector<NamedHeap> heaps;
  for (const Integer& count : odd_stairs(stairs))
    heaps.push_back({fmt::format("stair {}", 2 * heaps.size() + 1), count});
  return heaps;
}

/// The move that leaves so many on an odd stair, if there is one.
std::optional<Staircase::Move> move_leaving(const Heaps& stairs, std::size_t odd, const Integer& count) {
  const Integer gain = count - stairs[odd];
  const Staircase::Move move = gain < 0 ? Staircase::Move{odd, -gain} : Staircase::Move{odd + 1, gain};
  return gain != 0 && move.stair < stairs.size() && move.count <= stairs[move.stair] ? std::optional(move)
                                                                                     : std::nullopt;
}

Step odd_stairs_step() {
  return {"odd stairs",
          "Counters that are moved from an even stair can be moved on at once, which leaves the odd stairs as they "
          "were. So only the odd stairs matter, and they play as Nim heaps."};
}

}  // namespace

std::vector<Game> Staircase::parts() const {
  Staircase bare = *this;
  if (!bare.stairs.empty()) bare.stairs[0] = 0;
  while (!bare.stairs.empty() && bare.stairs.back() == 0) bare.stairs.pop_back();
  return {bare.stairs.size() == 2 ? Game(Star{bare.stairs[1]}) : Game(std::move(bare))};
}

std::optional<Proved<Integer>> Staircase::nimber(NormalPlay /*play*/, Budget& /*budget*/) const {
  return {{nim_sum(odd_stairs(stairs)), "nim-sum of the odd stairs"}};
}

bool Staircase::moves_to(NormalPlay /*play*/, const Integer& nimber, Budget& /*budget*/,
                         FunctionRef<bool(const Move&)> visit) const {
  const Integer change = nim_sum(odd_stairs(stairs)) ^ nimber;
  for (std::size_t odd = 1; odd < stairs.size(); odd += 2) {
    if (const std::optional<Move> move = move_leaving(stairs, odd, stairs[odd] ^ change); move && !visit(*move))
      return false;
  }
  return true;
}

std::optional<Proved<bool>> Staircase::verdict(MiserePlay /*play*/, Player /*player*/) const {
  return {{misere_nim_value(odd_stairs(stairs)) != 0, "misère Nim on the odd stairs"}};
}

// A heap loses beside others exactly when it is their misère value.
WinningMoves<Staircase::Move> Staircase::winning_moves(MiserePlay /*play*/, Player /*player*/) const {
  const Heaps heaps = odd_stairs(stairs);
  const Integer sum = nim_sum(heaps);
  const auto large = std::count_if(heaps.begin(), heaps.end(), [](const Integer& heap) { return heap > 1; });
  WinningMoves<Move> winning{{}, true};
  for (std::size_t odd = 1; odd < stairs.size(); odd += 2) {
    const bool others_are_small = large == (stairs[odd] > 1 ? 1 : 0);
    if (const auto move = move_leaving(stairs, odd, sum ^ stairs[odd] ^ (others_are_small ? 1 : 0)))
      winning.moves.push_back(*move);
  }
  return winning;
}

Explanation Staircase::explain_outcome(Convention convention, Budget& budget) const {
  Explanation steps{odd_stairs_step()};
  const Heaps heaps = odd_stairs(stairs);
  if (convention == Convention::misere &&
      std::count_if(heaps.begin(), heaps.end(), [](const Integer& heap) { return heap > 1; }) <= 1) {
    steps.push_back(
        {"misère exception", fmt::format("No two odd stairs have several counters. Under misère play the mover then "
                                         "loses exactly when an odd number of them have one counter and the rest none; "
                                         "from anything else, one move brings that about. So the mover {}.",
                                         misere_nim_value(heaps) != 0 ? "wins" : "loses")});
    return steps;
  }
  // Solving names the first winning move, which may raise an odd stair from the one above.
  std::optional<std::size_t> chosen;
  moves_to(NormalPlay{}, 0, budget, [&](const Move& move) {
    chosen = (move.stair - 1) / 2;
    return false;
  });
  append(steps, nim_steps(named_odd_stairs(stairs), convention, chosen));
  return steps;
}

Explanation Staircase::explain_value(NormalPlay /*play*/, Budget& /*budget*/) const {
  return {odd_stairs_step(), nim_sum_step(named_odd_stairs(stairs))};
}

}  // namespace lastmove
