#include "lastmove/games/chalkboard/numbers.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "lastmove/support/words.hpp"

namespace lastmove::chalkboard {
namespace {

std::size_t words_in(const Integer& number) { return number == 0 ? 1 : msb(number) / 64 + 1; }

}  // namespace

Numbers::Numbers(std::span<const Integer> numbers) {
  for (const Integer& number : numbers) append(number);
}

Numbers Numbers::read(const Arguments& arguments) {
  const std::size_t count = arguments.count_from(0);
  Numbers numbers;
  numbers.words_.reserve(count);
  arguments.for_each_from(0, [&](const Syntax& item) {
    const Integer& number = read_natural(item, "a number on the board");
    if (words_in(number) * count > most_words) {
      throw limit_error(fmt::format("the count of numbers times the 64-bit words in the longest may be at most {}",
                                    with_commas(most_words)),
                        item.span);
    }
    numbers.append(number);
  });
  return numbers;
}

void Numbers::append(const Integer& number) {
  if (const std::size_t needed = words_in(number); needed > width_) {
    std::vector<std::uint64_t> wider(size() * needed);
    for (std::size_t place = 0; place < size(); ++place)
      std::copy_n(words_at(place).begin(), width_, &wider[place * needed]);
    words_.swap(wider);
    width_ = needed;
  }
  if (width_ == 1) return words_.push_back(number.convert_to<std::uint64_t>());
  words_.resize(words_.size() + width_);
  export_bits(number, &words_[words_.size() - width_], 64, false);
}

Integer Numbers::number_of(Words words) {
  Integer number = 0;
  for (auto word = words.rbegin(); word != words.rend(); ++word) number = number << 64 | *word;
  return number;
}

bool Numbers::is_zero(std::size_t place) const {
  return std::all_of(words_at(place).begin(), words_at(place).end(), std::logical_not());
}

bool Numbers::are_equal(std::size_t first, std::size_t second) const {
  return std::equal(words_at(first).begin(), words_at(first).end(), words_at(second).begin());
}

std::size_t Numbers::find(const Integer& number) const {
  if (words_in(number) > width_) return size();
  Numbers wanted;
  wanted.width_ = width_;
  wanted.append(number);
  std::size_t place = 0;
  while (place < size() && !std::equal(wanted.words_.begin(), wanted.words_.end(), words_at(place).begin())) ++place;
  return place;
}

std::vector<std::uint32_t> Numbers::sorted_places() const {
  std::vector<std::uint32_t> places(size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::lexicographical_compare(words_at(a).rbegin(), words_at(a).rend(), words_at(b).rbegin(),
                                        words_at(b).rend());
  });
  return places;
}

Numbers Numbers::without(std::span<const std::uint32_t> places) const {
  Numbers rest;
  rest.width_ = width_;
  rest.words_.reserve(words_.size());
  const std::uint64_t* kept_from = words_.data();
  for (const std::uint32_t place : places) {
    rest.words_.insert(rest.words_.end(), kept_from, words_at(place).data());
    kept_from = words_at(place).data() + width_;
  }
  rest.words_.insert(rest.words_.end(), kept_from, words_.data() + words_.size());
  return rest;
}

std::string Numbers::text() const {
  std::string list;
  for (std::size_t place = 0; place < size(); ++place) {
    if (place > 0) list += ',';
    if (width_ > 1) {
      list += to_decimal((*this)[place]);
    } else {
      const fmt::format_int digits(words_[place]);
      list.append(digits.data(), digits.size());
    }
  }
  return list;
}

}  // namespace lastmove::chalkboard
