// What this process may use of the machine that it runs on.
#pragma once

#include <cstddef>

namespace lastmove {

int machine_cores();

/// Physical memory in bytes, or the container's limit where that is lower.
std::size_t machine_memory();

}  // namespace lastmove
