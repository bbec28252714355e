// Pictures as lines of plain text.
#pragma once

#include <string>

#include "lastmove/rules/picture.hpp"

namespace lastmove {

/// The picture, indented. Empty if there is nothing to draw, or more than fits a terminal.
std::string picture_text(const Picture& picture);

/// A position and what a move leaves of it, side by side if they fit.
std::string move_picture_text(const Picture& before, const Picture& after);

}  // namespace lastmove
