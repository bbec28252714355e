// What is known of a Cram position without a search.
#include <fmt/format.h>

#include "lastmove/games/cram/cram.hpp"
#include "lastmove/games/cram/layout.hpp"
#include "lastmove/rules/compound/star.hpp"

namespace lastmove {
namespace {

/// Calls `job` with the board's layout and free cells.
auto with_shape(const Grid& board, const auto& job) {
  if (cram::Layout<1>::holds(board)) {
    const cram::Layout<1> layout(board);
    return job(layout, layout.encode(board));
  }
  const cram::Layout<cram::most_words> layout(board);
  return job(layout, layout.encode(board));
}

/// The connected regions that have room for a domino, each in its canonical orientation.
std::vector<Grid> regions_of(const Grid& board) {
  std::vector<Grid> regions;
  with_shape(board, [&](const auto& layout, auto shape) {
    for (shape &= layout.neighbours(shape); shape;) {
      const auto region = layout.first_component(shape);
      shape ^= region;
      regions.push_back(layout.decode(region).canonical());
    }
  });
  return regions;
}

}  // namespace

std::vector<Game> Cram::parts() const {
  std::vector<Game> parts;
  // The reduction chooses among leaves by direction. Turning each region first makes congruent ones reduce alike, and
  // a symmetric one is left whole, or it might lose its symmetry.
  for (const Grid& region : regions_of(board)) {
    const Grid reduced = with_shape(region, [&](const auto& layout, auto shape) {
      return layout.has_mirror_strategy(shape) ? region : layout.decode(layout.reduced(shape));
    });
    for (const Grid& piece : reduced == region ? std::vector{region} : regions_of(reduced)) {
      // Two or three cells have room for exactly one domino.
      parts.push_back(piece.free_count() <= 3 ? Game(Star{1}) : Game(Cram{piece}));
    }
  }
  return parts;
}

std::optional<Proved<Integer>> Cram::nimber(NormalPlay /*play*/, Budget& /*budget*/) const {
  const bool mirrored = with_shape(board, [](const auto& layout, auto shape) {
    const auto playable = shape & layout.neighbours(shape);
    return playable && layout.has_mirror_strategy(playable);
  });
  if (mirrored) return {{0, mirror_strategy}};
  return {};
}

Explanation Cram::explain_value(NormalPlay play, Budget& budget) const {
  if (!nimber(play, budget)) return {};
  return {{mirror_strategy, fmt::format("A half turn maps the cells of {} that can still be covered onto themselves, "
                                        "and no domino meets its own image. So the second player can answer each "
                                        "domino with its image, and is never the one who is stuck. The value is 0.",
                                        text())}};
}

std::optional<Cram::Move> Cram::image(const Move& move) const {
  const auto turned = [&](Cell cell) { return Cell{board.rows() - 1 - cell.row, board.columns() - 1 - cell.column}; };
  return Move{turned(move.second), turned(move.first)};
}

}  // namespace lastmove
