#include "lastmove/formats/game_data.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "lastmove/support/error.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove::game_data {
namespace {

constexpr std::string_view gaps = " \t,;";

std::optional<std::size_t> number_in(std::string_view word) {
  word = trimmed(word);
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::size_t words_in(std::string_view text) {
  std::size_t count = 0;
  for (bool in_word = false; const char c : text) {
    const bool is_gap = is_space(c) || c == ',' || c == ';';
    count += !is_gap && !in_word ? 1 : 0;
    in_word = !is_gap;
  }
  return count;
}

/// Keeps each line on its own number.
void append(Line& whole, std::size_t& last_number, const Line& line) {
  if (whole.text.empty()) last_number = whole.number = line.number;
  whole.text.append(line.number - last_number, '\n').append(line.text);
  last_number = line.number + static_cast<std::size_t>(std::count(line.text.begin(), line.text.end(), '\n'));
}

Error ambiguity(const Line& first, std::string_view other_meaning, std::string_view other_layout) {
  return input_error(
      fmt::format("line {} is ambiguous: it may start with a count, or {}; add --layout counted or --layout {}",
                  first.number, other_meaning, other_layout));
}

Error miscount(const Line& first) {
  return input_error(
      fmt::format("line {} looks like a count, but what follows does not match it; for a position a line, "
                  "add --layout lines",
                  first.number));
}

/// Reads lists after their counts to the end of the file. Gives how many there were, or nothing if they do not fit.
std::optional<std::size_t> read_counted(Lines lines, bool counts_stand_alone, Visitor visit) {
  std::size_t lists = 0;
  for (std::optional<Line> head; (head = lines.next_with_text()); ++lists) {
    const std::size_t end =
        std::min(head->text.find_first_of(gaps, head->text.find_first_not_of(gaps)), head->text.size());
    const std::optional<std::size_t> count = number_in(std::string_view(head->text).substr(0, end));
    std::size_t found = words_in(head->text.replace(0, end, end, ' '));
    if (!count || (found > 0 && counts_stand_alone)) return {};
    // Some contests end with a count of 0.
    if (*count == 0 && found == 0 && lists > 0 && !Lines(lines).next_with_text()) break;
    std::size_t last_number = head->number;
    for (std::optional<Line> line; found < *count && (line = lines.next_with_text()); found += words_in(line->text))
      append(*head, last_number, *line);
    if (found != *count) return {};
    visit({std::move(*head), "[", "]"});
  }
  return lists;
}

/// Whether there are several lines, and each starts with the count of its other numbers.
bool has_counts_in_front(Lines lines) {
  std::size_t seen = 0;
  for (std::optional<Line> line; (line = lines.next_with_text()); ++seen) {
    const std::string_view text = trimmed(line->text);
    if (number_in(text.substr(0, text.find_first_of(gaps))) != words_in(text) - 1) return false;
  }
  return seen > 1;
}

struct Shape {
  Line first;
  std::optional<std::size_t> count;
  Lines after_first;
  std::size_t later_lines = 0;
  bool has_longer_line = false;

  explicit Shape(Lines lines)
      : first(lines.next_with_text().value()), count(number_in(first.text)), after_first(lines) {
    for (std::optional<Line> line; count && (line = lines.next_with_text()); ++later_lines)
      has_longer_line = has_longer_line || words_in(line->text) > 1;
  }
};

/// A spreadsheet may quote every number, and pads a short row with empty cells. But "1,234" is not two numbers.
void tidy_cells(std::string& row) {
  if (!is_made_of(row, "0123456789 \t,;\"")) return;
  for (std::size_t open = 0; (open = row.find('"', open)) != std::string::npos;) {
    const std::size_t close = row.find_first_not_of("0123456789", open + 1);
    if (close == std::string::npos || row[close] != '"') return;
    row[open] = row[close] = ' ';
  }
  row.erase(row.find_last_not_of(gaps) + 1);
}

void read_each_line(Lines lines, bool as_lists, Visitor visit) {
  while (std::optional<Line> line = lines.next_with_text()) {
    // A problem's page shows its examples so.
    const std::string start = lower_case(trimmed(line->text).substr(0, 12));
    if (start.starts_with("output:") || start.starts_with("explanation:")) continue;
    if (start.starts_with("input:")) line->text.replace(0, line->text.find(':') + 1, line->text.find(':') + 1, ' ');
    tidy_cells(line->text);
    if (line->text.empty()) continue;
    const bool is_list = as_lists && is_made_of(line->text, "0123456789 \t,;");
    visit({std::move(*line), is_list ? "[" : "", is_list ? "]" : ""});
  }
}

bool is_picture(const std::optional<Line>& line) {
  if (!line || line->text.empty()) return false;
  // A row may have its number in front.
  const std::string_view text = trimmed(line->text);
  const std::size_t number_end = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::size_t start = text.substr(number_end).starts_with(' ') ? number_end : 0;
  return text.find_first_of("0123456789\"'(", start) == std::string::npos;
}

std::vector<std::string_view> ends_of(const Line& line) {
  if (line.text.find('>') != std::string::npos) return {};
  // Spreadsheets add quotes, and NetworkX an empty dictionary.
  return split(line.text, " \t,;\"{}");
}

/// Which fields of a line are an arc's ends, by the table's heading.
struct Columns {
  std::size_t source;
  std::size_t target;
  std::size_t count;
};

/// Moves past the heading and any title above it, if there is one.
std::optional<Columns> take_heading(Lines& lines) {
  constexpr int most_title_lines = 4;
  Lines ahead = lines;
  std::optional<Line> line;
  for (int titles = 0; titles <= most_title_lines && (line = ahead.next_with_text()); ++titles) {
    line->text = lower_case(line->text);
    const std::vector<std::string_view> names = ends_of(*line);
    for (const auto& [source, target] : {std::pair("source", "target"), std::pair("from", "to"),
                                         std::pair("src", "dst"), std::pair("parent", "child")}) {
      const auto column = [&](std::string_view name) {
        return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
      };
      if (std::max(column(source), column(target)) == names.size()) continue;
      lines = ahead;
      return Columns{column(source), column(target), names.size()};
    }
  }
  // Or any two words, above nothing but numbers.
  ahead = lines;
  const Line first = ahead.next_with_text().value();
  const std::vector<std::string_view> names = ends_of(first);
  Lines rest = ahead;
  if (names.size() != 2 || number_in(names[0]) || number_in(names[1]) || !Lines(rest).next_with_text()) return {};
  while ((line = rest.next_with_text())) {
    if (!is_made_of(line->text, "0123456789 \t,;\"")) return {};
  }
  lines = ahead;
  return Columns{0, 1, 2};
}

/// Whether the first line of a graph holds its counts. `lowest` becomes the first vertex.
bool has_counts(const Line& first, Lines rest, FileLayout layout, std::size_t& lowest) {
  const std::vector<std::string_view> head = ends_of(first);
  const std::optional<std::size_t> vertices = head.empty() ? std::nullopt : number_in(head.front());
  const std::optional<std::size_t> stated = head.empty() ? std::nullopt : number_in(head.back());
  bool fits = vertices && stated && head.size() <= 2 && layout != FileLayout::whole && layout != FileLayout::lines;
  std::size_t arcs = 0;
  std::size_t highest = 0;
  for (std::optional<Line> line; fits && (line = rest.next_with_text()); ++arcs) {
    for (const std::string_view end : ends_of(*line)) {
      const std::optional<std::size_t> vertex = number_in(end);
      fits = fits && vertex;
      lowest = std::min(lowest, vertex.value_or(lowest));
      highest = std::max(highest, vertex.value_or(highest));
    }
  }
  fits = fits && (head.size() == 1 || highest < lowest + *vertices);
  // A tree is given by its number of vertices.
  fits = fits && (arcs == *stated || (head.size() == 1 && arcs + 1 == *stated));
  if (layout == FileLayout::counted && !fits)
    throw input_error(fmt::format("line {} does not count the vertices and arcs that follow", first.number));
  if (fits && layout == FileLayout::evident && arcs > 0 && *stated <= *vertices)
    throw ambiguity(first, "an arc", "whole");
  return fits && (arcs > 0 || layout == FileLayout::counted);
}

}  // namespace

Line joined(Lines lines) {
  Line whole{"", 1};
  std::size_t last_number = 1;
  while (const std::optional<Line> line = lines.next()) {
    if (!line->text.empty()) append(whole, last_number, *line);
  }
  return whole;
}

void read_lists(Lines lines, FileLayout layout, bool lone_lines_are_lists, Visitor visit) {
  if (layout == FileLayout::whole) return visit({joined(lines), "[", "]"});
  if (layout == FileLayout::lines) return read_each_line(lines, lone_lines_are_lists, visit);
  const Shape shape(lines);
  const bool is_evident = layout == FileLayout::evident;
  if (is_evident && !shape.count && has_counts_in_front(lines)) throw ambiguity(shape.first, "a heap", "lines");
  if (is_evident && shape.later_lines == 0) return read_each_line(lines, lone_lines_are_lists, visit);

  const auto ignore = [](const Data& /*data*/) {};
  const bool fits_alone = read_counted(lines, is_evident, ignore).has_value();
  const bool fits_as_cases = shape.count && read_counted(shape.after_first, is_evident, ignore) == shape.count;
  if (is_evident && !shape.has_longer_line) {
    if (fits_alone || fits_as_cases) throw ambiguity(shape.first, "a position", "lines");
    return read_each_line(lines, lone_lines_are_lists, visit);
  }
  if (!fits_alone && !fits_as_cases) {
    if (shape.count != shape.later_lines) throw miscount(shape.first);
    return read_each_line(shape.after_first, lone_lines_are_lists, visit);
  }
  if (fits_alone && fits_as_cases) {
    throw input_error(
        fmt::format("line {} is ambiguous: it may count the numbers of one case, or the cases", shape.first.number));
  }
  read_counted(fits_alone ? lines : shape.after_first, is_evident, visit);
}

void read_sizes(Lines lines, FileLayout layout, Visitor visit) {
  if (layout == FileLayout::whole) return visit({joined(lines)});
  const Shape shape(lines);
  const bool fits = layout != FileLayout::lines && shape.later_lines > 0 && shape.count == shape.later_lines;
  if (layout == FileLayout::counted && !fits) throw miscount(shape.first);
  if (layout == FileLayout::evident && fits && !shape.has_longer_line)
    throw ambiguity(shape.first, "a position", "lines");
  read_each_line(fits ? shape.after_first : lines, false, visit);
}

void read_boards(Lines lines, Visitor visit) {
  const auto is_row = [](const std::optional<Line>& line) {
    return is_picture(line) && split(trimmed(line->text).substr(0, 1000), "|").size() == 1;
  };
  for (std::optional<Line> line = lines.next(); line;) {
    std::optional<Line> head;
    if (!is_row(line)) head = std::exchange(line, lines.next());
    Line board{"", 1};
    std::size_t rows = 0;
    const bool has_sides =
        head && words_in(head->text) == 2 && is_made_of(head->text, "0123456789 \t,") && is_row(line);
    if (head && !has_sides) {
      if (!head->text.empty()) visit({std::move(*head)});
      continue;
    }
    std::size_t columns = 0;
    for (std::size_t last_number = 1; is_row(line); line = lines.next(), ++rows) {
      append(board, last_number, *line);
      columns = character_count(line->text) -
                static_cast<std::size_t>(std::count_if(line->text.begin(), line->text.end(), is_space));
    }
    if (head && (number_in(split(head->text, gaps)[0]) != rows || number_in(split(head->text, gaps)[1]) != columns)) {
      throw input_error(fmt::format("line {} is not the size of the board below it, which has {} and {}", head->number,
                                    counted(rows, "row"), counted(columns, "column")));
    }
    visit({std::move(board), "\"", "\""});
  }
}

void read_arcs(Lines lines, FileLayout layout, Visitor visit) {
  if (Lines(lines).next_with_text()->text.find('[') != std::string::npos) return read_each_line(lines, false, visit);
  Line graph{"", 1};
  std::size_t last_number = 1;
  const std::optional<Columns> heading = layout == FileLayout::evident ? take_heading(lines) : std::nullopt;
  if (Lines rest = lines; !heading) {
    const Line first = rest.next_with_text().value();
    if (std::size_t lowest = 1; has_counts(first, rest, layout, lowest)) {
      append(graph, last_number, {std::to_string(lowest), first.number});
      lines = rest;
    }
  }
  const Columns columns = heading.value_or(Columns{0, 1, 2});
  while (std::optional<Line> line = lines.next_with_text()) {
    const std::vector<std::string_view> ends = ends_of(*line);
    if (ends.size() == columns.count) {
      line->text = fmt::format("{}>{}", ends[columns.source], ends[columns.target]);
    } else if (ends.size() > (heading ? 0U : 1U)) {
      throw input_error(fmt::format("line {} has {}, and {} has {}", line->number, counted(ends.size(), "field"),
                                    heading ? "the heading" : "an arc", columns.count));
    } else if (ends.size() == 1 && number_in(ends[0]) && layout == FileLayout::evident) {
      throw input_error(
          fmt::format("line {} is ambiguous: it may be a count, the start, or a vertex with no arc; "
                      "name the start with at=, or add --layout whole",
                      line->number));
    }
    append(graph, last_number, *line);
  }
  visit({std::move(graph), "\"", "\""});
}

}  // namespace lastmove::game_data
