#include "lastmove/theory/heaps/octal/plan.hpp"

#include <algorithm>
#include <numeric>

#include "lastmove/support/spans.hpp"
#include "lastmove/theory/heaps/octal/costs.hpp"
#include "lastmove/theory/heaps/octal/forecast.hpp"

namespace lastmove::octal {
namespace {

/// Sizes of parts, by their code.
class Parts {
 public:
  Parts(const SparseSpace& space, std::span<const HeapValue> values, std::span<const std::uint32_t> sizes)
      : counts_(space.width()), ends_(space.width()), sizes_(sizes.size()) {
    for (const std::uint32_t size : sizes) ++counts_[space.code(values[size], size)];
    std::exclusive_scan(counts_.begin(), counts_.end(), ends_.begin(), 0U);
    for (const std::uint32_t size : sizes)
      sizes_[ends_[space.code(values[size], size)]++] = static_cast<std::int32_t>(size);
  }

  std::span<const std::uint32_t> counts() const { return counts_; }
  std::span<const std::int32_t> with(Code code) const {
    return std::span(sizes_).first(ends_[code]).last(counts_[code]);
  }

 private:
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> ends_;
  std::vector<std::int32_t> sizes_;
};

std::int32_t place_of(const Plan& plan, std::size_t plane) {
  return static_cast<std::int32_t>(plane * plan.layout.stride);
}

void add_run(Plan& plan, Program& program, Code flip, const Program::Run& run) {
  if (run.begin == run.end) return;
  program.runs[flip].push_back(run);
  plan.marked_planes = std::max<std::size_t>(plan.marked_planes, run.target + 1);
  plan.cycles_for_tile += cost::shifted_plane * (run.end - run.begin + 1);
}

std::uint32_t end_of(const Program& program) { return static_cast<std::uint32_t>(program.offsets.size()); }

/// One plane of the past at a time, so that it stays in the cache while every rare heap is split off it.
void mark_rare_heaps(Plan& plan, Program& program, const SparseSpace& space, const Parts& rare) {
  std::vector<std::pair<Code, Program::Run>> groups;
  for (Code code = 0; code < space.width(); ++code) {
    const std::uint32_t begin = end_of(program);
    for (const std::int32_t size : rare.with(code)) program.offsets.push_back(-size);
    if (begin < end_of(program)) groups.push_back({code, {0, 0, begin, end_of(program)}});
  }
  for (std::uint32_t source = 1; source < plan.complete.size(); source += 2) {
    if (!space.is_used(source)) continue;
    for (const auto& [code, group] : groups) {
      const auto target = static_cast<std::uint32_t>(source ^ plane_of(code));
      if (plan.complete[target] != 0)
        add_run(plan, program, code % 8, {target, place_of(plan, source), group.begin, group.end});
    }
  }
}

void mark_chosen_parts(Plan& plan, Program& program, std::uint32_t target, const Parts& parts,
                       std::span<const std::uint32_t> taken) {
  for (Code flip = 0; flip < program.runs.size(); ++flip) {
    const std::uint32_t begin = end_of(program);
    for (Code code = flip; code < taken.size(); code += 8) {
      for (const std::int32_t size : parts.with(code).first(taken[code])) {
        program.offsets.push_back(place_of(plan, target ^ plane_of(code)) - size);
      }
    }
    add_run(plan, program, flip, {target, 0, begin, end_of(program)});
  }
}

/// A complete plane spares each heap whose value falls in it a `search` that would find nothing. Returns whether any
/// is.
bool choose_complete_planes(Plan& plan, const Forecast& forecast, double search, std::size_t in_reach,
                            std::size_t distant) {
  // Even an incomplete plane takes about half of the rare heaps as parts.
  const double marking = cost::shifted_plane / 2 * static_cast<double>(in_reach) / tile;
  double saving = -cost::scattered_mark * static_cast<double>(distant);
  for (std::size_t plane = 1; plane < plan.complete.size(); plane += 2) {
    const double own = forecast.share_of(plane) * search - marking;
    plan.complete[plane] = own > 0 ? 1 : 0;
    saving += std::max(own, 0.0);
  }
  if (saving <= 0) std::fill(plan.complete.begin(), plan.complete.end(), 0);
  return saving > 0;
}

/// The parts that mark a whole tile, and are worth choosing from. Rare ones are scarce enough to want them all.
std::vector<std::uint32_t> parts_on_offer(const Layout& layout, const SparseSpace& space) {
  const std::size_t smallest = std::max(layout.lead, tile);
  const std::size_t plenty = std::max(smallest, std::min(layout.reach, Plan::choice_of_parts * space.width()));
  std::vector<std::uint32_t> sizes(plenty - smallest);
  std::iota(sizes.begin(), sizes.end(), smallest);
  std::copy_if(space.rare_heaps().begin(), space.rare_heaps().end(), std::back_inserter(sizes),
               [&](std::uint32_t size) { return size >= plenty && size <= layout.reach; });
  return sizes;
}

}  // namespace

Plan::Plan(const Layout& shape, const SparseSpace& space, std::span<const HeapValue> values, std::size_t totals)
    : layout(shape), complete(space.width() / 8) {
  const Forecast forecast(space, values, totals);
  const std::vector<std::uint32_t>& rare = space.rare_heaps();
  const auto first_far = std::lower_bound(rare.begin(), rare.end(), layout.lead);
  const auto first_distant = std::upper_bound(first_far, rare.end(), layout.reach);
  const auto in_reach = static_cast<std::size_t>(first_distant - rare.begin());
  const double listing = cost::listed_split * static_cast<double>(rare.size());
  const double scanning =
      cost::scanned_split * static_cast<double>(std::min(space.last_rare_heap(), values.size() / 2));
  lists_rare_heaps = listing < scanning;

  const double search = std::min(listing, scanning) * static_cast<double>(totals);
  if (choose_complete_planes(*this, forecast, search, in_reach, rare.size() - in_reach)) {
    mark_rare_heaps(*this, near, space, Parts(space, values, span_between(rare.begin(), first_far)));
    mark_rare_heaps(*this, far, space, Parts(space, values, span_between(first_far, first_distant)));
    distant.assign(first_distant, rare.end());
    cycles_for_tile += cost::scattered_mark * static_cast<double>(distant.size() * tile);
  }

  const Parts parts(space, values, parts_on_offer(layout, space));
  const auto price = static_cast<float>(cost::shifted_plane / tile / (2 * cost::candidate));
  for (std::uint32_t plane = 0; plane < complete.size(); ++plane) {
    if (complete[plane] == 0)
      mark_chosen_parts(*this, far, plane, parts, forecast.choose_parts(plane, parts.counts(), price));
  }
}

}  // namespace lastmove::octal
