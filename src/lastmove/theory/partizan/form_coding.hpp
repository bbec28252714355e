// Forms in a checkpoint, where a store's handles mean nothing. Each is written out where it first occurs, and from then
// on by its place among those.
#pragma once

#include "lastmove/support/files/coding.hpp"
#include "lastmove/theory/partizan/forms.hpp"

namespace lastmove {

class FormEncoder {
 public:
  FormEncoder(Forms& forms, Encoder& out) : forms_(forms), out_(out) {}
  void write(Form form);

 private:
  Forms& forms_;
  Encoder& out_;
  tsl::robin_map<Form, std::size_t> places_;
};

class FormDecoder {
 public:
  FormDecoder(Forms& forms, Decoder& in) : forms_(forms), in_(in) {}
  Form read(int depth = 0);

 private:
  Forms& forms_;
  Decoder& in_;
  FormList known_;
};

}  // namespace lastmove
