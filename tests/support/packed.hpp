#pragma once

#include <gmock/gmock.h>

#include "lastmove/search/part_rules.hpp"

namespace lastmove::test {

/// What a search sees of each part must be what the part's own moves leave.
inline void expect_packed_options(const Game& position) {
  Budget budget;
  PartRules rules(budget);
  // A part that is its own negative may have either sign, so signs are left to the tests of game trees.
  const auto texts_in = [&](std::string_view sum) {
    std::multiset<std::string> texts;
    for_each_part(sum, [&](Part part) { texts.insert(rules.game({part.kind, Sides::own, part.state}).text()); });
    return texts;
  };
  for_each_part(rules.parts_of(position).bytes(), [&](Part part) {
    const Game whole = rules.game(part);
    for (const Player player : both_players) {
      std::multiset<std::multiset<std::string>> packed;
      std::multiset<std::multiset<std::string>> plain;
      rules.options(part, player, [&](std::string_view option) {
        packed.insert(texts_in(option));
        return true;
      });
      for (const Game::Move& move : whole.move_list(player))
        plain.insert(texts_in(rules.parts_of(whole.after(move)).bytes()));
      EXPECT_EQ(packed, plain) << whole.text();
      EXPECT_EQ(rules.size(part).moves[index_of(player)], whole.move_count(player, PartSize::most_counted))
          << whole.text();
    }
  });
}

}  // namespace lastmove::test
