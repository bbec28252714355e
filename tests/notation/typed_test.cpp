// Positions as people type and paste them.
#include <gmock/gmock.h>

#include "support/minimax.hpp"
#include "support/toys.hpp"

namespace lastmove::test {
namespace {

using Spellings = std::vector<std::vector<std::string>>;

/// Each row is a clean form, and then other spellings of it.
void expect_same(const Spellings& rows) {
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& typed : row) {
      try {
        EXPECT_EQ(game(typed).text(), game(row[0]).text()) << typed;
      } catch (const Error& error) {
        ADD_FAILURE() << typed << ": " << error.what();
      }
    }
  }
}

TEST(Typed, ValuesAsBooksAndOtherProgramsWriteThem) {
  expect_same({
      {"Tiny(2)", "+_2", "+_{2}", "+₂", "⧾2", "⧾_2", "⧾_{2}", "⧾(2)", "$+_2$"},
      {"Tiny(1/2)", "+_{1/2}", "+_1/2", "⧾1/2", "+_(1/2)"},
      {"1 - Tiny({2|0})", "1 -_{2|0}", "1 - +_{2|0}"},
      {"^3*", "3·↑∗", "3.^*", "3 × ↑*", R"(3\cdot\uparrow\ast)"},
      {"vv", "2·↓", "-2.^"},
      {"{0|*}", "!{{0}|{*}}", "!{{0} | {⋆}}"},
      {"{{0|},1|}", "!{{!{{0}|∅}, 1}|{}}"},
      {"2", "^^*.AtomicWeight", "(^^*).atomic_weight"},
      {"1 + 5", "_2 = 5; 1 +_2"},
      {"nim(1000000,15)", "nim(1E+06, 1.5e1)", "nim 1.00E+06 1.500000000000000000e+01"},
      {"toads_and_frogs('.t.f.')", "toads_and_frogs('\tt\t\tf\t')", "toads_and_frogs \tt\t\tf\t"},
      {"cram('#.|..')", "cram('#\t\n\t')"},
  });
  for (const char* typed : {"nim(1.23457E+11)", "nim(1.55e1)", "1/2.^", "3.^<2>", "!{0|*}", "+-1.Temperature"})
    EXPECT_THROW(game(typed), Error) << typed;
}

TEST(Typed, TextWithASecondReadingSaysHowToWriteIt) {
  const auto notes_on = [](std::string_view text) {
    Budget budget;
    Notes notes;
    read_position(text, budget, {.notes = &notes});
    return notes;
  };
  for (const auto& [text, other] :
       std::initializer_list<std::pair<const char*, const char*>>{{"{0|1/2^2}", "write 1/4."},
                                                                  {"10^3 + 10^4", "write 1000."},
                                                                  {"2^-1", "write it out"},
                                                                  {"2*^", "write 2.^."},
                                                                  {"2*3", "write 6."},
                                                                  {"{{0}|{*}}", "put ! before"}})
    EXPECT_THAT(notes_on(text), testing::ElementsAre(testing::HasSubstr(other))) << text;
  for (const char* text : {"2^*", "^3*2", "1/2^^", "2v3", "nim(2^3)", "{{0|0}|{1|}}", "{|}", "!{{0}|{*}}"})
    EXPECT_THAT(notes_on(text), testing::IsEmpty()) << text;
}

TEST(Typed, NamesInAnyCaseAndSpacing) {
  expect_same({
      {"nim(3)", "NIM(3)", "Nim (3)", "nim: 3", "\uFEFFnim(3)\r\n", "ｎｉｍ（３）", "`nim(3)`", "'nim 3'", "nim(3).",
       "nim 3."},
      {"fibonacci_nim(9, limit=2)", "Fibonacci Nim 9 LIMIT=2", "fibonacci-nim(9; limit = 2)",
       "FibonacciNim(9 limit=2)"},
      {"dawson_kayles(9)", "Dawson's Kayles 9", "Dawson’s kayles(9)", "dawsons-kayles 9"},
      {"wythoff(1,2)", "Wythoff's game 1 2", "wythoff nim (1, 2)", "wythoff([1,2])"},
      {"toads_and_frogs('t.f')", "Toads & Frogs T_F", "toads-and-frogs(\"T . F\")"},
      {"subtraction('powers-of-2', 9)", "subtraction game \"Powers of 2\" 9", "subtraction(powers_of_2, 9)"},
      {"chalkboard([1,2], op='and')", "chalkboard 1 2 op=AND", "chalkboard(nums = [1, 2], op=\"And\")"},
      {"left_stop(+-1) + 2Tiny(2)", "LeftStop(±1) + 2tiny(2)", "left stop(+-1) + 2⧾₂"},
      {"1 - nim(2)", "candy = 1; candy-nim(2)", "hex = 1; hex - nim 2"},
  });
}

