#include "lastmove/notation/board_text.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <optional>

#include <fmt/core.h>

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

bool is_spaced_out(std::string_view row) {
  const std::vector<std::string_view> pieces = split(row);
  return std::all_of(pieces.begin(), pieces.end(), [](std::string_view piece) { return piece.size() == 1; });
}

/// Empty ones too, so that a board with no columns has its rows.
std::vector<std::string_view> between_bars(std::string_view line) {
  std::vector<std::string_view> rows;
  for (std::size_t start = 0; start <= line.size(); start += rows.back().size() + 1)
    rows.push_back(line.substr(start, line.find_first_of("|/", start) - start));
  return rows;
}

/// Spaces before a row may stand for missing cells. Only rows of a triangle, which differ in length, may be indented.
void refuse_uneven_margins(const Syntax& picture) {
  std::optional<std::pair<std::size_t, std::size_t>> first;
  for (const std::string_view line : split(picture.text, "\r\n")) {
    const std::size_t margin = line.find_first_not_of(" \t");
    if (margin == std::string_view::npos || (margin == 0 && line.data() == picture.text.data())) continue;
    const auto cells = static_cast<std::size_t>(std::count_if(line.begin(), line.end(), std::not_fn(is_space)));
    if (!first) first = {margin, cells};
    if (margin != first->first && cells == first->second) {
      throw input_error("the spaces before these rows differ, which is ambiguous; draw every cell",
                        picture.span_of(trimmed(line)));
    }
  }
}

char standard_letter(char letter, std::string_view letters) {
  // Black and White, or Left and Right.
  const std::size_t side = std::string_view("bwlr").find(lower_case(letter));
  if (side != std::string_view::npos && letters.starts_with("xo")) return letters[side % 2];
  return letter == '_' ? '.' : lower_case(letter);
}

/// The rows, if the lines have the letters and numbers that we print around a board.
std::optional<std::vector<std::string_view>> without_coordinates(std::span<const std::string_view> lines) {
  const std::vector<std::string_view> letters = split(lines[0]);
  if (letters.empty() || lower_case(letters[0]) != "a") return {};
  std::vector<std::string_view> rows;
  for (const std::string_view line : lines.subspan(1)) {
    const std::vector<std::string_view> words = split(line);
    if (words.size() != letters.size() + 1 || words[0] != std::to_string(rows.size() + 1)) return {};
    rows.push_back(trimmed(line).substr(words[0].size()));
  }
  return rows;
}

/// Moves past an exponent, as in `t^3` or `t^{3}`. Gives 1 if there is none.
std::size_t take_exponent(std::string_view& rest, const Syntax& picture) {
  const std::size_t sign = rest.starts_with("**") ? 2 : rest.starts_with('^') ? 1 : 0;
  if (sign == 0) return 1;
  const bool is_braced = rest.substr(sign).starts_with('{');
  const std::string_view digits = rest.substr(sign + (is_braced ? 1 : 0));
  std::uint8_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  const std::string_view after = digits.substr(static_cast<std::size_t>(end - digits.data()));
  if (error != std::errc() || (is_braced && !after.starts_with('}')))
    throw input_error("a cell's exponent must be a number up to 255", picture.span_of(rest.substr(0, sign)));
  rest = after.substr(is_braced ? 1 : 0);
  return count;
}

std::vector<std::string_view> rows_in(const Syntax& picture, bool is_alone) {
  const std::vector<std::string_view> lines = split(trimmed(picture.text), "\r\n");
  if (lines.size() > 1) {
    if (auto rows = without_coordinates(lines)) return std::move(*rows);
    refuse_uneven_margins(picture);
    // Bars may frame the lines, or end them.
    std::vector<std::string_view> rows;
    for (const std::string_view line : lines) {
      for (const std::string_view row : split(trimmed(line), "|/")) rows.push_back(row);
    }
    return rows;
  }
  const std::string_view line = trimmed(picture.text);
  if (!is_alone || line.find_first_of("|/") != std::string_view::npos || split(line).size() < 2)
    return between_bars(line);
  if (picture.is_quoted() && line.find_first_of("._#") == std::string_view::npos)
    throw input_error("a space in this picture is ambiguous; write '.' for an empty cell, or '|' between rows",
                      picture.span);
  return is_spaced_out(line) ? std::vector{line} : split(line);
}

}  // namespace

void check_picture_size(Span span) {
  constexpr std::size_t longest = 100'000;
  check_limit(span.end - span.begin, longest, "a board's text may be at most {} bytes long", span);
}

bool is_drawn(const Arguments& arguments) {
  if (arguments.size() == 0) return false;
  const Syntax& first = arguments[0];
  if (first.kind == Syntax::Kind::list) return first.text.find_first_of("0123456789") == std::string_view::npos;
  return first.kind == Syntax::Kind::string && (first.is_quoted() || !is_digit(first.text[0]));
}

std::vector<DrawnRow> read_rows(const Arguments& arguments, std::string_view letters, std::string_view legend) {
  if (!is_drawn(arguments) || arguments.count_from(0) == 0) throw arguments.misuse();
  check_picture_size(arguments.span());
  std::vector<DrawnRow> rows;
  arguments.for_each_from(0, [&](const Syntax& picture) {
    if (picture.kind != Syntax::Kind::string) throw arguments.misuse();
    for (const std::string_view given : rows_in(picture, arguments.count_from(0) == 1)) {
      const std::string_view row = trimmed(given);
      const bool skips_spaces = is_spaced_out(row);
      rows.push_back({"", picture.span_of(row)});
      for (std::string_view rest = row; !rest.empty(); rest = skips_spaces ? trimmed(rest) : rest) {
        const char cell = standard_letter(rest[0], letters);
        if (letters.find(cell) == std::string_view::npos) {
          const std::string_view found = character_at(rest, 0);
          throw input_error(fmt::format("a board is drawn with {}, not {}", legend, in_quotes(found)),
                            picture.span_of(found));
        }
        rest.remove_prefix(1);
        rows.back().cells.append(take_exponent(rest, picture), cell);
      }
    }
  });
  if (rows.empty()) throw arguments.misuse();
  return rows;
}

}  // namespace lastmove
