#pragma once

#include "lastmove/notation/plain_text.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {

/// The enumerator that a word names, however it is spelt. `names` are in the order of the enumeration, and `kind` says
/// what they are. Throws an `Error` that suggests the nearest.
template <class Enum>
Enum read_choice(std::string_view kind, std::string_view word, const std::vector<std::string_view>& names,
                 std::optional<Span> span = {}) {
  const std::size_t place = find_name(PlainText(word).text(), names);
  if (place == names.size()) throw input_error(unknown_name(kind, word, names), span);
  return static_cast<Enum>(place);
}

}  // namespace lastmove
