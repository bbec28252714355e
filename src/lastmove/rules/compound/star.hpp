#pragma once

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// The game `*n`, a single Nim heap. A ruleset whose `parts` are stars gets the theory of Nim under both conventions.
struct Star {
  using Move = Integer;  // what is left

  Integer size;

  static Traits traits() { return {.impartial = true}; }

  bool moves(Player /*player*/, const auto& visit) const {
    for (Integer left = 0; left < size; ++left) {
      if (!visit(left)) return false;
    }
    return true;
  }

  static Star after(const Move& left) { return {left}; }
  static std::string name(const Move& left) { return "move to " + nimber_text(left); }
  std::string text() const { return nimber_text(size); }

  Picture picture() const {
    Picture picture;
    picture.add_heap(0, size);
    picture.captions.push_back({{0, -1}, "*"});
    return picture;
  }

  Gesture gesture(const Move& left) const { return Gesture::on_heap(0, size, left); }

  std::optional<Proved<Integer>> nimber(NormalPlay /*play*/, Budget& /*budget*/) const { return {{size, "nim-sum"}}; }
  bool moves_to(NormalPlay /*play*/, const Integer& nimber, Budget& /*budget*/, const auto& visit) const {
    return nimber >= size || visit(nimber);
  }
};

}  // namespace lastmove
