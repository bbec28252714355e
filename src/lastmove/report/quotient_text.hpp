#pragma once

#include "lastmove/analysis/families/quotient.hpp"

namespace lastmove {

std::string quotient_text(const SequenceQuestion& question, const QuotientAnswer& answer);

}  // namespace lastmove