TEST(Typed, SizesWithAnySeparator) {
  expect_same({
      {"nim(3,5,7)", "nim 3 5 7", "nim 3-5-7", "nim(3–5–7)", "nim 3;5;7", "nim[3 5 7]", "nim {3,5,7}", "nim((3,5,7))",
       "nim\n3\n5\n7", "nim(3,\u00A05,\u20097)", "nim 3.0, 5, 7,", "nim piles=[3,5,7]"},
      {"nim(65536,1000000)", "nim 2^16 1e6", "nim(2**16, 1_000_000)", "nim(2¹⁶, 10^{6})", "nim 2^17-2^16 10^6"},
      {"cram(5,7)", "cram 5x7", "cram(5 X 7)", "cram 5 × 7", "cram 5 by 7", "cram $5\\times 7$", "5×7 Cram"},
      {"nim(1,234,5,678)", "nim(1, 234, 5, 678)", "nim(1,234,\n5,678)"},
      {"nim(200000,23)", "nim(2*10^5, 3 * 2^3 - 1)", "nim 2e5 2^2*5+3*1"},
      {"cram(3,4) + chomp(3,4)", "cram(rows=3, cols=4) + chomp(width=4, height=3)"},
      {"hex(3,4, black='a1')", "hex rows=3 columns=4 black=a1"},
      {"chomp([4,4,2])", "chomp 4 4 2", "chomp((4,4,2))"},
      {"octal('0.137', 9, 2)", "octal .137 9 2", "octal(0.137, [9,2])", "octal ·137 9-2"},
      {"octal('4.0', 9) + octal('0.1F', 2)", "octal 4.0 9 + octal(0.1f, 2)"},
      {"kayles(12) + cram(4,5) - nim(8) + *", "kayles 12 + cram 4x5 - nim 2^3 + *"},
      {"hex(3, black='a1 b2', white='c3')", "hex 3x3 black=a1 b2 white=C3", "hex(3, black=[a1, 'b2'], white=“c3”)"},
  });
}

TEST(Typed, PicturesWithRowsPartedAnyhow) {
  expect_same({
      {"domineering('..#|#..')", "domineering ..#|#..", "domineering ..# #..",
       "domineering(\"\r\n  ..#\r\n  #..\r\n\")", "domineering('..#/#..')", "domineering(['..#', '#..'])",
       "domineering('..#', '#..')", "domineering('..#\\n#..')", "domineering\n. . #\n# . .",
       "domineering('|..#|\n|#..|')", "domineering('□□■ | ■□□')"},
      {"clobber('xo.|ox.')", "clobber XO. OX.", "clobber('●○·|○●·')", "clobber BW. WB.", "clobber('LR.|RL.')"},
      {"clobber('xo.|ox.')", "clobber('\n    a b c\n  1 x o .\n  2 o x .\n')"},
      {"toads_and_frogs('tt...ff')", "toads_and_frogs T²□³F²", "toads_and_frogs(T^2.^3F^2)",
       R"(toads_and_frogs('T^{2}\Box^3F^2'))"},
      {"cram(1,3)", "cram(“…”)", "cram('. . .')"},
      {"atropos('.|.R')", "atropos('\n  .\n . r\n')", "atropos .|.R"},
      {"hackenbush('0-1:B 1-2:R')", "hackenbush br", "hackenbush 0-1:b 1–2:R", "hackenbush(' BR ')"},
      {"graph('a>b 1>2', at='b')", "graph a>b 1->2 at=b", "graph(\"a → b, 1 → 2\", at=b)",
       "graph([['a','b'], [1,2]], at=b)"},
  });
}

