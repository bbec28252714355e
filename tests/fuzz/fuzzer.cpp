// libFuzzer's way into the parser that LASTMOVE_PARSER names.
#include <cstdint>
#include <cstdlib>

#include "fuzz/parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const lastmove::test::Parser parser = lastmove::test::parsers().at(std::getenv("LASTMOVE_PARSER"));
  parser({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
