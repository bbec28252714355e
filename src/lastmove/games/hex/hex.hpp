// Hex: the players place stones on a rhombus of hexagons, until one has a chain between their two sides (Hein, 1942).
// Under misère play it is Rex, and the chain's owner loses.
#pragma once

#include "lastmove/games/about.hpp"
#include "lastmove/games/hex/board.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

struct Hex {
  using Cells = Bits<hex::most_words>;

  struct Move {
    int cell;  ///< Counted row by row.
    Player player;
  };

  static constexpr int largest_side = 19;

  int rows;
  int columns;
  hex::Stones<hex::most_words> stones = {};

  static About about() {
    return {.name = "hex",
            .usage = R"(hex(size, black="a1 b2", white="c3") or hex(rows, columns, ...))",
            .rules =
                "Place a stone on an empty cell. Black is Left and joins top to bottom; White joins the other two "
                "sides. The first chain wins, or under misere play (Rex) loses. a1 is the top left, acute corner.",
            .examples = {"hex(3)", R"(hex(7, black="d4", white="c5"))", "hex(11)"}};
  }

  static Traits traits() { return {.impartial = false, .stands_alone = "a chain ends the whole game"}; }

  hex::Board<hex::most_words> board() const { return {rows, columns}; }

  std::optional<Player> finisher() const {
    for (const auto shape = board(); const Player player : both_players) {
      if (shape.joins(player, stones[index_of(player)])) return player;
    }
    return {};
  }

  bool moves(Player player, const auto& visit) const {
    for (const int cell : finisher() ? Cells() : board().empty(stones)) {
      if (!visit(Move{cell, player})) return false;
    }
    return true;
  }

  Hex after(const Move& move) const {
    Hex next = *this;
    next.stones[index_of(move.player)] |= Cells::single(move.cell);
    return next;
  }

  std::string name(const Move& move) const { return cell_name({move.cell / columns, move.cell % columns}); }
  static Gesture gesture(const Move& move) { return {{move.cell}}; }

  // notation.cpp
  static Hex read(Arguments& arguments);
  /// The cell with a name such as "c3". Throws an `Error` if the board has none.
  int cell_named(std::string_view name) const;
  std::string text() const;
  Picture picture() const;
  std::optional<Hex> edited(int cell) const;

  // theory.cpp
  std::optional<Proved<bool>> verdict(Convention convention, Player player) const;
  WinningMoves<Move> winning_moves(NormalPlay play, Player player) const;
  Explanation explain_outcome(Convention convention, Budget& budget) const;

  // length.cpp
  std::unique_ptr<LengthSolver> length_solver(Convention convention, Budget& budget) const;

  // solver.cpp
  std::unique_ptr<SideSolver> side_solver(Convention convention, Player mover, Budget& budget) const;
  Estimate estimate(Convention convention, Player mover, std::span<const std::any> moves, std::uint64_t seed,
                    Budget& budget) const;
};

}  // namespace lastmove
