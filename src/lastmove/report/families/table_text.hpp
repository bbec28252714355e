// A table of answers, written out. Two variables make a grid; one, or more than two, make a row for each cell.
#pragma once

#include "lastmove/families/table.hpp"

namespace lastmove {

std::string table_text(const AnswerTable& table);
std::string table_markdown(const AnswerTable& table);
/// A `tabular`, which needs no package.
std::string table_latex(const AnswerTable& table);
std::string table_html(const AnswerTable& table);
/// Always a row for each cell, and none for those that were not reached.
std::string table_csv(const AnswerTable& table);
/// The rows of `table_csv`, as a `Spreadsheet`.
std::string table_spreadsheet(const AnswerTable& table);

/// Sentences on its stop, its illegal cells and its conjecture; empty if it has none.
std::string table_remark(const AnswerTable& table);

}  // namespace lastmove
