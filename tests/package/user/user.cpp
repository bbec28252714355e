#include <iostream>
#include <lastmove/lastmove.hpp>

int main() {
  const lastmove::Position game = lastmove::Position("nim(3,7)") + lastmove::Position("cram(3,4)");
  std::cout << game.text() << " is " << game.value().value() << '\n';
  for (const auto& move : game.solve({.all_moves = true}).winning_moves) std::cout << move.name << '\n';
}
