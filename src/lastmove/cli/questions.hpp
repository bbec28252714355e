// Answers a question about the position on the command line, or about each in a file.
#pragma once

#include "lastmove/cli/options.hpp"
#include "lastmove/cli/terminal.hpp"

namespace lastmove::cli {

/// Throws an `Error`, except for one position among several, which is reported and passed over.
Status answer_questions(const Options& options, Terminal& terminal);

/// With the position from the file, if there is one. Throws an `Error` if that holds several.
Request only_request(const Options& options);

}  // namespace lastmove::cli
