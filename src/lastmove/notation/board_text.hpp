// A board drawn in letters, however its rows were written down.
#pragma once

#include <string>
#include <vector>

#include "lastmove/notation/arguments.hpp"

namespace lastmove {

struct DrawnRow {
  /// In lower case, with '.' for an empty cell.
  std::string cells;
  Span span;
};

/// Throws an `Error` if the text is far longer than any board needs.
void check_picture_size(Span span);

/// Whether the arguments are strings, or a list of them, rather than sizes.
bool is_drawn(const Arguments& arguments);

/// Rows may be strings of their own, or be parted by bars, slashes, line breaks or spaces. Throws an `Error`, with the
/// `legend`, if a cell is not one of the `letters`.
std::vector<DrawnRow> read_rows(const Arguments& arguments, std::string_view letters, std::string_view legend);

}  // namespace lastmove