TEST(Typed, ValuesAsBooksPrintThem) {
  expect_same({
      {"{2|1}", "2|1", "(2 | 1)", "{+2 ∣ 1}", R"($\{2 \mid 1\}$)", R"(\left\{2\,\middle|\,1\right\})"},
      {"{3|2||1}", "3|2||1", "3|2‖1"},
      {"{0,*|}", "0,*|", "{0,∗|∅}", "{0,*|·}"},
      {"{|1/2}", "{ . | .5}"},
      {"^*", "↑∗", "*↑", "\\uparrow\\ast"},
      {"vv*2", "⇓*₂", "VV*2", "↓↓⋆2"},
      {"+-{1,1*}", "±(1, 1∗)"},
      {"^<2>", "↑²"},
      {"^ + v + *", "up + Down + STAR"},
      {"-3/2", "-1.5", "−1½", "-3⁄2", "-³⁄₂", "-1.500"},
      {"-3/2", "-1 1/2", R"(-1\frac{1}{2})"},
      {"*12 + {0|1}", R"({\displaystyle *_{12}+\{0|1\}})", "$*_12$ + ${0|1}$", "G = *12 + {0|1}", "G := *12 + {0|1};"},
      {"canonical(domineering(2,3)) + mean({2|0})", "game.grid.Domineering('...|...').CanonicalForm + {2|0}.Mean"},
      {"3/4", ".75", "¾", "\\frac{3}{4}", "\\tfrac34"},
  });
}

TEST(Typed, AnAmbiguousFormIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"nim(1,000)", "ambiguous: write thousands"},
      {"nim 12 000", "ambiguous: write thousands"},
      {"nim(12\u202F345)", "this space is ambiguous"},
      {"nim(1.000)", "a heap must be a whole number"},
      {"nim(011, 101)", "might mean binary"},
      {"nim(5-3)", "ambiguous: put a comma"},
      {"nim 3 + 5", "ambiguous: it may part two sizes"},
      {"nim 3x5", "'x' is for the sides of a board"},
      {"clobber('x^100001')", "at most 100,000 cells"},
      {"clobber('x^{2o')", "is a number or a variable"},
      {"clobber('x2o')", "not '2'"},
      {"clobber('a b\n2 x o\n1 o x')", "not 'a'"},
      {"clobber('a b c\n1 x o\n2 o x')", "not 'a'"},
      {"2\\cdot 5", "but found '\\'"},
      {"nim 2^3 *5", "ambiguous: it may multiply, or be a nimber"},
      {"hex(2*3)", "ambiguous: put an x between two sides"},
      {"nim(10^60000 * 10^60000)", "at most 100,000 digits"},
      {"cram(rows=3, height=3, columns=4)", "the rows are given twice"},
      {"cram(rows=3)", "wrong arguments for cram"},
      {"cram(3, 4, rows=5)", "no option 'rows'"},
      {"nim(3+4)", "an argument cannot be a sum"},
      {"2|1 + 1", "a sum beside a bar is ambiguous"},
      {"{nim 1, 2 | 0}", "expected '('"},
      {"toads_and_frogs('tt ff')", "a space in this picture is ambiguous"},
      {"clobber('xo o|oxxo')", "not ' '"},
      {"10³", "but found '*'"},
      {"2Tiny", "but found 'Tiny'"},
      {"1 3/2", "must be less than 1"},
      {"nim(1,234, 5,678)", "ambiguous: write thousands"},
      {"nim 1,234\t5", "ambiguous: write thousands"},
      {"nim\n3\n1 2 3", "it may count the numbers"},
      {"nim 1. 3 4", "not '1.'"},
      {"cram('\n ..\n..')", "the spaces before these rows differ"},
      {"toads_and_frogs TT __ FF", "a space in this picture is ambiguous"},
      {"graph('1 2; 2 3')", "may be pairs or lone vertices"},
      {"graph([[1,2,3]])", "a pair of vertices"},
      {"nim(3), nim(4)", "a comma cannot join"},
      {"rex 3", "--misere"},
      {"Misère Nim 3 4", "--misere"},
      {"Dawson's Chess 9", "0.137"},
      {"0.1", "a power of 2"},
      {"3 5 7", "need the name of their game"},
      {"nums = [1,1,2]", "need the name of their game"},
      {"..#|...", "a board needs the name of its game"},
      {"nim", "nim needs its arguments"},
      {"chmop 3 4", "did you mean 'chomp'?"},
      {"toads('t.f')", "did you mean 'toads_and_frogs'?"},
      {"temperatur(1)", "did you mean 'temperature'?"},
      {"hex(3, balck='a1')", "did you mean 'black'?"},
  };
  for (const auto& [typed, cause] : cases)
    EXPECT_THAT([&text = typed] { game(text); }, testing::ThrowsMessage<Error>(testing::HasSubstr(cause))) << typed;
}

TEST(Typed, AFaultIsShownInTheTextAsItWasTyped) {
  try {
    game("⇑ − cram(“…|.é.”)");
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), testing::EndsWith("not 'é' (column 14)"));
    EXPECT_EQ(error.excerpt(), "⇑ − cram(“…|.é.”)\n             ^");
  }
}

}  // namespace
}  // namespace lastmove::test
