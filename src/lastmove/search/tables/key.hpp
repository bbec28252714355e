#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <string_view>

#include "lastmove/support/bits.hpp"

namespace lastmove {

/// A packed part, or a sum of them. Nearly all are short, and those allocate nothing and compare as words.
class Key {
 public:
  static constexpr std::size_t short_size = 32;

  Key() = default;
  explicit Key(std::string_view bytes) : size_(bytes.size()) {
    if (size_ > short_size) {
      long_ = std::make_shared<const std::string>(bytes);
      return;
    }
    // Whole words are stored, since a load of one that was stored in pieces would stall.
    std::size_t word = 0;
    for (; word < size_ / 8; ++word) std::memcpy(&words_.words[word], bytes.data() + 8 * word, 8);
    if (size_ % 8 == 0) return;
    std::uint64_t last = 0;
    if (word > 0) {
      std::memcpy(&last, bytes.data() + size_ - 8, 8);
      last >>= 64 - 8 * (size_ % 8);
    }
    for (std::size_t i = size_; word == 0 && i-- > 0;) last = last << 8U | static_cast<std::uint8_t>(bytes[i]);
    words_.words[word] = last;
  }

  std::size_t size() const { return size_; }
  /// Whether two words hold it.
  bool is_narrow() const { return size_ <= 16; }
  std::size_t allocated() const { return long_ ? size_ + 96 : 0; }
  std::string_view bytes() const {
    return long_ ? std::string_view(*long_) : std::string_view(reinterpret_cast<const char*>(&words_), size_);
  }

  /// The first bytes of a short key, and then zeros.
  template <std::size_t Words>
  Bits<Words> words() const {
    Bits<Words> first;
    std::copy_n(words_.words.begin(), Words, first.words.begin());
    return first;
  }

  /// That of the fewest words that hold it.
  [[gnu::always_inline]] std::uint64_t hash() const {
    if (long_) return std::hash<std::string_view>{}(*long_);
    return is_narrow() ? words<2>().hash() : words_.hash();
  }

  bool operator==(const Key& other) const {
    return size_ == other.size_ && (long_ ? *long_ == *other.long_ : words_ == other.words_);
  }

 private:
  Bits<short_size / 8> words_;
  std::size_t size_ = 0;
  std::shared_ptr<const std::string> long_;
};

}  // namespace lastmove
