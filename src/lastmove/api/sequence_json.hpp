#pragma once

#include "lastmove/report/sequence_writer.hpp"

namespace lastmove {

/// Keeps the entries as text, and makes them one line of JSON. Throws an `Error` if they are too many for that.
std::unique_ptr<SequenceWriter> json_writer(const SequenceQuestion& question, Budget& budget);

}  // namespace lastmove
