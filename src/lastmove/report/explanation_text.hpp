#pragma once

#include <span>

#include "lastmove/rules/explanation.hpp"

namespace lastmove {

/// A paragraph for each step, each after a blank line. A marked cell of a table stands in brackets.
std::string explanation_text(std::span<const Step> steps);

}  // namespace lastmove
