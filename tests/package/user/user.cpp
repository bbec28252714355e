#include <iostream>
#include <lastmove/lastmove.hpp>

int main() {
  const lastmove::Position game = lastmove::Position("nim(3,5)") + lastmove::Position("cram(3,6)");
  std::cout << game.text() << " is " << game.value().value() << '\n';
  for (const auto& move : game.solve({.seconds = 10}).winning_moves) std::cout << move.name << '\n';
}
