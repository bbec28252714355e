#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lastmove/notation/arguments.hpp"

namespace lastmove::chalkboard {

/// A list of natural numbers, each in as many words as the longest needs. Ten million small ones take 80MB, where
/// `Integer`s would take four times that.
class Numbers {
 public:
  static constexpr std::size_t most_words = 40'000'000;

  Numbers() = default;
  explicit Numbers(std::span<const Integer> numbers);

  /// Throws an `Error`.
  static Numbers read(const Arguments& arguments);

  static auto fields(auto& self) { return std::tie(self.width_, self.words_); }

  std::size_t size() const { return words_.size() / width_; }
  Integer operator[](std::size_t place) const { return number_of(words_at(place)); }
  bool is_zero(std::size_t place) const;
  bool are_equal(std::size_t first, std::size_t second) const;

  /// The first place of this number, or `size()`.
  std::size_t find(const Integer& number) const;

  /// All the numbers, which must be at least one, combined by a bitwise operation.
  Integer combined(const auto& operation) const {
    std::vector<std::uint64_t> total(words_at(0).begin(), words_at(0).end());
    for (std::size_t word = 0; word < width_; ++word) {
      for (std::size_t i = width_ + word; i < words_.size(); i += width_)
        total[word] = operation(total[word], words_[i]);
    }
    return number_of(total);
  }

  /// Every place, in the order of the numbers.
  std::vector<std::uint32_t> sorted_places() const;

  /// The places must rise.
  Numbers without(std::span<const std::uint32_t> places) const;

  /// "1,1,2".
  std::string text() const;

 private:
  using Words = std::span<const std::uint64_t>;  // least significant first

  static Integer number_of(Words words);
  Words words_at(std::size_t place) const { return Words(words_).subspan(place * width_, width_); }
  void append(const Integer& number);

  std::size_t width_ = 1;
  std::vector<std::uint64_t> words_;
};

}  // namespace lastmove::chalkboard
