// The calculator's questions whose answers are no games, such as `G > H` and `G.LeftOptions`.
#pragma once

#include "lastmove/analysis/answers.hpp"
#include "lastmove/games/reading/functions.hpp"

namespace lastmove {

/// As text: "true", a list in square brackets, and so on. `question` is about the first argument. Throws `Stopped`, or
/// an `Error`.
std::string answer_to(const ValueQuery& query, const Question& question, Budget& budget);

}  // namespace lastmove
