// A workbook in Excel's XML format, which LibreOffice reads too. CSV cannot say that +-1 is no formula and 1/2 no date,
// but here each cell has a type.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lastmove {

/// Gives the file a piece at a time: `start`, each `row`, and `end`.
class Spreadsheet {
 public:
  /// Excel's limits. Further rows go on a new sheet, and the rest of a row's last cell goes in the cells beside it.
  static constexpr std::size_t most_rows = 1U << 20U;
  static constexpr std::size_t longest_cell = 32'000;

  using Row = std::span<const std::string_view>;

  explicit Spreadsheet(std::size_t rows_of_a_sheet = most_rows) : rows_of_a_sheet_(rows_of_a_sheet) {}

  std::string start(Row heading);
  std::string row(Row cells);
  static std::string end();

 private:
  std::string new_sheet();

  std::size_t rows_of_a_sheet_;
  std::string heading_;
  std::size_t sheets_ = 0;
  std::size_t rows_ = 0;
};

/// Whether a spreadsheet that finds this in a CSV file takes it for a formula or a date, or rounds it.
bool is_misread_in_csv(std::string_view cell);

}  // namespace lastmove
