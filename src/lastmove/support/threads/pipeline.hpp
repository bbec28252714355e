#pragma once

#include <cstddef>

#include "lastmove/support/function_ref.hpp"

namespace lastmove {

/// Runs `prepare(i)` and then `finish(i)` for each i below `count`, until `finish` returns false. Returns false if it
/// did.
///
/// The calling thread finishes the items, in order. It and up to `helpers` others prepare them, never more than `ahead`
/// beyond the first that is not yet finished. Waiting threads spin, so items should take microseconds. `prepare` must
/// not throw.
bool run_pipeline(std::size_t count, int helpers, std::size_t ahead, FunctionRef<void(std::size_t)> prepare,
                  FunctionRef<bool(std::size_t)> finish);

}  // namespace lastmove
