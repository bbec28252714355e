#include "fuzz/parsers.hpp"

#include <filesystem>

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace lastmove::test {
namespace {

// These are the fuzzers' seeds, and what they have found. Only those whose names say so are refused.
TEST(Parsers, ReadOrRefuseEveryFuzzingSample) {
  for (const auto& [name, accepts] : parsers()) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(LASTMOVE_SAMPLES "/fuzz/" + name)) {
      const bool is_bad = file.path().filename().string().starts_with("refused");
      EXPECT_EQ(accepts(read_file(file.path(), SIZE_MAX)), !is_bad) << file.path();
      ++count;
    }
    EXPECT_GT(count, 0) << name;
  }
}

}  // namespace
}  // namespace lastmove::test
