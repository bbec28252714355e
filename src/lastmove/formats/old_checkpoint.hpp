#pragma once

#include "lastmove/support/budget/checkpoint.hpp"

namespace lastmove {

/// In version 1 the generic searches knew each part by its text. This reads those positions, and rewrites the sections
/// with packed parts. Throws as `Checkpoint::convert` does.
void import_version_1(Checkpoint& checkpoint, Budget& budget);

}  // namespace lastmove
