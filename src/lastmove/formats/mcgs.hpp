// The .test files of MCGS: sums of games, each with questions and perhaps their expected answers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lastmove/support/function_ref.hpp"
#include "lastmove/theory/players.hpp"

namespace lastmove::mcgs {

constexpr std::size_t most_bytes = 10'000'000;

struct Subgame {
  /// MCGS's name, without "impartial".
  std::string_view kind;
  /// Empty if we do not have the game.
  std::string notation;
};

struct Query {
  enum class Kind : std::uint8_t { winner, nimber, winning_moves, thermograph };

  Kind kind;
  std::optional<Player> mover;
  /// "win" or "loss"; a number; moves or "None"; or each wall's letter and then the numbers of its points.
  std::vector<std::string_view> expected;
};

/// A sum, and the commands in one pair of braces.
struct Case {
  std::size_t line;
  std::vector<Subgame> sum;
  std::vector<Query> queries;
};

bool looks_like(std::string_view text);

/// The cases point into the text. Throws an `Error` that shows the place of a fault.
void read(std::string_view text, FunctionRef<void(const Case&)> visit);

/// MCGS's name for the move that has this name in the subgame, and leaves this result.
std::string move_name(const Subgame& game, Player mover, std::string_view name, std::string_view result);

}  // namespace lastmove::mcgs
