#include "lastmove/render/diagrams.hpp"
#include "lastmove/report/markup/typesetter.hpp"
#include "support/agreement.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

TEST(Typesetting, GivesValuesTheirSymbols) {
  for (const auto& [value, html, latex] : std::initializer_list<std::array<const char*, 3>>{
           {"^*", "↑∗", R"(${\uparrow}{\ast}$)"},
           {"+-1", "±1", R"(${\pm}1$)"},
           {"-3/4vv", "−<sup>3</sup>⁄<sub>4</sub>⇓", R"(${-}\frac{3}{4}{\Downarrow}$)"},
           {"2Tiny(1)", "2✚<sub>1</sub>", R"($2\mbox{\boldmath$+$}_{1}$)"},
           {"^<2>", "↑<sup>2</sup>", R"(${\uparrow}^{2}$)"},
           {"on & 0", "<b>on</b> &amp; 0", R"($\mathbf{on}\mathbin{\&}0$)"}}) {
    EXPECT_EQ(mathematics(value, Markup::html), html);
    EXPECT_EQ(mathematics(value, Markup::latex), latex);
  }
  EXPECT_EQ(mathematics("4^146", Markup::html, false), "4<sup>146</sup>");
  for (const char* other : {"nim(3)", "{1|", "Tiny(1", "a1", "<b>", "-"})
    EXPECT_EQ(mathematics(other, Markup::html), std::nullopt) << other;
}

TEST(Typesetting, ReadsEveryValueThatIsPrinted) {
  Dice dice(110);
  const std::vector<const char*> terms{"domineering(2,5)", "^[2]", "Tiny(1/2)", "*2",  "{2|{1|0}}",
                                       "+-{1,1*}",         "v",    "-3/8",      "upon"};
  for (int round = 0; round < 100; ++round) {
    const std::string text = valued({game(fmt::format("{} + {}", dice.pick(terms), dice.pick(terms)))}).text().value();
    EXPECT_TRUE(mathematics(text, Markup::latex)) << text;
  }
}

TEST(Typesetting, FindsValuesInSentencesAndLeavesEnglishAlone) {
  const Typesetter setter{Markup::html};
  EXPECT_EQ(setter.prose(R"(Play is over on 1,000 <b>, so "move to ^" leaves hex(2, black="a1 b1"), or *.)"),
            R"(Play is over on 1,000 &lt;b&gt;, so “move to <span class="value">↑</span>” leaves )"
            R"(<code>hex(2, black=&quot;a1 b1&quot;)</code>, or <span class="value">∗</span>.)");
  EXPECT_EQ(setter.cell("over"), "<b>over</b>");
}

TEST(Trees, MergeEqualPositionsAndShowValuesOrNothing) {
  const auto labels = [](const char* position, const TreeOptions& options) {
    Budget budget;
    std::multiset<std::string> texts;
    for (const Diagram diagram = tree_diagram({game(position)}, options, budget);
         const Shape& shape : diagram.scene.shapes) {
      if (shape.is_value) texts.insert(shape.text);
    }
    return texts;
  };
  EXPECT_THAT(labels("nim(1,2)", {3, TreeLabels::values, true}),
              testing::UnorderedElementsAre("*3", "*2", "*", "0", "0"));
  EXPECT_EQ(labels("nim(1,2)", {3}).size(), 12U);
  EXPECT_THAT(labels("nim(1,2)", {3, TreeLabels::blank}), testing::IsEmpty());
  EXPECT_THAT(labels("graph('a>b b>a')", {1000, TreeLabels::outcomes, true}), testing::ElementsAre("D", "D"));
}

TEST(Comparisons, AreExplainedByTheDifference) {
  for (const auto& [first, second, words] :
       std::initializer_list<std::array<const char*, 3>>{{"^", "0", "is greater"},
                                                         {"^", "*", "confused"},
                                                         {"nim(1,2)", "*3", "are equal"},
                                                         {"over", "1", "onsides"}}) {
    Budget budget;
    EXPECT_THAT(
        explained_comparison({.position = game(first), .explain = true}, game(second), budget).explanation.back().text,
        testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace lastmove::test
