#include "lastmove/report/families/spreadsheet.hpp"

#include <fmt/format.h>

#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr std::string_view end_of_sheet = "</Table></Worksheet>\n";

/// A spreadsheet keeps 15 digits of a number, and drops zeros in front.
bool is_exact_number(std::string_view cell) {
  constexpr std::size_t most_digits = 15;
  const std::string_view digits = cell.substr(cell.starts_with('-') ? 1 : 0);
  return cell == "0" ||
         (!digits.empty() && digits.size() <= most_digits && digits[0] != '0' && is_made_of(digits, "0123456789"));
}

std::string cell_xml(std::string_view cell) {
  if (cell.empty()) return "<Cell/>";
  if (is_exact_number(cell)) return fmt::format(R"(<Cell><Data ss:Type="Number">{}</Data></Cell>)", cell);
  // The style keeps it text even when it is edited.
  return fmt::format(R"(<Cell ss:StyleID="text"><Data ss:Type="String">{}</Data></Cell>)", xml_text(cell));
}

std::string row_xml(Spreadsheet::Row cells) {
  std::string xml = "<Row>";
  for (const std::string_view label : cells.first(cells.size() - 1))
    xml += cell_xml(shortened(label, Spreadsheet::longest_cell));
  std::string_view rest = cells.back();
  while (rest.size() > Spreadsheet::longest_cell) {
    const std::size_t size = character_start(rest, Spreadsheet::longest_cell);
    xml += cell_xml(rest.substr(0, size));
    rest.remove_prefix(size);
  }
  return xml + cell_xml(rest) + "</Row>\n";
}

}  // namespace

std::string Spreadsheet::start(Row heading) {
  heading_ = row_xml(heading);
  return R"(<?xml version="1.0" encoding="UTF-8"?>
<?mso-application progid="Excel.Sheet"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="text"><NumberFormat ss:Format="@"/></Style></Styles>
)" + new_sheet();
}

std::string Spreadsheet::row(Row cells) {
  const std::string before = rows_ < rows_of_a_sheet_ ? "" : std::string(end_of_sheet) + new_sheet();
  ++rows_;
  return before + row_xml(cells);
}

std::string Spreadsheet::end() { return std::string(end_of_sheet) + "</Workbook>\n"; }

std::string Spreadsheet::new_sheet() {
  rows_ = 1;
  return fmt::format("<Worksheet ss:Name=\"Sheet{}\"><Table>\n{}", ++sheets_, heading_);
}

bool is_misread_in_csv(std::string_view cell) {
  return !cell.empty() && !is_exact_number(cell) &&
         (cell.find_first_of("=+-@") == 0 || is_made_of(cell, "0123456789/"));
}

}  // namespace lastmove
