#include "lastmove/report/families/rows.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/report/families/spreadsheet.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/markup/typesetter.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::string joined_cells(const RowOfCells& row, std::string (*escape)(std::string_view), std::string_view joint) {
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i) line.append(i > 0 ? joint : "").append(escape(row[i]));
  return line;
}

std::vector<std::string> set_cells(const RowOfCells& row, std::size_t labels, const Typesetter& setter) {
  std::vector<std::string> cells;
  for (const std::string_view cell : row)
    cells.push_back(cells.size() < labels ? setter.plain(cell) : setter.cell(cell));
  return cells;
}

}  // namespace

std::string rows_text(Rows rows, std::size_t gap) {
  constexpr std::size_t widest_aligned = 40;
  std::vector<std::size_t> widths;
  rows([&](const RowOfCells& row, bool /*is_heading*/) {
    widths.resize(row.size());
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], std::min(character_count(row[i]), widest_aligned));
  });
  std::string text;
  rows([&](const RowOfCells& row, bool /*is_heading*/) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text.append((i < 2 ? 2 : gap) + widths[i] - std::min(widths[i], character_count(row[i])), ' ')
          .append(printable(row[i]));
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  });
  return text;
}

std::string rows_markdown(Rows rows) {
  std::string text;
  rows([&](const RowOfCells& row, bool is_heading) {
    text += "| " + joined_cells(row, markdown_text, " | ") + " |\n";
    if (is_heading) text += "|" + joined_cells(RowOfCells(row.size(), "--:"), markdown_text, "|") + "|\n";
  });
  return text;
}

std::string rows_latex(Rows rows, std::size_t labels, bool has_ups) {
  std::string text;
  rows([&](const RowOfCells& row, bool is_heading) {
    if (is_heading)
      text =
          fmt::format("\\begin{{tabular}}{{{}|{}}}\n", std::string(labels, 'r'), std::string(row.size() - labels, 'r'));
    text += fmt::format("{} \\\\{}\n",
                        fmt::join(set_cells(row, is_heading ? row.size() : labels, {Markup::latex, has_ups}), " & "),
                        is_heading ? " \\hline" : "");
  });
  return text + "\\end{tabular}\n";
}

std::string rows_html(Rows rows, std::size_t labels, bool has_ups) {
  std::string text = "<table>\n";
  rows([&](const RowOfCells& row, bool is_heading) {
    const std::size_t headings = is_heading ? row.size() : labels;
    text += "<tr>";
    for (std::size_t i = 0; const std::string& cell : set_cells(row, headings, {Markup::html, has_ups}))
      text += fmt::format("<{0}>{1}</{0}>", i++ < headings ? "th" : "td", cell);
    text += "</tr>\n";
  });
  return text + "</table>\n";
}

std::string rows_csv(Rows rows, std::size_t labels) {
  std::string text;
  rows([&](const RowOfCells& row, bool is_heading) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text.append(i < labels || is_heading ? csv_label(row[i]) : csv_field(row[i])) += i + 1 < row.size() ? ',' : '\n';
  });
  return text;
}

std::string rows_spreadsheet(Rows rows) {
  Spreadsheet sheet;
  std::string text;
  rows([&](const RowOfCells& row, bool is_heading) { text += is_heading ? sheet.start(row) : sheet.row(row); });
  return std::move(text += Spreadsheet::end());
}

std::string csv_hint(std::span<const std::string> cells) {
  const auto misread = std::find_if(cells.begin(), cells.end(),
                                    [](const std::string& cell) { return cell != "-" && is_misread_in_csv(cell); });
  if (misread == cells.end()) return "";
  return fmt::format("A spreadsheet would misread {} in CSV; --spreadsheet keeps it as text.\n", in_quotes(*misread));
}

}  // namespace lastmove
