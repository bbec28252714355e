#include <fmt/core.h>

#include "lastmove/games/domineering/domineering.hpp"
#include "lastmove/games/domineering/shape_values.hpp"
#include "lastmove/support/budget/checkpoint.hpp"

namespace lastmove {
namespace {

template <std::size_t Words>
struct KeptShapes {
  KeptShapes(const std::string& name, Forms& forms, int rows, int stride, Budget& budget)
      : values(forms, rows, stride), section(values, name, budget) {}

  domineering::ShapeValues<Words> values;
  CheckpointSection section;
};

template <std::size_t Words>
Form value_in(const Grid& board, int rows, int stride, Forms& forms, Budget& budget) {
  const std::string name = fmt::format("domineering shapes {},{}", rows, stride);
  return forms.table<KeptShapes<Words>>(name, name, forms, rows, stride, budget)
      .values.of(domineering::encode<Words>(board, stride), budget);
}

/// The board must have no more rows than columns. All small ones share one table.
Form value_of_wide(const Grid& board, Forms& forms, Budget& budget) {
  if (board.columns() < 8) return value_in<1>(board, 8, 8, forms, budget);
  const int stride = board.columns() + 1;
  if (board.rows() * stride < 64) return value_in<1>(board, board.rows(), stride, forms, budget);
  return value_in<5>(board, board.rows(), stride, forms, budget);
}

}  // namespace

std::vector<Game> Domineering::parts() const {
  std::vector<Game> regions;
  for (const Grid& region : board.regions()) regions.emplace_back(Domineering{region.least_reflection()});
  return regions;
}

// Turning a board exchanges the players.
std::optional<Proved<Form>> Domineering::form(NormalPlay /*play*/, Forms& forms, Budget& budget) const {
  const Grid box = board.cropped();
  return {{box.rows() <= box.columns() ? value_of_wide(box, forms, budget)
                                       : forms.negative(value_of_wide(box.transposed(), forms, budget)),
           canonical_forms}};
}

}  // namespace lastmove
