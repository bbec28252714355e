// Misère forms in a checkpoint. Each is written out where it first occurs, as 0 and a list of its options, and from
// then on by its place among those, from 1.
#pragma once

#include "lastmove/support/files/coding.hpp"
#include "lastmove/theory/misere/forms.hpp"

namespace lastmove::misere {

class FormEncoder {
 public:
  FormEncoder(const Forms& forms, Encoder& out) : forms_(forms), out_(out) {}

  void write(Form form) {
    if (const auto found = places_.find(form); found != places_.end()) return out_.number(found->second);
    out_.number(0);
    out_.number(forms_.options(form).size());
    for (const Form option : forms_.options(form)) write(option);
    places_.emplace(form, places_.size() + 1);
  }

 private:
  const Forms& forms_;
  Encoder& out_;
  tsl::robin_map<Form, std::size_t> places_;
};

class FormDecoder {
 public:
  FormDecoder(Forms& forms, Decoder& in) : forms_(forms), in_(in) {}

  Form read(std::uint32_t depth = 0) {
    if (const std::size_t place = in_.below(known_.size() + 1); place > 0) return known_[place - 1];
    Decoder::expect(depth <= Forms::most_depth);
    std::vector<Form> options;
    for (std::uint64_t left = in_.number(); left > 0; --left) options.push_back(read(depth + 1));
    return known_.emplace_back(forms_.with_options(std::move(options)));
  }

 private:
  Forms& forms_;
  Decoder& in_;
  std::vector<Form> known_;
};

}  // namespace lastmove::misere
