#include "lastmove/support/integer.hpp"

#include <cstdint>

namespace lastmove {

Integer from_decimal(std::string_view digits) {
  constexpr std::size_t digits_in_a_word = 18;
  if (digits.size() <= digits_in_a_word) {
    std::uint64_t word = 0;
    for (const char digit : digits) word = word * 10 + static_cast<std::uint64_t>(digit - '0');
    return word;
  }
  // Halving lets Boost's fast multiplication do the work.
  const std::size_t low = digits.size() / 2;
  return from_decimal(digits.substr(0, digits.size() - low)) * pow(Integer(10), static_cast<unsigned>(low)) +
         from_decimal(digits.substr(digits.size() - low));
}

std::string to_decimal(const Integer& number) {
  constexpr unsigned most_bits_at_once = 4096;
  if (number <= 0 || msb(number) < most_bits_at_once) return number.str();
  // Boost divides the whole number once for every word of digits; halving it first is several times faster.
  const unsigned low_digits = msb(number) * 3 / 20;
  Integer high;
  Integer low;
  divide_qr(number, pow(Integer(10), low_digits), high, low);
  const std::string tail = to_decimal(low);
  return to_decimal(high).append(low_digits - tail.size(), '0').append(tail);
}

Integer square_root(const Integer& number) {
  constexpr unsigned most_bits_at_once = 64;
  if (number == 0 || msb(number) < most_bits_at_once) return sqrt(number);
  // The root of the top half is half of the digits, from above; each step of Newton's method doubles them.
  const unsigned shift = msb(number) / 4;
  Integer root = (square_root(number >> (2 * shift)) + 1) << shift;
  root = (root + number / root) / 2;
  while (root * root > number) --root;
  return root;
}

}  // namespace lastmove
