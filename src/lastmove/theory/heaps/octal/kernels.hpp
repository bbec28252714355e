// The octal engine's vector loops. Highway compiles them for each instruction set, and one is picked at run time.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "lastmove/theory/heaps/values.hpp"

namespace lastmove::octal {

/// The number of consecutive totals whose splits are marked together.
constexpr std::size_t tile = 256;

/// A set of values from `base`, which is a multiple of 8.
struct Window {
  static constexpr std::size_t size = 256;

  std::size_t base;
  std::array<std::uint8_t, size / 8> bits = {};

  bool spans(std::size_t value) const { return value - base < size; }
  void erase(std::size_t value) { bits[(value - base) / 8] &= static_cast<std::uint8_t>(~(1U << value % 8)); }
  bool is_empty() const {
    std::array<std::uint64_t, size / 64> words{};
    std::memcpy(words.data(), bits.data(), bits.size());
    return std::all_of(words.begin(), words.end(), [](std::uint64_t word) { return word == 0; });
  }

  /// `base + size` if there is none.
  std::size_t least() const;
};

/// The values of the heaps below `end` once more, as the sieve reads them: which byte of a set each value has, and
/// which bit. A split's part counts up as its rest counts down, so they are also kept in reverse.
class SieveBytes {
 public:
  static constexpr std::size_t bytes_for_a_heap = 4;

  SieveBytes(std::span<const HeapValue> values, std::size_t end);

  void set(std::size_t heap, HeapValue value);

  /// The bytes, and the bits, from this heap on.
  std::array<const std::uint8_t*, 2> upward(std::size_t heap) const { return {&rows_[0][heap], &rows_[1][heap]}; }
  std::array<const std::uint8_t*, 2> downward(std::size_t heap) const {
    return {&rows_[2][end_ - heap], &rows_[3][end_ - heap]};
  }

 private:
  std::size_t end_;
  std::array<std::vector<std::uint8_t>, bytes_for_a_heap> rows_;
};

/// Instructions of the form: mark in this plane of a tile what these places in the planes of past heaps hold.
struct Program {
  struct Run {
    std::uint32_t target;
    std::int32_t base;    ///< Added to each offset.
    std::uint32_t begin;  ///< Of its offsets.
    std::uint32_t end;
  };

  /// By the number that is XORed into each bit's index on the way.
  std::array<std::vector<Run>, 8> runs;
  std::vector<std::int32_t> offsets;
};

struct Kernels {
  /// The least part from `from` and below `to` with which a split of `total` has this value; `to` if there is none.
  std::size_t (*find_split)(const HeapValue* values, std::size_t total, std::size_t from, std::size_t to,
                            HeapValue value);

  /// Erases the value of each split of `total` whose part is from `from` and below `to`. Null without vectors.
  void (*sieve_splits)(const HeapValue* values, const SieveBytes& bytes, std::size_t total, std::size_t from,
                       std::size_t to, Window& open);

  /// `past` points at the tile's first total in plane 0. `marks` has `tile` bytes for each of its planes.
  void (*run_program)(const Program& program, const std::uint8_t* past, std::uint8_t* marks, std::size_t planes);
};

/// As `sieve_splits`, without vectors.
void sieve_one_by_one(const HeapValue* values, std::size_t total, std::size_t from, std::size_t to, Window& open);

/// The loops for each instruction set that this processor has, the fastest first.
std::vector<Kernels> available_kernels();

}  // namespace lastmove::octal
