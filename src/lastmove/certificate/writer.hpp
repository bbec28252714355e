#pragma once

#include "lastmove/analysis/answers.hpp"

namespace lastmove::certificate {

constexpr std::uint64_t most_replies = 300'000'000;

/// As `explained_solution`, and writes a strategy for each side if the question names a file. The solution stops for
/// `size` once the strategy is heading past `most_replies`. Throws an `Error` for a draw.
Solution certified_solution(const Question& question, Budget& budget,
                            const std::function<void(const Solution&)>& winner_known = {});

}  // namespace lastmove::certificate
