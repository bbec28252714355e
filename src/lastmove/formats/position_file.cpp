#include "lastmove/formats/position_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "lastmove/formats/game_data.hpp"
#include "lastmove/games/catalog/catalog.hpp"
#include "lastmove/notation/plain_text.hpp"
#include "lastmove/notation/spelling.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

Spelling game_at(std::string_view text) {
  static const std::vector<std::string_view> names = names_of(catalog());
  return spelling_at(trimmed(text), names);
}

bool is_among(std::string_view name, std::string_view names) {
  const std::vector<std::string_view> all = split(names);
  return std::find(all.begin(), all.end(), name) != all.end();
}

void read_in_form_of(std::string_view game, Lines lines, FileLayout layout, game_data::Visitor visit) {
  const auto has_line = [&](const auto& is_wanted) {
    Lines all = lines;
    std::optional<Line> line;
    while ((line = all.next()) && (line->text.empty() || !is_wanted(*line))) {
    }
    return line.has_value();
  };
  const auto is_drawn = [](const Line& line) { return line.text.find_first_of("0123456789") == std::string::npos; };
  if (layout == FileLayout::evident && is_among(game, "cram domineering clobber amazons atropos") && has_line(is_drawn))
    return game_data::read_boards(lines, visit);
  if (!Lines(lines).next_with_text()) return;
  if (game == "graph") return game_data::read_arcs(lines, layout, visit);
  if (game == "hackenbush" && layout == FileLayout::evident && !has_line(is_drawn)) layout = FileLayout::whole;
  if (is_among(game, "nim subtraction octal kayles dawson_kayles grundy moore staircase candy_nim chalkboard chomp"))
    return game_data::read_lists(lines, layout, game != "chomp", visit);
  game_data::read_sizes(lines, layout, visit);
}

void read_game_data(std::string_view start, Lines lines, FileLayout layout, FunctionRef<void(Line)> visit) {
  const PlainText plain(start);
  const std::string_view game = game_at(plain.text()).name;
  if (game.empty()) throw input_error(unknown_name("game", start, names_of(catalog())));
  // The data goes before the arguments that have names.
  const std::size_t equals = start.find('=');
  const std::size_t cut =
      equals == std::string_view::npos ? start.size() : trimmed(start.substr(0, equals)).rfind(' ') + 1;
  read_in_form_of(game, lines, layout, [&](const game_data::Data& data) {
    // The start has a line to itself, so that a fault in the data keeps its line and column.
    visit({fmt::format("{} {}\n{}\n{} {}", start.substr(0, cut), data.opener, data.line.text, data.closer,
                       start.substr(cut)),
           data.line.number - 1});
  });
}

bool is_heading(std::string_view line) {
  const std::size_t length = game_at(line).length;
  return length > 0 && is_made_of(trimmed(line).substr(length), ": ");
}

/// Moves past the lines before the next that starts with a game's name.
Lines take_data(Lines& lines) {
  const Lines start = lines;
  for (Lines ahead = lines; const std::optional<Line> line = ahead.next();) {
    if (game_at(line->text).length > 0) break;
    lines = ahead;
  }
  return Lines(start.rest().substr(0, start.rest().size() - lines.rest().size()), start.next_number());
}

bool goes_on(std::string_view position, std::string_view next) {
  position = trimmed(position);
  next = trimmed(next);
  const bool defines = position.ends_with(';') && position.find('=') < position.find('(');
  return position.ends_with('+') || position.ends_with('-') || defines || next.starts_with("- ") ||
         (next.starts_with('+') && !next.starts_with("+-") && next.size() > 1 && !is_digit(next[1]));
}

bool is_row(std::string_view text) { return !text.empty() && is_made_of(text, ".#xoXO_"); }

/// After "domineering ..#", the lines below may be more of its rows.
void take_rows(Line& position, Lines& lines) {
  const std::string_view text = trimmed(position.text);
  const std::size_t name = game_at(text).length;
  if (name == 0 || !is_row(trimmed(text.substr(name)))) return;
  for (Lines ahead = lines; const std::optional<Line> line = ahead.next(); lines = ahead) {
    if (!is_row(trimmed(line->text))) break;
    (position.text += '\n') += line->text;
  }
}

void refuse_bullets(const Line& position, const Line& next) {
  if (trimmed(position.text).starts_with("- ") && trimmed(next.text).starts_with("- ")) {
    throw input_error(
        fmt::format("line {} is ambiguous: its '-' may be a minus, or mark an item of a list", position.number));
  }
}

}  // namespace

void read_positions(std::string_view file, std::string_view game, FileLayout layout, FunctionRef<void(Line)> visit) {
  Lines lines(file);
  if (!game.empty()) return read_game_data(trimmed(game), lines, layout, visit);
  if (layout == FileLayout::whole) return visit(game_data::joined(lines));
  std::optional<Line> next = lines.next_with_text();
  while (std::optional<Line> line = std::exchange(next, std::nullopt)) {
    if (is_heading(line->text)) {
      bool has_data = false;
      read_game_data(trimmed(line->text), take_data(lines), layout, [&](Line position) {
        has_data = true;
        visit(std::move(position));
      });
      if (!has_data) visit(std::move(*line));
      next = lines.next_with_text();
      continue;
    }
    take_rows(*line, lines);
    while ((next = lines.next_with_text()) && goes_on(line->text, next->text)) {
      refuse_bullets(*line, *next);
      (line->text += '\n') += next->text;
    }
    visit(std::move(*line));
  }
}

}  // namespace lastmove
