// Candy Nim: Nim, in which the players eat what they take. Whoever can win must keep winning; beyond that, each wants
// as many candies as possible (Albert, 2004).
#pragma once

#include "lastmove/games/nim.hpp"

namespace lastmove {

struct CandyNim {
  using Move = Nim::Move;

  Nim nim;

  static About about() {
    return {.name = "candy_nim",
            .usage = "candy_nim(heap, heap, ...)",
            .rules =
                "Nim with candies. Whoever can win must keep winning; beyond that, each player takes as many candies "
                "as possible.",
            .examples = {"candy_nim(3,5,6)", "candy_nim(31,42,53)", "candy_nim(1,10^30,10^30+1)"}};
  }

  static CandyNim read(Arguments& arguments) { return {Nim::read(arguments)}; }
  std::string text() const { return "candy_" + nim.text(); }
  static Traits traits() { return {.impartial = true, .stands_alone = "its candies are counted over the whole game"}; }

  bool moves(Player player, const auto& visit) const { return nim.moves(player, visit); }
  CandyNim after(const Move& move) const { return {nim.after(move)}; }
  std::string name(const Move& move) const { return nim.name(move); }
  Picture picture() const { return nim.picture().in(Picture::Setting::candies); }
  Gesture gesture(const Move& move) const { return nim.gesture(move); }

  Game scored() const { return nim.scored(); }
  Integer gain(const Move& move) const { return nim.gain(move); }

  // candies.cpp
  Explanation explain_outcome(Convention convention, Budget& budget) const;
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  std::optional<Ruling<Move>> ruling(Convention convention, bool all_moves, Budget& budget) const;
};

}  // namespace lastmove
