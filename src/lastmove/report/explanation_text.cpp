#include "lastmove/report/explanation_text.hpp"

#include <algorithm>

#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::string figures_text(const StepTable& table) {
  std::vector<std::vector<std::string>> rows = table.rows;
  std::vector<bool> is_numeric;
  for (const std::vector<std::string>& row : rows) {
    is_numeric.resize(std::max(is_numeric.size(), row.size()), true);
    for (std::size_t i = 0; i < row.size(); ++i) is_numeric[i] = is_numeric[i] && is_made_of(row[i], "-0123456789");
  }
  if (!table.header.empty()) rows.insert(rows.begin(), table.header);
  for (std::vector<std::string>& row : rows) {
    for (std::string& cell : row) cell = " " + printable(cell) + " ";
  }
  for (const auto [row, column] : table.marked) {
    std::string& cell =
        rows[static_cast<std::size_t>(row) + (table.header.empty() ? 0 : 1)][static_cast<std::size_t>(column)];
    cell.front() = '[';
    cell.back() = ']';
  }
  std::vector<std::size_t> widths(is_numeric.size());
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], character_count(row[i]));
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    std::string line = " ";
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - character_count(row[i]), ' ');
      line += is_numeric[i] ? padding + row[i] : row[i] + padding;
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace

std::string explanation_text(std::span<const Step> steps) {
  std::string text;
  for (const Step& step : steps) {
    text += '\n' + wrapped(step.text, "");
    if (!step.table.rows.empty()) text += '\n' + figures_text(step.table);
  }
  return text;
}

}  // namespace lastmove
