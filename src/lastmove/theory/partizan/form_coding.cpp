#include "lastmove/theory/partizan/form_coding.hpp"

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr std::uint32_t closed_form_tag = 0;
constexpr std::uint32_t options_tag = 1;
constexpr std::uint32_t first_place = 2;

Integer decoded_integer(Decoder& in) {
  const std::string text = in.text();
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  Decoder::expect(!digits.empty() && is_made_of(digits, "0123456789"));
  return text.starts_with('-') ? -from_decimal(digits) : from_decimal(digits);
}

}  // namespace

void FormEncoder::write(Form form) {
  if (const auto found = places_.find(form); found != places_.end()) return out_.number(found->second);
  if (const NumberUpStar* closed = forms_.as_number_up_star(form)) {
    out_.number(closed_form_tag);
    for (const Integer& part : {closed->number.numerator(), closed->ups, closed->star}) out_.text(to_decimal(part));
    out_.number(closed->number.exponent());
  } else {
    out_.number(options_tag);
    for (const Player player : both_players) {
      out_.number(forms_.options(form, player).size());
      for (const Form option : forms_.options(form, player)) write(option);
    }
  }
  places_.emplace(form, first_place + places_.size());
}

Form FormDecoder::read(int depth) {
  constexpr unsigned most_exponent = 1U << 24U;
  const std::size_t tag = in_.below(first_place + known_.size());
  if (tag >= first_place) return known_[tag - first_place];
  Decoder::expect(depth <= Forms::most_depth);
  if (tag == closed_form_tag) {
    const std::array parts{decoded_integer(in_), decoded_integer(in_), decoded_integer(in_)};
    Decoder::expect(parts[2] >= 0);
    return known_.emplace_back(forms_.of({Dyadic(parts[0], in_.below(most_exponent)), parts[1], parts[2]}));
  }
  Options options;
  for (FormList& own : options) {
    for (std::uint64_t left = in_.number(); left > 0; --left) own.push_back(read(depth + 1));
  }
  return known_.emplace_back(forms_.with_options(std::move(options)));
}

}  // namespace lastmove
