// Files of positions: one a line in the notation, or one game's data as contests and other programs write it.
#pragma once

#include <cstdint>

#include "lastmove/formats/lines.hpp"
#include "lastmove/support/function_ref.hpp"

namespace lastmove {

/// How a game's data is to be read, where the file does not settle that.
enum class FileLayout : std::uint8_t {
  evident,
  lines,    ///< A position a line.
  counted,  ///< Counts come before what they count.
  whole,    ///< All of it is one position, and there is no count.
};

/// Visits each position, in the notation and with the line on which that text would start. `game` is empty, or the
/// start of a position with no brackets, such as "nim" or "moore k=2". Throws an `Error` if the layout is wrong or
/// ambiguous.
void read_positions(std::string_view file, std::string_view game, FileLayout layout, FunctionRef<void(Line)> visit);

}  // namespace lastmove
