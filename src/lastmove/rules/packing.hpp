// States as bytes, which is how the searches hold and compare them.
//
// A number takes a byte for each seven bits. The zeros at the low end of its first byte count the bytes that follow:
//
//     xxxxxxx1      xxxxxx10 xxxxxxxx      ...      00000000 and all 64 bits
//
// So it is written with one store and no loop.
#pragma once

#include <bit>
#include <cstring>
#include <string_view>
#include <tuple>
#include <vector>

#include "lastmove/support/bits.hpp"
#include "lastmove/support/integer.hpp"

namespace lastmove {

static_assert(std::endian::native == std::endian::little);

/// Writes numbers, bit boards, lists of these, and structs that tie their members in a static `fields(self)`.
class Packer {
 public:
  std::string_view bytes() const { return {bytes_.data(), size_}; }
  void clear() { size_ = 0; }

  [[gnu::always_inline]] void number(std::uint64_t value) {
    char* const end = room_for(9);
    const auto length = static_cast<unsigned>(std::bit_width(value | 1U) + 6) / 7;
    const std::uint64_t word = length <= 8 ? (value << 1U | 1U) << (length - 1) : value;
    *end = 0;
    std::memcpy(length <= 8 ? end : end + 1, &word, sizeof word);
    size_ += std::min(length, 9U);
  }

  void append(std::string_view more) {
    std::copy(more.begin(), more.end(), room_for(more.size()));
    size_ += more.size();
  }

  /// Puts their length before the bytes that `fill` writes.
  void with_length(const auto& fill) {
    const std::size_t start = size_;
    number(0);
    fill();
    const std::size_t length = size_ - start - 1;
    bytes_[start] = static_cast<char>(length << 1U | 1U);
    if (length >= 128) lengthen(start);
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      number(static_cast<std::uint64_t>(value));
    } else if constexpr (requires { T::fields(value); }) {
      std::apply([this](const auto&... field) { (this->write(field), ...); }, T::fields(value));
    } else {
      if constexpr (requires(T list) { list.resize(0); }) number(value.size());
      for (const auto& item : value) write(item);
    }
  }

  template <std::size_t Words>
  void write(const Bits<Words>& bits) {
    write(bits.words);
  }

  /// A natural number, 63 bits at a time, each piece with a mark for whether another follows.
  void write(const Integer& value) {
    if (value <= INT64_MAX) return number(value.convert_to<std::uint64_t>());
    std::vector<std::uint64_t> pieces;
    export_bits(value, std::back_inserter(pieces), 63);
    for (const std::uint64_t& piece : pieces) number(&piece == &pieces.back() ? piece : piece | 1ULL << 63U);
  }

 private:
  /// Gives the length at `start` the bytes that it needs.
  [[gnu::noinline]] void lengthen(std::size_t start) {
    const std::string body(bytes().substr(start + 1));
    size_ = start;
    number(body.size());
    append(body);
  }

  char* room_for(std::size_t count) {
    if (size_ + count > bytes_.size()) grow(size_ + count);
    return bytes_.data() + size_;
  }

  [[gnu::noinline]] void grow(std::size_t size) { bytes_.resize(2 * size + 64); }

  std::vector<char> bytes_;
  std::size_t size_ = 0;
};

/// Reads what a `Packer` wrote.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  std::string_view take(std::size_t count) {
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }

  [[gnu::always_inline]] std::uint64_t number() {
    const auto first = static_cast<std::uint8_t>(rest_[0]);
    if (first % 2 == 1) return static_cast<std::uint8_t>(take(1)[0]) >> 1U;
    const std::size_t length = first == 0 ? 8 : static_cast<std::size_t>(std::countr_zero(first)) + 1;
    if (first == 0) take(1);
    std::uint64_t word = 0;
    std::memcpy(&word, take(length).data(), length);
    return first == 0 ? word : word >> length;
  }

  template <class T>
  void read(T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      value = static_cast<T>(number());
    } else if constexpr (requires { T::fields(value); }) {
      std::apply([this](auto&... field) { (this->read(field), ...); }, T::fields(value));
    } else {
      if constexpr (requires { value.resize(0); }) value.resize(static_cast<std::size_t>(number()));
      for (auto& item : value) read(item);
    }
  }

  template <std::size_t Words>
  void read(Bits<Words>& bits) {
    read(bits.words);
  }

  void read(Integer& value) {
    std::uint64_t piece = number();
    value = piece;
    if (piece <= INT64_MAX) return;
    std::vector<std::uint64_t> pieces{piece & INT64_MAX};
    while (piece > INT64_MAX) pieces.push_back((piece = number()) & INT64_MAX);
    import_bits(value, pieces.begin(), pieces.end(), 63);
  }

  template <class T>
  T read() {
    T value{};
    read(value);
    return value;
  }

 private:
  std::string_view rest_;
};

}  // namespace lastmove
