// Cram's instance of the nimber search under normal play, on bit boards.
#include "lastmove/games/cram/cram.hpp"
#include "lastmove/games/cram/difficulty.hpp"
#include "lastmove/games/cram/layout.hpp"
#include "lastmove/search/nimber/search_solver.hpp"
#include "lastmove/search/tables/bits_table.hpp"

namespace lastmove {
namespace {

/// A part is a connected shape.
template <std::size_t Words>
class ShapeSpace {
 public:
  using Part = Bits<Words>;
  using Table = BitsTable<Words>;
  static constexpr bool nimbers_add = true;

  explicit ShapeSpace(const cram::Box& box) : layout_(box.cells), origin_(box.origin) {}

  void enter(const Game& position, auto& out) const {
    write(layout_.reduced(layout_.encode(position.as<Cram>()->board, origin_)), true, out);
  }

  // A domino that cuts the shape leaves small parts, which the table is likely to know. Trying those first ends most
  // expansions after a few options.
  void options(Part shape, auto& out) const {
    const int stride = layout_.stride();
    const Part inner = layout_.inner(shape);
    const Part flat = shape & shape >> 1;
    const Part upright = shape & shape >> stride;
    const Part flat_cuts = flat & layout_.cutting(inner, 1, stride);
    const Part upright_cuts = upright & layout_.cutting(inner, stride, 1);
    const std::array<std::pair<Part, int>, 4> stages{
        {{upright_cuts, stride}, {flat_cuts, 1}, {upright ^ upright_cuts, stride}, {flat ^ flat_cuts, 1}}};

    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      for (auto [starts, step] = stages[stage]; starts;) {
        const Part start = starts.first();
        starts ^= start;
        const Part board = shape ^ start ^ start << step;
        const Part reduced = layout_.reduced(board);
        // The reduction, too, can cut the shape, by dropping a cell between hosts.
        const bool may_split = stage < 2 || ((board ^ reduced) & layout_.inner(board));
        if (!write(reduced, may_split, out)) return;
      }
    }
  }

  Part key(Part shape) const { return layout_.key(shape); }
  int difficulty(Part shape) const { return difficulty_(shape); }

  ValueSet known(Part shape) const { return layout_.has_mirror_strategy(shape) ? ValueSet::exactly(0) : ValueSet(); }

 private:
  bool write(Part board, bool may_split, auto& out) const {
    while (board) {
      const Part component = may_split ? layout_.first_component(board) : board;
      board ^= component;
      // Two or three cells have room for exactly one domino.
      if (component.count() <= 3) {
        out.add_nimber(1);
      } else {
        out.add(component);
      }
    }
    return out.end_option();
  }

  cram::Layout<Words> layout_;
  cram::Difficulty<Words> difficulty_{layout_};
  Cell origin_;
};

template <std::size_t Words>
std::unique_ptr<Solver> search_shapes(const Cram& position, const cram::Box& box, Budget& budget) {
  return std::make_unique<SearchSolver<ShapeSpace<Words>>>(Game(position), "nimber search",
                                                           "cram " + box.cells.size_text(), budget,
                                                           [box] { return ShapeSpace<Words>(box); });
}

}  // namespace

std::unique_ptr<Solver> Cram::solver(NormalPlay /*play*/, Budget& budget) const {
  const cram::Box box = cram::Box::around(board, budget);
  if (cram::Layout<1>::holds(box.cells)) return search_shapes<1>(*this, box, budget);
  return cram::Layout<2>::holds(box.cells) ? search_shapes<2>(*this, box, budget)
                                           : search_shapes<cram::most_words>(*this, box, budget);
}

}  // namespace lastmove
