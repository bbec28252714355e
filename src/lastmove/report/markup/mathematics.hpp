// Values in the symbols of the textbooks: ↑∗ for `^*`, ±1 for `+-1`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lastmove {

/// LaTeX needs no package. SVG is for the inside of a `text` element.
enum class Markup : std::uint8_t { latex, html, svg };

/// Nothing unless all of the text is a value in the notation. Where a game has no ups, `^` starts a superscript, as in
/// a genus.
std::optional<std::string> mathematics(std::string_view value, Markup markup, bool has_ups = true);

}  // namespace lastmove
