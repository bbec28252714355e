// The names of games as people write them: "Dawson's Kayles", "toads & frogs", "fibonacci-nim", "Wythoff's game".
#pragma once

#include <span>
#include <string_view>

namespace lastmove {

struct Spelling {
  std::string_view name = {};
  /// How much of the text spells it; 0 if none does.
  std::size_t length = 0;
};

/// The name that the longest start of the text spells. Names have underscores between their words.
Spelling spelling_at(std::string_view text, std::span<const std::string_view> names);

}  // namespace lastmove
