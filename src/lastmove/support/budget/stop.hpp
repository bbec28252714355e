#pragma once

#include <cstdint>
#include <exception>

namespace lastmove {

/// Why work ended early. `size` means that a position has too many moves to search, or an answer too much text.
enum class Stop : std::uint8_t { time, memory, interrupt, size };

/// Unwinds a search whose budget is spent. The analysis catches it, and keeps what was proved.
struct Stopped : std::exception {
  explicit Stopped(Stop why) : reason(why) {}
  const char* what() const noexcept override { return "the budget is spent"; }
  Stop reason;
};

}  // namespace lastmove
