#include "lastmove/rules/picture.hpp"

#include <algorithm>
#include <limits>

namespace lastmove {
namespace {

constexpr int most_counters = 20;
constexpr unsigned most_bits_in_label = 128;

void for_each_place(auto& picture, const auto& visit) {
  for (auto& spot : picture.spots) visit(spot.at);
  for (auto& caption : picture.captions) visit(caption.at);
}

}  // namespace

std::string Spot::label_of(const Integer& number) {
  return number == 0 || msb(number) < most_bits_in_label ? to_decimal(number)
                                                         : "about 2^" + std::to_string(msb(number));
}

Picture Picture::of_formula(const std::string& text) {
  constexpr std::size_t longest = 30;
  Picture picture;
  picture.spots.push_back({{0, 0}, Spot::Look::formula, text.size() <= longest ? text : "{...}"});
  return picture;
}

void Picture::add_coordinates(int rows, int columns) {
  for (int column = 0; column < columns; ++column) captions.push_back({{-1, column}, column_name(column)});
  for (int row = 0; row < rows; ++row) captions.push_back({{row, -1}, std::to_string(row + 1)});
}

void Picture::add_beside(const Picture& other) {
  constexpr int gap = 4;
  const bool first = spots.empty() && captions.empty();
  int our_right = -gap;
  int their_left = std::numeric_limits<int>::max();
  for_each_place(*this, [&](Cell at) { our_right = std::max(our_right, at.column); });
  for_each_place(other, [&](Cell at) { their_left = std::min(their_left, at.column); });

  if (!first) captions.push_back({{0, our_right + gap / 2}, "+"});

  panels.push_back(other);
  Picture moved = other;
  for_each_place(moved, [&](Cell& at) { at.column += our_right + gap - their_left; });
  const auto earlier = static_cast<int>(spots.size());
  for (const Arrow& arrow : other.arrows) arrows.push_back({earlier + arrow.from, earlier + arrow.to});
  spots.insert(spots.end(), moved.spots.begin(), moved.spots.end());
  captions.insert(captions.end(), moved.captions.begin(), moved.captions.end());
}

Picture Picture::qualified(const std::string& word) const {
  Picture whole;
  if (spots.empty()) return whole;
  whole.add_beside(*this);
  whole.captions.push_back({{0, -1}, word});
  whole.qualifier = word;
  return whole;
}

int Picture::spots_in_heap(const Integer& size) { return size > most_counters ? 1 : size.convert_to<int>(); }

void Picture::add_heap(int row, const Integer& size) {
  if (size > most_counters) {
    spots.push_back({{row, 0}, Spot::Look::pile, Spot::label_of(size)});
    return;
  }
  for (int column = 0; column < size; ++column) spots.push_back({{row, column}, Spot::Look::counter});
}

Gesture Gesture::on_heap(int first_spot, const Integer& size, const Integer& left) {
  if (size > most_counters) return {{first_spot}, "take " + to_decimal(size - left)};
  Gesture gesture{{first_spot + left.convert_to<int>()}};
  for (int spot = gesture.clicks[0]; spot < first_spot + size; ++spot) gesture.taken.push_back(spot);
  return gesture;
}

}  // namespace lastmove
