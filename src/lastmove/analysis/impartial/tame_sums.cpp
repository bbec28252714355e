#include "lastmove/analysis/impartial/tame_sums.hpp"

#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/sum/misere_forms.hpp"

namespace lastmove {
namespace {

// In a subtraction game, a heap of nimber 0 that has a move has one to nimber 1 (Ferguson). So each heap behaves as the
// Nim heap of its nimber.
bool is_like_nim_heap(const Game& part) {
  if (part.as<Star>() != nullptr) return true;
  const std::optional<LoneHeap> heap = part.lone_heap();
  return heap && std::all_of(heap->rule.takes.begin(), heap->rule.takes.end(),
                             [](const Take& take) { return take.digit == subtracting; });
}

std::optional<misere::Tame> tame_part(const Game& part, Budget& budget) {
  if (is_like_nim_heap(part)) {
    const auto nimber = part.nimber(NormalPlay{}, budget);
    return nimber ? std::optional(misere::Tame{nimber->value, nimber->value <= 1}) : std::nullopt;
  }
  const auto store = MisereForms::of(budget);
  const std::optional<misere::Form> form = store->of_small(part);
  return form ? store->forms.as_tame(*form) : std::nullopt;
}

}  // namespace

std::optional<misere::Tame> tame_sum(const Game& position, Budget& budget) {
  misere::Tame total;
  for (const Game& part : position.parts()) {
    budget.check();
    const std::optional<misere::Tame> own = tame_part(part, budget);
    if (!own) return {};
    total += *own;
  }
  return total;
}

bool is_always_tame(const Game& position) {
  const std::vector<Game> parts = position.parts();
  return std::all_of(parts.begin(), parts.end(), is_like_nim_heap);
}

}  // namespace lastmove
