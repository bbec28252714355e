#include "lastmove/search/sum/misere_forms.hpp"

#include "lastmove/rules/compound/star.hpp"

namespace lastmove {
namespace {

/// A form as a game, for the search alone.
struct StoredForm {
  using Move = misere::Form;

  misere::Form form;
  std::vector<misere::Form> options;
  Budget* budget;

  static StoredForm of(misere::Form form, Budget& budget) {
    return {form, MisereForms::with(budget, [&](const MisereForms& store) { return store.forms.options(form); }),
            &budget};
  }

  static Traits traits() { return {.impartial = true}; }
  bool moves(Player /*player*/, const auto& visit) const { return std::all_of(options.begin(), options.end(), visit); }
  StoredForm after(Move option) const { return of(option, *budget); }
  std::string name(Move option) const { return "move to " + after(option).text(); }
  std::string text() const { return handle_text(form); }
  Picture picture() const { return Picture::of_formula(text()); }
  Gesture gesture(Move option) const { return {{0}, name(option)}; }
};

}  // namespace

misere::Form MisereForms::of(const Game& position, misere::Effort& effort) {
  misere::Form total = misere::Form::zero;
  for (const Game& part : position.parts()) total = forms.sum(total, of_part(part, effort), effort);
  return total;
}

misere::Form MisereForms::of_part(const Game& part, misere::Effort& effort) {
  if (const Star* star = part.as<Star>()) return forms.nim_heap(star->size);
  std::string key = part.text();
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (depth_ == misere::Forms::most_depth || (quick_ && large_.contains(key))) throw Stopped(Stop::size);
  lease_.grow(6 * sizeof(std::string) + 2 * key.size());
  ++depth_;
  std::vector<misere::Form> options;
  try {
    part.moves(either_player, [&](const Game::Move& move) {
      effort.spend(2'000 + 10 * key.size());
      options.push_back(of(part.after(move), effort));
      return true;
    });
  } catch (const Stopped&) {
    // Otherwise each position of a long game would try again.
    if (quick_) large_.insert(key);
    --depth_;
    throw;
  }
  --depth_;
  return known_[std::move(key)] = forms.with_options(std::move(options));
}

std::optional<misere::Form> MisereForms::of_small(const Game& part) {
  constexpr std::size_t most_small_moves = 20;
  if (const auto* stored = part.as<StoredForm>()) return stored->form;
  if (part.move_count(either_player, most_small_moves + 1) > most_small_moves) return {};
  if (lease_.bytes() + forms.bytes() > budget_.memory.for_caches() / 32) {
    const auto found = known_.find(part.text());
    return found == known_.end() ? std::nullopt : std::optional(found->second);
  }
  misere::Effort effort(budget_, misere::Effort::second / 200);
  quick_ = true;
  std::optional<misere::Form> form;
  try {
    form = of_part(part, effort);
  } catch (const Stopped&) {
    // If the budget is spent, the caller's next check will say so.
  }
  quick_ = false;
  return form;
}

std::vector<Game> simplified_parts(const Game& position, Budget& budget) {
  std::vector<Game> simplified;
  for (const Game& part : position.parts()) {
    MisereForms::with(budget, [&](MisereForms& store) {
      std::optional<misere::Form> form = part.as<Star>() == nullptr ? store.of_small(part) : std::nullopt;
      if (!form) return simplified.push_back(part);
      if (store.forms.is_nim_heap(*form)) {
        simplified.emplace_back(Star{store.forms.birthday(*form)});
        return;
      }
      // The search cancels these in pairs.
      misere::Effort effort(budget);
      if (const std::optional<misere::Form> even = store.forms.without_star(*form, effort)) {
        simplified.emplace_back(Star{1});
        form = even;
      }
      simplified.emplace_back(StoredForm::of(*form, budget));
    });
  }
  return simplified;
}

}  // namespace lastmove
