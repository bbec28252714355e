// Each parser that we wrote, as a function of any bytes. It may refuse them, and must do nothing worse.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace lastmove::test {

/// Returns whether the bytes were accepted. Throws `std::logic_error` if what was read does not read back.
using Parser = bool (*)(std::string_view bytes);

const std::map<std::string, Parser>& parsers();

}  // namespace lastmove::test
