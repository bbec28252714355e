// Hex: the players place stones on a rhombus of hexagons, until one has a chain between their two sides (Hein, 1942).
// Under misère play it is Rex, and the chain's owner loses.
#pragma once

#include "lastmove/games/hex/board.hpp"
#include "lastmove/notation/arguments.hpp"
#include "lastmove/rules/ruleset.hpp"

namespace lastmove {

struct HexPosition {
  int rows;
  int columns;
  hex::Stones<hex::most_words> stones = {};

  static auto fields(auto& self) { return std::tie(self.rows, self.columns, self.stones); }

  hex::Board<hex::most_words> board() const { return {rows, columns}; }
  std::optional<Player> finisher() const { return board().finisher(stones); }

  std::string name_of(int cell) const { return cell_name({cell / columns, cell % columns}); }
  /// The cell with a name such as "c3". Throws an `Error` if the board has none.
  int cell_named(std::string_view name) const;
};

struct HexMove {
  int cell;  ///< Counted row by row.
  Player player;
};

struct Hex : PackedRules<HexPosition, HexMove> {
  using Cells = Bits<hex::most_words>;

  static constexpr int largest_side = 19;

  static Facets facets();
  static Game read(Arguments& arguments);
  static std::string key() { return "hex"; }
  static std::string text(const HexPosition& position);
  static std::string name(const HexPosition& position, HexMove move) { return position.name_of(move.cell); }
  static void parts(const HexPosition& position, auto& out) { out.add(position); }

  static Traits traits(const HexPosition& /*position*/) {
    return {.impartial = false, .stands_alone = "a chain ends the whole game"};
  }

  static bool moves(const HexPosition& position, Player player, const auto& visit) {
    for (const int cell : position.board().playable(position.stones)) {
      if (!visit(HexMove{cell, player})) return false;
    }
    return true;
  }

  static HexPosition after(const HexPosition& position, HexMove move) {
    return {position.rows, position.columns, hex::with_stone(position.stones, move.player, move.cell)};
  }
};

namespace hex {

extern const View view;
extern const Solvers solvers;

std::unique_ptr<LengthSolver> length_solver(const HexPosition& position, Convention convention, Budget& budget);

}  // namespace hex
}  // namespace lastmove
