#include "lastmove/support/files/files.hpp"

#include <gmock/gmock.h>

#include "lastmove/api/mcgs_check.hpp"
#include "lastmove/formats/position_file.hpp"
#include "lastmove/games/catalog/catalog.hpp"

namespace lastmove::test {
namespace {

using testing::HasSubstr;

/// The positions between semicolons, or the message of the refusal.
std::string in_file(std::string_view game, std::string_view file, FileLayout layout = FileLayout::evident) {
  std::string all;
  try {
    read_positions(decoded(std::string(file)), game, layout, [&](const Line& line) {
      all += (all.empty() ? "" : "; ") + read_position(line.text, catalog(), {.first_line = line.number}).text();
    });
  } catch (const Error& error) {
    return error.what();
  }
  return all;
}

TEST(PositionFile, HasAPositionALineWithCommentsAndContinuations) {
  EXPECT_EQ(in_file("", "\uFEFF####\r\n# one's own\r\nnim 1 2  # xor\r\n\r\ncram(\"#.\r\n#.\") // two\r* % three"),
            "nim(1,2); cram(\"#.|#.\"); *");
  EXPECT_EQ(in_file("", "nim(1) +\nnim(2)\n  - *\n-1\n+-1\ng = *;\ng + g\nDawson's Kayles 5\ncram .# #."),
            "nim(1) + nim(2) + *; -1; +-1; * + *; dawson_kayles(5); cram(\".#|#.\")");
  EXPECT_EQ(in_file("", "Cram:\n#.\n..\n\n...\nnim\n1 2\n3\nchomp 2x2"),
            "cram(\"#.|..\"); cram(1,3); nim(1,2); nim(3); chomp(2,2)");
  EXPECT_EQ(in_file("", std::string_view("\xFF\xFE\x91\x21\n\0", 6)), "^");
  EXPECT_THAT(in_file("", "*\n\n nim(1,\n x)"), HasSubstr("(line 4, column 2)"));
}

TEST(PositionFile, HoldsAContestsNumbers) {
  EXPECT_EQ(in_file("nim", "3\n3 5 7\n"), "nim(3,5,7)");
  EXPECT_EQ(in_file("moore k=2", "2\n3\n1 2\n3\n2\n4 4"), "moore(1,2,3, k=2); moore(4,4, k=2)");
  EXPECT_EQ(in_file("chomp", "2\n4 4\n3\n3 2 1\n0"), "chomp(2,4); chomp([3,2,1])");
  EXPECT_EQ(in_file("octal .137", "2 5 7\n2 4"), R"(octal("0.137", 2,5,7); octal("0.137", 2,4))");
  EXPECT_EQ(in_file("chalkboard", "Input: nums = [1,\n1,2]\nOutput: false"), "chalkboard([1,1,2])");
  EXPECT_EQ(in_file("wythoff", "2\n1 2\n3 5"), "wythoff(1,2); wythoff(3,5)");
  EXPECT_EQ(in_file("nim", "2\n3 1 2 3\n1 4", FileLayout::counted), "nim(1,2,3); nim(4)");
  EXPECT_EQ(in_file("nim", "2\n1 2 3\n4 5"), "nim(1,2,3); nim(4,5)");
  EXPECT_THAT(in_file("nim", "3 1 2 3\n2 4 5\n0"), HasSubstr("line 1 is ambiguous"));
  EXPECT_THAT(in_file("nim", "4\n3 5 7"), HasSubstr("line 1 looks like a count"));
  EXPECT_THAT(in_file("nim", "2\n\n3 x"), HasSubstr("(line 3, column 3)"));
}

TEST(PositionFile, HoldsWhatASpreadsheetSaves) {
  EXPECT_EQ(in_file("nim", "\"3\",\"5\",\"7\"\n,,\n1,2,"), "nim(3,5,7); nim(1,2)");
  EXPECT_THAT(in_file("nim", "\"1,234\",5"), HasSubstr("not '1,234'"));
  EXPECT_THAT(in_file("nim", "1,2\n#DIV/0!,5"), HasSubstr("line 2 has the spreadsheet error"));
  EXPECT_EQ(in_file("graph", "My graph\nTarget,Weight,Source\nb,7,a\nc,1,b"), R"(graph("a>b b>c", at="a"))");
  EXPECT_THAT(in_file("graph", "from;to\na;b\nc;"), HasSubstr("line 3 has 1 field, and the heading has 2"));
}

TEST(PositionFile, TakesTheLayoutWhereItIsAmbiguous) {
  EXPECT_THAT(in_file("nim", "2\n5\n7"), HasSubstr("line 1 is ambiguous"));
  EXPECT_EQ(in_file("nim", "2\n5\n7", FileLayout::lines), "nim(2); nim(5); nim(7)");
  EXPECT_EQ(in_file("nim", "2\n5\n7", FileLayout::counted), "nim(5,7)");
  EXPECT_EQ(in_file("nim", "2\n5\n7", FileLayout::whole), "nim(2,5,7)");
  EXPECT_THAT(in_file("fibonacci_nim", "1\n5"), HasSubstr("line 1 is ambiguous"));
  EXPECT_THAT(in_file("graph", "3 2\n2 1\n1 0"), HasSubstr("line 1 is ambiguous"));
  EXPECT_EQ(in_file("graph", "3 2\n2 1\n1 0", FileLayout::whole), R"(graph("3>2 2>1 1>0", at="3"))");
  EXPECT_EQ(in_file("graph", "3 2\n2 1\n1 0", FileLayout::counted), R"(graph("0 2>1 1>0", at="0"))");
}

TEST(PositionFile, HoldsBoardsAndEdgeLists) {
  EXPECT_EQ(in_file("domineering", "# one\n2 3\n# . .\n. . #\n1 2\n##\n\n3x3\n..|.#"),
            R"(domineering("#..|..#"); domineering("##"); domineering(3,3); domineering("..|.#"))");
  EXPECT_EQ(in_file("clobber", "XO\nOX", FileLayout::lines), R"(clobber("xo"); clobber("ox"))");
  EXPECT_EQ(in_file("", "cram\n    a b\n  1 # .\n  2 . .\n\n3 4"), R"(cram("#.|.."); cram(3,4))");
  EXPECT_THAT(in_file("cram", "3 2\n...\n..."), HasSubstr("line 1 is not the size"));
  EXPECT_THAT(in_file("cram", "\n...\n.."), HasSubstr("row 2 has 2 cells, but row 1 has 3 (line 3, column 1)"));
  EXPECT_EQ(in_file("graph at=b", "\"a\",\"b\"\nb\tc {}\nc -> a\nd"), R"(graph("a>b b>c c>a d", at="b"))");
  EXPECT_EQ(in_file("graph", "2 3\n2 1\n1 2\n2 2"), R"(graph("1 2>1 1>2 2>2", at="1"))");
  EXPECT_EQ(in_file("graph", "1 2\n0 1\n1 0"), R"(graph("1>2 0>1 1>0", at="1"))");
  EXPECT_EQ(in_file("graph", "u,v\n1,2"), R"(graph("1>2", at="1"))");
  EXPECT_EQ(in_file("graph", "edges = [[1,2],\n[2,3]]"), R"(graph("1>2 2>3", at="1"))");
  EXPECT_THAT(in_file("graph", "3 2\n1 2\n2 3\n1"), HasSubstr("line 4 is ambiguous"));
  EXPECT_EQ(in_file("", "domineering ..#\n#..\n\n###\n*"), R"(domineering("..#|#.."); *)");
  EXPECT_THAT(in_file("cram", " ..\n.."), HasSubstr("the spaces before these rows differ"));
  EXPECT_THAT(in_file("", "- nim 1\n- nim 2"), HasSubstr("line 1 is ambiguous"));
  EXPECT_THAT(in_file("graph", "a b\nb c 5"), HasSubstr("line 2 has 3 fields"));
  EXPECT_EQ(in_file("hackenbush", "0-1:B\n1-2:R"), R"(hackenbush("BR"))");
}

std::string statuses_in(std::string_view file) {
  std::string all;
  try {
    check_mcgs_file(file, {}, {}, [&](const CheckedQuery& query) {
      all += (all.empty() ? "" : " ") + std::string(CheckedQuery::status_names[static_cast<std::size_t>(query.status)]);
    });
  } catch (const Error& error) {
    return error.what();
  }
  return all;
}

TEST(Mcgs, ComparesEachExpectedResult) {
  EXPECT_EQ(
      statuses_in("{version 1.7} [integer_game] 1 /* {W} */ [dyadic_rational] (-3 / 4) {B win, W win, W} {B loss}"),
      "agrees differs answered agrees");
  EXPECT_EQ(statuses_in("[kayles] 4 [impartial clobber_1xn] XO [nimber] 2 {N 2, N 3}"), "agrees differs");
  EXPECT_EQ(statuses_in("[up_star] (* 1) {W win} [up_star] (2 *) {W loss} [gen_toads] 1,1,1,0:XO. {B loss}"),
            "agrees agrees agrees");
  EXPECT_EQ(statuses_in("[domineering] ..|.. {winning moves B b1-b2 a1-a2, winning moves W None}"), "agrees differs");
  EXPECT_EQ(statuses_in("[kayles] 3 {winning moves N 1-1-1} [nimber] 3 1 {winning moves W 0:*1}"), "agrees agrees");
  EXPECT_EQ(statuses_in("[switch_game] (2, 0) {thermograph L: (3, -1) (1, 1) R: (-1, -1) (1/2, 1/2) (1, 1),"
                        "thermograph L: (1, 1) R: (0, 1/2) (1, 1)}"),
            "agrees differs");
  // One wall is upright all the way.
  EXPECT_EQ(
      statuses_in("/* a /* b */ c */ [domineering] ....|....|##.#|..#. {thermograph L: (-1, -1) R: (-2, -1) (-1, 0),"
                  "thermograph L: (-1, -1) R: (-1, -1)}"),
      "agrees differs");
  EXPECT_EQ(statuses_in("[nogo] ..|.. {B win} [gen_toads] 1,2,1,1:X.O {B} [integer_game] 1 {N}"),
            "skipped skipped skipped");
}

TEST(Mcgs, RefusesAMalformedFileBeforeAnyAnswer) {
  EXPECT_THAT(statuses_in("[nimber] 1 {B}\n1+1 {B}"),
              HasSubstr("'1+1' is not a position of nimber (line 2, column 1)"));
  EXPECT_THAT(statuses_in("[nimber] 1 {B wins}"), HasSubstr("expected win or loss"));
  EXPECT_THAT(statuses_in("[nimber] 1 /* {B}"), HasSubstr("this has no '*/'"));
  EXPECT_THAT(statuses_in("{version 1.7}"), HasSubstr("asks no question"));
  EXPECT_THAT(statuses_in("XO {B}"), HasSubstr("needs a title"));
  EXPECT_THAT(statuses_in("[nimber] 1"), HasSubstr("no command after them"));
}

}  // namespace
}  // namespace lastmove::test
