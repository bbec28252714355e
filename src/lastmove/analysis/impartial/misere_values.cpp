#include "lastmove/analysis/impartial/misere_values.hpp"

#include <map>

#include "lastmove/analysis/impartial/heap_sums.hpp"
#include "lastmove/analysis/impartial/normal_play.hpp"
#include "lastmove/analysis/impartial/tame_sums.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/sum/misere_forms.hpp"

namespace lastmove {
namespace {

/// Calls `use` with the store and the position's form, if that can be found in so many steps.
void with_form(const Game& position, std::uint64_t steps, Budget& budget, const auto& use) {
  constexpr std::size_t most_options = 1'000;
  if (position.move_count(either_player, most_options + 1) > most_options) return;
  const auto store = MisereForms::of(budget);
  misere::Effort effort(budget, steps);
  const std::optional<Stop> stop = within_budget([&] { use(store->forms, store->form_of(position, effort)); });
  if (stop && stop != Stop::size) throw Stopped(*stop);
}

std::optional<misere::Genus> genus_by_quotient(const Game& position, Budget& budget) {
  const std::optional<std::vector<Nimber>> values = values_by_quotient(position, budget);
  if (!values) return {};
  std::vector<PartValue> unused;
  misere::Genus genus{nimber_of(position, unused, budget).value.convert_to<Nimber>(), *values};
  genus.trim();
  return genus;
}

/// The parts that can be moved in, by their text, with each Nim heap as an even one and perhaps a `*`.
std::multimap<std::string, Game> parts_by_text(const Game& position) {
  std::multimap<std::string, Game> parts;
  bool odd = false;
  for (Game part : position.parts()) {
    if (const NimHeap* heap = part.as<Star>(); heap != nullptr && bit_test(heap->size, 0)) {
      odd = !odd;
      part = star(heap->size - 1);
    }
    if (part.move_count(either_player, 1) > 0) parts.emplace(part.text(), part);
  }
  if (odd) parts.emplace("*", star(1));
  return parts;
}

Game sum_of_parts(const std::multimap<std::string, Game>& parts) {
  std::vector<Game> games;
  games.reserve(parts.size());
  for (const auto& [text, part] : parts) games.push_back(part);
  return sum_of(games);
}

/// The size of the one Nim heap that the position is.
std::optional<Integer> as_nim_heap(const Game& position) {
  const auto parts = parts_by_text(position);
  Integer size = 0;
  for (const auto& [text, part] : parts) {
    if (part.as<Star>() == nullptr) return {};
    size += part.as<Star>()->size;
  }
  return parts.size() - parts.count("*") <= 1 ? std::optional(size) : std::nullopt;
}

}  // namespace

std::optional<std::string> genus_of(const Game& position, Budget& budget) {
  if (!position.traits().stands_alone.empty()) return {};
  if (const auto tame = tame_sum(position, budget)) return tame->genus_text();
  if (const auto genus = genus_by_quotient(position, budget)) return genus->text();
  std::optional<std::string> text;
  with_form(position, misere::Effort::second, budget,
            [&](misere::Forms& forms, misere::Form form) { text = forms.genus(form).text(); });
  return text;
}

MisereProperties misere_properties_of(const Game& position, Budget& budget) {
  constexpr std::size_t longest_form = 200;
  MisereProperties properties;
  if (const auto tame = tame_sum(position, budget)) {
    properties = {tame->genus_text(), true};
  } else if (const auto genus = genus_by_quotient(position, budget)) {
    properties.genus = genus->text();
    if (!genus->is_that_of_nim()) properties.tame = false;
  }
  if (const std::optional<Integer> size = as_nim_heap(position)) {
    properties.form = nimber_text(*size);
    return properties;
  }
  // A form that takes long to find is seldom short, so once the genus is known it gets little time.
  const std::uint64_t steps = misere::Effort::second / (properties.genus ? 20 : 1);
  with_form(position, steps, budget, [&](misere::Forms& forms, misere::Form form) {
    properties = {forms.genus(form).text(), forms.as_tame(form).has_value(), forms.text(form, longest_form)};
  });
  return properties;
}

bool are_equal_under_misere(const Game& first, const Game& second, Budget& budget) {
  // A part that both have can be cancelled (Conway).
  std::array parts{parts_by_text(first), parts_by_text(second)};
  for (auto part = parts[0].begin(); part != parts[0].end();) {
    const auto twin = parts[1].find(part->first);
    const bool shared = twin != parts[1].end();
    if (shared) parts[1].erase(twin);
    part = shared ? parts[0].erase(part) : std::next(part);
  }
  const std::array games{sum_of_parts(parts[0]), sum_of_parts(parts[1])};
  const std::array tame{tame_sum(games[0], budget), tame_sum(games[1], budget)};
  if (tame[0] && tame[1] && tame[0]->genus_text() != tame[1]->genus_text()) return false;
  const auto store = MisereForms::of(budget);
  misere::Effort effort(budget);
  return store->form_of(games[0], effort) == store->form_of(games[1], effort);
}

}  // namespace lastmove
