// Rows of cells under a heading, in each format.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lastmove/support/function_ref.hpp"

namespace lastmove {

using RowOfCells = std::vector<std::string_view>;
using RowVisitor = FunctionRef<void(const RowOfCells&, bool is_heading)>;
/// Visits the heading and then each row, as often as it is called.
using Rows = FunctionRef<void(RowVisitor)>;

/// Aligned to the right. Columns after the first two are `gap` spaces apart.
std::string rows_text(Rows rows, std::size_t gap = 2);
std::string rows_markdown(Rows rows);
/// A `tabular`, which needs no package. A rule follows the columns of labels. Values in the others are mathematics.
std::string rows_latex(Rows rows, std::size_t labels, bool has_ups);
std::string rows_html(Rows rows, std::size_t labels, bool has_ups);
/// The first columns are users' own words, which a spreadsheet must not take for formulas.
std::string rows_csv(Rows rows, std::size_t labels);
std::string rows_spreadsheet(Rows rows);

/// Points to the spreadsheet format, if a spreadsheet would misread one of these in CSV; else empty.
std::string csv_hint(std::span<const std::string> cells);

}  // namespace lastmove
