#include "lastmove/report/families/table_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lastmove/report/families/rows.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

bool is_grid(const AnswerTable& table) { return table.axes.size() == 2; }

/// The heading, and then the rows as far as the last that has an answer.
void for_each_row(const AnswerTable& table, bool as_grid, RowVisitor visit) {
  const std::string corner = table.axes[0].name + " \\ " + table.axes.back().name;
  const std::size_t width = as_grid ? table.axes[1].labels.size() : 1;
  RowOfCells row;
  if (as_grid) {
    row = {corner};
    row.insert(row.end(), table.axes[1].labels.begin(), table.axes[1].labels.end());
  } else {
    for (const Axis& axis : table.axes) row.emplace_back(axis.name);
    row.emplace_back(table.heading);
  }
  visit(row, true);
  for (std::size_t first = 0; first < table.cells.size(); first += width) {
    if (!as_grid && AnswerTable::is_gap(table.at(first))) continue;
    const std::vector<std::size_t> indices = table.indices_of(first);
    row.clear();
    for (std::size_t i = 0; i < (as_grid ? 1 : indices.size()); ++i) row.emplace_back(table.axes[i].labels[indices[i]]);
    for (std::size_t cell = first; cell < first + width; ++cell) row.push_back(table.at(cell));
    visit(row, false);
  }
}

auto rows_of(const AnswerTable& table, bool as_grid) {
  return [&table, as_grid](RowVisitor visit) { for_each_row(table, as_grid, visit); };
}

std::string conjecture_text(const AnswerTable& table) {
  if (table.conjecture.empty()) return "";
  std::vector<std::string> ranges;
  ranges.reserve(table.axes.size());
  for (const auto& [name, labels] : table.axes)
    ranges.push_back(fmt::format("{} from {} to {}", name, labels.front(), labels.back()));
  const std::size_t cells = table.size() - table.count_of(AnswerTable::outside) - table.count_of(AnswerTable::illegal);
  return wrapped(fmt::format("A conjecture, which fits all {} with {}, is that the outcome is P exactly where:",
                             counted(cells, "cell"), listed(ranges)),
                 "") +
         "  " + table.conjecture + '\n';
}

}  // namespace

std::string table_text(const AnswerTable& table) {
  const bool has_spaces = std::any_of(table.answers.begin(), table.answers.end(), [](const std::string& answer) {
    return answer != AnswerTable::outside && answer.find(' ') != std::string::npos;
  });
  const std::string remark = table_remark(table);
  return fmt::format("The {} of {} under {}:\n\n{}{}{}", table.heading, printable(table.text),
                     convention_text(table.convention),
                     rows_text(rows_of(table, is_grid(table)), has_spaces || !is_grid(table) ? 2 : 1),
                     remark.empty() ? "" : "\n", remark);
}

std::string table_markdown(const AnswerTable& table) { return rows_markdown(rows_of(table, is_grid(table))); }

std::string table_latex(const AnswerTable& table) {
  return rows_latex(rows_of(table, is_grid(table)), is_grid(table) ? 1 : table.axes.size(),
                    table.convention == Convention::normal);
}

std::string table_html(const AnswerTable& table) {
  return rows_html(rows_of(table, is_grid(table)), is_grid(table) ? 1 : table.axes.size(),
                   table.convention == Convention::normal);
}

std::string table_csv(const AnswerTable& table) {
  return rows_csv(rows_of(table, false), table.axes.size() + (table.heading == "move" ? 1 : 0));
}

std::string table_spreadsheet(const AnswerTable& table) { return rows_spreadsheet(rows_of(table, false)); }

std::string table_remark(const AnswerTable& table) {
  const std::string stopped = !table.stop ? ""
                                          : fmt::format("{} after {} of {}.\n", stop_text(*table.stop),
                                                        with_commas(table.cells.size()), counted(table.size(), "cell"));
  const bool has_guess =
      table.heading == "period" && std::any_of(table.answers.begin(), table.answers.end(),
                                               [](const std::string& own) { return own.ends_with('?'); });
  return stopped + illegal_text(table.count_of(AnswerTable::illegal), table.first_fault) + conjecture_text(table) +
         (has_guess ? "A period with a question mark is only observed.\n" : "");
}

}  // namespace lastmove
