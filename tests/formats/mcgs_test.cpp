#include <gmock/gmock.h>

#include "lastmove/api/checks/mcgs_check.hpp"
#include "lastmove/support/error.hpp"

namespace lastmove::test {
namespace {

using testing::HasSubstr;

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
  EXPECT_EQ(statuses_in("[chess] ..|.. {B win} [integer_game] 1 {N}"), "skipped skipped");
  EXPECT_EQ(statuses_in("[nogo] .. {winning moves W a1_O b1_O} [nogo_1xn] .. {winning moves B 1_X 2_X}"
                        "[gen_toads] 2,2,1,0:X.. {winning moves B 1-3} [toppling_dominoes] XO {winning moves B 1R}"
                        "[sheep] (2 0 0) {winning moves B a1-c1-1} [fission] .X. {winning moves W b1_H}"
                        "[gen_king_dirt] 1,0,0:X. {winning moves B a1-b1 b1_X}"),
            "agrees agrees agrees agrees agrees agrees agrees");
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
