#include "lastmove/support/bits.hpp"

#include <gmock/gmock.h>

#include "lastmove/support/integer.hpp"
#include "support/boards.hpp"

namespace lastmove::test {
namespace {

template <std::size_t Words>
Integer as_integer(Bits<Words> bits) {
  Integer number = 0;
  for (std::size_t i = Words; i-- > 0;) number = number << 64 | bits.words[i];
  return number;
}

template <std::size_t Words>
void check_against_integers() {
  Dice dice(12);
  const auto random_bits = [&] {
    Bits<Words> bits;
    for (std::uint64_t& word : bits.words)
      word = dice.pick<std::uint64_t>({0, ~std::uint64_t{0}, dice.word(), dice.word()});
    return bits;
  };
  constexpr int size = Bits<Words>::size;
  const Integer all = (Integer(1) << size) - 1;
  for (int round = 0; round < 500; ++round) {
    const auto a = random_bits();
    const auto b = random_bits();
    const int shift = dice.between(0, size - 1);
    EXPECT_EQ(as_integer(a << shift), (as_integer(a) << shift) & all);
    EXPECT_EQ(as_integer(a >> shift), as_integer(a) >> shift);
    EXPECT_EQ(as_integer(a + b), (as_integer(a) + as_integer(b)) & all);
    EXPECT_EQ(a < b, as_integer(a) < as_integer(b));
    EXPECT_EQ(a.reversed().test(shift), bit_test(as_integer(a), static_cast<unsigned>(size - 1 - shift)));
    if (!a) continue;
    EXPECT_EQ(a.lowest(), static_cast<int>(lsb(as_integer(a))));
    EXPECT_EQ(a.highest(), static_cast<int>(msb(as_integer(a))));
    EXPECT_EQ(a.first(), Bits<Words>::single(a.lowest()));
  }
}

TEST(Bits, BehaveAsIntegersOfTheirWidth) {
  check_against_integers<1>();
  check_against_integers<2>();
  check_against_integers<5>();
}

TEST(Cells, NamesColumnsPastZ) {
  EXPECT_EQ(cell_name({0, 25}), "z1");
  EXPECT_EQ(cell_name({9, 26}), "aa10");
  EXPECT_EQ(cell_name({0, 702}), "aaa1");
}

}  // namespace
}  // namespace lastmove::test
