#include <nlohmann/json.hpp>

#include "lastmove/api/respond.hpp"
#include "lastmove/report/families/rows.hpp"
#include "lastmove/report/families/spreadsheet.hpp"
#include "lastmove/report/families/table_text.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

Request table_request(const char* position, std::vector<std::string> variables, std::optional<std::string> show = {}) {
  Request request{.command = Command::table, .position = position};
  request.variables = std::move(variables);
  request.show = std::move(show);
  return request;
}

std::vector<std::string> cells_of(const Request& request) {
  return nlohmann::json::parse(respond(request, Format::json).text)["cells"];
}

TEST(Table, CellsThatShareWorkAgreeWithMinimax) {
  for (const Convention convention : both_conventions) {
    Minimax minimax(convention);
    for (const char* pattern :
         {"wythoff({0},{1})", "cram({0},{1})", "chomp({0},{1})", "fibonacci_nim({0}, limit={1}) + kayles({1})"}) {
      const std::string text = fmt::format(fmt::runtime(pattern), "a", "b");
      Request request = table_request(text.c_str(), {"a=1..5", "b=3,1..2"});
      request.play = convention;
      std::vector<std::string> expected;
      for (int a = 1; a <= 5; ++a) {
        for (const int b : {3, 1, 2})
          expected.push_back(std::to_string(minimax.value(game(fmt::format(fmt::runtime(pattern), a, b)))));
      }
      EXPECT_EQ(cells_of(request), expected) << text;
    }
  }
}

TEST(Table, TheWholeWythoffTableAgreesWithSingleValues) {
  const std::vector<std::string> cells = cells_of(table_request("wythoff(a,b)", {"a=0..140", "b=5,77,130"}));
  for (std::size_t a = 0; a <= 140; a += 7)
    EXPECT_EQ(cells[3 * a + 1], to_decimal(valued({game(fmt::format("wythoff({},77)", a))}).value.value()));
}

TEST(Table, ShowsEachKindOfAnswer) {
  using testing::ElementsAre;
  EXPECT_THAT(cells_of(table_request("domineering(2,n)", {"n=1..3"})), ElementsAre("1", "+-1", "{2|-1/2}"));
  EXPECT_THAT(cells_of(table_request("domineering(2,n)", {"n=2..3"}, "temperature")), ElementsAre("1", "5/4"));
  EXPECT_THAT(cells_of(table_request("{n|1}", {"n=-1..2"})), ElementsAre("0", "1/2", "1*", "{2|1}"));
  EXPECT_THAT(cells_of(table_request("nim(n)", {"n=1..2"}, "value")), ElementsAre("*", "*2"));
  EXPECT_THAT(cells_of(table_request("hex(2,n)", {"n=1..3"})), ElementsAre("R", "N", "L"));
  EXPECT_THAT(cells_of(table_request("nim(2,n)", {"n=2..3"}, "move")), ElementsAre("", "take 1 from heap 2"));
  EXPECT_THAT(cells_of(table_request("nim(2,n)", {"n=2..3"}, "length")), ElementsAre("4", "5"));
  EXPECT_THAT(cells_of(table_request("kayles(n)", {"n=5"}, "genus")), ElementsAre("4^146"));
  EXPECT_THAT(cells_of(table_request("hackenbush('GG') + nim(n)", {"n=1"})), ElementsAre("*3"));
  EXPECT_THAT(cells_of(table_request("hackenbush('GG') + nim(n)", {"n=1"}, "nimber")), ElementsAre("3"));
}

TEST(Table, IsWrittenInEachFormat) {
  const Request request = table_request("domineering(a,b)", {"a=2", "b=2..3"});
  EXPECT_EQ(respond(request, Format::csv).text, "a,b,value\n2,2,+-1\n2,3,{2|-1/2}\n");
  EXPECT_THAT(respond(request, Format::csv).remarks, testing::HasSubstr("--spreadsheet"));
  EXPECT_THAT(respond(request, Format::spreadsheet).text, testing::HasSubstr(R"(<Data ss:Type="String">+-1<)"));
  EXPECT_EQ(respond(request, Format::markdown).text, "| a \\\\ b | 2 | 3 |\n|--:|--:|--:|\n| 2 | +-1 | {2\\|-1/2} |\n");
  EXPECT_THAT(respond(request, Format::latex).text, testing::StartsWith("\\begin{tabular}{r|rr}\n"));
}

TEST(Table, HintsAtTheSpreadsheetFormatOnlyWhereCsvIsMisread) {
  for (const char* misread : {"+-1", "1/2", "-1/2", "-1*", "1234567890123456"})
    EXPECT_THAT(csv_hint(std::vector<std::string>{"1", misread}), testing::HasSubstr(misread));
  EXPECT_EQ(csv_hint(std::vector<std::string>{"", "0", "-12", "*2", "{2|-1/2}", "4^146"}), "");
}

TEST(Table, ASpreadsheetGoesOnWhereASheetOrACellIsFull) {
  using Cells = std::vector<std::string_view>;
  Spreadsheet sheet(3);
  sheet.start(Cells{"title"});
  for (int row = 2; row <= 3; ++row) EXPECT_THAT(sheet.row(Cells{"1"}), testing::StartsWith("<Row>"));
  EXPECT_THAT(sheet.row(Cells{"7"}), testing::ContainsRegex("Sheet2.*title.*>7<"));
  const std::string longest(Spreadsheet::longest_cell, 'a');
  EXPECT_THAT(sheet.row(Cells{longest + "rest"}),
              testing::AllOf(testing::HasSubstr('>' + longest + '<'), testing::HasSubstr(">rest<")));
}

TEST(Table, RefusesWithTheCauseAndThePlace) {
  for (const auto& [variables, words] : std::vector<std::pair<std::vector<std::string>, const char*>>{
           {{"a=-1,-2", "b=1"}, "at a = -1, b = 1, "},
           {{"a=1"}, "'b'"},
           {{"a=1", "b=1", "c=1"}, "no variable 'c'"},
           {{"a=1", "a=2"}, "twice"},
           {{"a=3..1", "b=1"}, "must not end before"},
           {{"a=1..x", "b=1"}, "in 'a=1..x'"},
           {{"a=1..10^30", "b=1"}, "at most 1,000,001 values"},
           {{"a=1..10^4", "b=1..10^4"}, "at most 10,000,000 cells"},
       }) {
    const Request request = table_request("cram(a,b)", variables);
    EXPECT_THAT([&] { cells_of(request); }, testing::ThrowsMessage<Error>(testing::HasSubstr(words)));
  }
}

}  // namespace
}  // namespace lastmove::test
