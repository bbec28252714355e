#pragma once

#include <cstdint>

namespace lastmove::cli {

enum class Status : std::uint8_t { answered = 0, failed = 1, refused = 2, stopped = 3 };

}  // namespace lastmove::cli
