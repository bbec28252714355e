#include "lastmove/theory/misere/forms.hpp"

#include <algorithm>
#include <set>

#include "lastmove/support/bits.hpp"

namespace lastmove::misere {

Forms::Forms(Budget& budget) : lease_(budget.memory) { nim_heap(1); }

std::size_t Forms::Hash::operator()(const std::vector<Form>& forms) const {
  std::uint64_t hash = 1;
  for (const Form form : forms) hash = Bits<1>{{hash + static_cast<std::uint64_t>(form)}}.hash();
  return static_cast<std::size_t>(hash);
}

Form Forms::with_options(std::vector<Form> options) {
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  // H is older than any option that is not its own, so the newest option is such a one.
  if (!options.empty()) {
    for (const Form simpler : this->options(options.back())) {
      if (simplifies_to(options, simpler)) return simpler;
    }
  }
  return intern(std::move(options));
}

bool Forms::simplifies_to(const std::vector<Form>& options, Form simpler) const {
  const std::vector<Form>& kept = this->options(simpler);
  const auto has = [](const std::vector<Form>& forms, Form form) {
    return std::binary_search(forms.begin(), forms.end(), form);
  };
  return std::includes(options.begin(), options.end(), kept.begin(), kept.end()) &&
         std::all_of(options.begin(), options.end(),
                     [&](Form option) { return has(kept, option) || has(this->options(option), simpler); }) &&
         (simpler != Form::zero ||
          std::any_of(options.begin(), options.end(), [&](Form option) { return misere_value(option) == 0; }));
}

Form Forms::intern(std::vector<Form> options) {
  if (const auto found = by_options_.find(options); found != by_options_.end()) return found->second;
  Node added{options};
  std::vector<Nimber> nimbers;
  std::vector<Nimber> values;
  for (const Form form : options) {
    const Node& option = node(form);
    nimbers.push_back(option.nimber);
    values.push_back(option.misere_value);
    added.birthday = std::max(added.birthday, option.birthday + 1);
    added.is_heap = added.is_heap && option.is_heap;
    added.is_tame = added.is_tame && option.is_tame;
  }
  if (added.birthday > most_depth) throw Stopped(Stop::size);
  added.nimber = mex(nimbers);
  added.misere_value = options.empty() ? 1 : mex(values);
  added.is_heap = added.is_heap && added.nimber == added.birthday;
  added.is_tame = added.is_tame && (added.nimber == added.misere_value || added.nimber + added.misere_value == 1);
  lease_.grow(4 * sizeof(Node) + 3 * options.size() * sizeof(Form));
  nodes_.push_back(std::move(added));
  return by_options_[std::move(options)] = static_cast<Form>(nodes_.size() - 1);
}

Form Forms::nim_heap(const Integer& size) {
  if (size > most_depth) throw Stopped(Stop::size);
  while (nim_heaps_.size() <= size) nim_heaps_.push_back(with_options(nim_heaps_));
  return nim_heaps_[size.convert_to<std::size_t>()];
}

Form Forms::sum(Form a, Form b, Effort& effort) {
  if (b < a) std::swap(a, b);
  if (a == Form::zero) return b;
  // The hash is one to one.
  const std::uint64_t key = Bits<1>{{static_cast<std::uint64_t>(a) << 32U | static_cast<std::uint64_t>(b)}}.hash();
  if (const auto found = sums_.find(key); found != sums_.end()) return found->second;
  effort.spend(500 + 50 * (options(a).size() + options(b).size()));
  std::vector<Form> sums;
  for (const Form option : options(a)) sums.push_back(sum(option, b, effort));
  for (const Form option : options(b)) sums.push_back(sum(a, option, effort));
  const Form result = with_options(std::move(sums));
  lease_.grow(144);
  return sums_[key] = result;
}

const Genus& Forms::genus(Form form) {
  std::optional<Genus>& known = nodes_[static_cast<std::size_t>(form)].genus;
  if (known) return *known;
  std::vector<const Genus*> theirs;
  for (const Form option : options(form)) theirs.push_back(&genus(option));
  return known.emplace(Genus::of_options(theirs));
}

std::optional<Tame> Forms::as_tame(Form form) const {
  if (!node(form).is_tame) return {};
  return Tame{node(form).nimber, node(form).nimber != node(form).misere_value};
}

std::optional<Form> Forms::without_star(Form form, Effort& effort) {
  for (const Form option : options(form)) {
    if (birthday(option) + 1 == birthday(form) && sum(option, Form::star, effort) == form) return option;
  }
  return {};
}

bool Forms::append_text(Form form, std::string& text, std::size_t longest) const {
  if (is_nim_heap(form)) return text.append(nimber_text(node(form).nimber)).size() <= longest;
  // Equal games must print alike, whatever the order in which they were met.
  std::set<std::pair<std::uint32_t, std::string>> parts;
  std::size_t room = longest - std::min(longest, text.size() + 1);
  for (const Form option : options(form)) {
    std::string part;
    if (room == 0 || !append_text(option, part, room - 1)) return false;
    room -= part.size() + 1;
    parts.emplace(birthday(option), std::move(part));
  }
  char separator = '{';
  for (const auto& [day, part] : parts) text.append(1, std::exchange(separator, ',')).append(part);
  text += '}';
  return true;
}

std::optional<std::string> Forms::text(Form form, std::size_t longest) const {
  std::string text;
  return append_text(form, text, longest) ? std::optional(text) : std::nullopt;
}

}  // namespace lastmove::misere
