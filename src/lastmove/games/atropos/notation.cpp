#include <fmt/core.h>

#include "lastmove/games/atropos/atropos.hpp"
#include "lastmove/notation/board_text.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::string_view paint_name(char colour) { return colour == 'R' ? "red" : colour == 'G' ? "green" : "blue"; }

}  // namespace

Atropos Atropos::read(Arguments& arguments) {
  if (!is_drawn(arguments) && arguments.size() != 1) throw arguments.misuse();
  Atropos position =
      is_drawn(arguments) ? from_picture(arguments) : Atropos(read_size(arguments[0], "the size", 1, largest_size));
  if (const Syntax* last = arguments.keyword("last")) position.read_last(*last);
  return position;
}

Atropos Atropos::from_picture(const Arguments& arguments) {
  const std::vector<DrawnRow> rows = read_rows(arguments, ".rgb", "'.' (open), R, G, B and '|' (next row)");
  if (rows.size() > largest_size)
    throw limit_error(fmt::format("the picture may have at most {} rows", largest_size), arguments.span());
  Atropos position(static_cast<int>(rows.size()));
  for (int row = 0; const auto& [circles, span] : rows) {
    if (std::ssize(circles) != ++row) {
      throw input_error(fmt::format("row {} must have {}, but has {}", row,
                                    counted(static_cast<std::uint64_t>(row), "circle"), circles.size()),
                        span);
    }
    for (int column = 0; const char letter : circles)
      position.set_up({{row, ++column}, static_cast<char>(std::toupper(letter))});
  }
  return position;
}

void Atropos::read_last(const Syntax& last) {
  if (last.kind != Syntax::Kind::list || last.number != 2)
    throw input_error("last is a row and a column, as in last=[2,1]", last.span);
  std::vector<int> place;
  for_each_item(last, [&](const Syntax& item) {
    place.push_back(std::min<Integer>(read_natural(item, "a row or a column"), largest_size + 1).convert_to<int>());
  });
  last_ = {place[0], place[1]};
  if (place[1] < 1 || place[1] > place[0] || place[0] > size_)
    throw input_error(
        fmt::format("there is no such circle: rows run from 1 to {}, and row r has columns 1 to r", size_), last.span);
  if ((*this)[*last_] == open) throw input_error("the circle painted last cannot be open", last.span);
}

std::string Atropos::text() const {
  if (circles_.find_first_not_of(open) == std::string::npos) return fmt::format("atropos({})", size_);
  std::string text = "atropos(\"";
  for (int row = 1; row <= size_; ++row)
    text.append(circles_, index({row, 1}), static_cast<std::size_t>(row)).append(row < size_ ? "|" : "\"");
  return text + (last_ ? fmt::format(", last=[{},{}])", last_->row, last_->column) : ")");
}

std::string Atropos::name(const Move& move) {
  return fmt::format("paint [{},{}] {}", move.circle.row, move.circle.column, paint_name(move.colour));
}

Picture Atropos::picture() const {
  Picture picture{Picture::Setting::circles};
  const auto add = [&](Cell circle, Spot::Look look, std::string label) {
    const int indent = size_ - circle.row + 2;  // in half cells
    picture.spots.push_back({{circle.row, circle.column + indent / 2},
                             look,
                             std::move(label),
                             indent % 2 != 0,
                             last_ && last_->row == circle.row && last_->column == circle.column});
  };
  const auto add_rim = [&](Cell circle) {
    add(circle, Spot::Look::rim, {static_cast<char>(std::tolower((*this)[circle]))});
  };
  for (int row = 1; row <= size_; ++row) {
    for (int column = 1; column <= row; ++column) {
      const char colour = (*this)[{row, column}];
      add({row, column}, colour == open ? Spot::Look::free : Spot::Look::paint,
          colour == open ? "" : std::string{colour});
    }
    picture.captions.push_back({{row, 0}, std::to_string(row)});
  }
  for (int row = 0; row <= size_; ++row) {
    for (const Cell circle : {Cell{row, 0}, Cell{row, row + 1}, Cell{size_ + 1, row + 1}}) add_rim(circle);
  }
  return picture;
}

std::optional<Atropos> Atropos::edited(int spot) const {
  if (spot >= std::ssize(circles_)) return {};
  constexpr std::string_view cycle = ".RGB.";
  std::string circles = circles_;
  char& changed = circles[static_cast<std::size_t>(spot)];
  changed = cycle[cycle.find(changed) + 1];
  Atropos position(size_);
  for (const Cell circle : Atropos(size_).open_circles()) position.set_up({circle, circles[index(circle)]});
  return position;
}

void Atropos::set_up(const Move& move) {
  ended_ = ended_ || makes_triangle(move);
  circles_[index(move.circle)] = move.colour;
}

Gesture Atropos::gesture(const Move& move) {
  return {{static_cast<int>(index(move.circle))}, std::string(paint_name(move.colour))};
}

}  // namespace lastmove
