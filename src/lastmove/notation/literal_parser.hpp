// The pieces of a value such as `-1/2^*3`:
//
//   fraction = ["-"] ( digits | digits "/" digits | digits " " digits "/" digits | decimal )
//   ups      = "^" ( { "^" } | digits | "[" digits "]" | "<" digits ">" ), and the same with "v"
//   star     = "*" [ digits | "_" digits | "_{" digits "}" ]
#pragma once

#include "lastmove/notation/argument_parser.hpp"

namespace lastmove {

class LiteralParser : protected ArgumentParser {
 protected:
  using ArgumentParser::ArgumentParser;

  bool at_fraction();
  bool at_ups();

  Syntax fraction();
  Syntax ups();
  Syntax star();

 private:
  bool at_decimals() const { return ahead(0) == '.' && is_digit(ahead(1)); }
  bool at_rest_of_mixed_number() const;
};

}  // namespace lastmove
