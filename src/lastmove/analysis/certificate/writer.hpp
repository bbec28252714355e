#pragma once

#include "lastmove/analysis/answers.hpp"
#include "lastmove/base/files.hpp"

namespace lastmove::certificate {

constexpr std::uint64_t most_replies = 300'000'000;

/// Writes a strategy for each side that the solution speaks of, and commits the file, and notes its size in the
/// solution. Throws `Stopped`, with the reason `size` once the strategy is heading past `most_replies`; or an
/// `Error` for a draw.
void write(const Question& question, Solution& solution, Draft& file, Budget& budget);

}  // namespace lastmove::certificate
