#include "lastmove/search/sum/misere_forms.hpp"

namespace lastmove {

misere::Form MisereForms::of_sum(std::string_view sum, misere::Effort& effort) {
  misere::Form total = misere::Form::zero;
  for_each_part(sum, [&](Part part) { total = forms.sum(total, of_part(part, effort), effort); });
  return total;
}

misere::Form MisereForms::of_part(Part part, misere::Effort& effort) {
  if (part.kind == Kinds::nim_heap) return forms.nim_heap(PartRules::heap_size(part));
  const Key key = rules_.key_of(part);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (depth_ == misere::Forms::most_depth || (quick_ && large_.contains(key))) throw Stopped(Stop::size);
  lease_.grow(4 * sizeof(Key) + key.allocated());

  ++depth_;
  std::vector<misere::Form> options;
  try {
    rules_.options(part, either_player, [&](std::string_view option) {
      effort.spend(2'000 + 20 * key.size());
      options.push_back(of_sum(option, effort));
      return true;
    });
  } catch (...) {
    // Otherwise each position of a long game would try again.
    if (quick_) large_.insert(key);
    --depth_;
    throw;
  }
  --depth_;
  return known_[key] = forms.with_options(std::move(options));
}

std::optional<misere::Form> MisereForms::of_small(const Game& position) {
  const Key key = rules_.parts_of(position);
  std::optional<misere::Form> total = misere::Form::zero;
  misere::Effort effort(budget_);
  for_each_part(key.bytes(), [&](Part each) {
    const std::optional<misere::Form> own = total ? of_small(each) : total;
    total = own ? forms.sum(*total, *own, effort) : own;
  });
  return total;
}

std::optional<misere::Form> MisereForms::of_small(Part part) {
  constexpr int most_small_moves = 20;
  if (rules_.size(part).moves[0] > most_small_moves) return {};
  if (lease_.bytes() + forms.bytes() > budget_.memory.for_caches() / 32) {
    const auto found = known_.find(rules_.key_of(part));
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

void MisereForms::write_simplified(Part part, Packer& out) {
  const std::optional<misere::Form> form = part.kind == Kinds::nim_heap ? std::nullopt : of_small(part);
  form ? write(*form, out) : part.write(out);
}

void MisereForms::write(misere::Form form, Packer& out) {
  const PartList list(out, rules_.kinds());
  if (forms.is_nim_heap(form)) return list.add_nim_heap(forms.birthday(form));
  misere::Effort effort(budget_);
  const std::optional<misere::Form> even = forms.without_star(form, effort);
  if (even) list.add_nim_heap(1);
  FormPart(even.value_or(form), Sides::either).part().write(out);
}

}  // namespace lastmove
