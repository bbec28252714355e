#include "lastmove/games/showcase.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

using Showcases = std::map<std::string_view, Showcase>;

Showcases heap_showcases() {
  return {
      {"nim",
       {"Nim",
        "Take as many as you like from one row. Click one to take it and all to its right.",
        {{"3-5-7", "nim(3,5,7)"},
         {"Marienbad", "nim(1,3,5,7)"},
         {"Two heaps", "nim(6,9)"},
         {"Five heaps", "nim(2,4,7,9,12)"}},
        "nim({})",
        {{"Heaps", "3,5,7"}},
        "sticks"}},
      {"subtraction",
       {"Subtraction",
        "Take one of a few allowed amounts from one row. Click one to take it and all to its right.",
        {{"Take 1, 3 or 4", "subtraction([1,3,4], 10,7)"},
         {"Take 1 to 3", "subtraction([1,2,3], 15)"},
         {"Take a square", R"(subtraction("squares", 13,8))"}},
        "subtraction({}, {})",
        {{"Amounts", "[1,3,4]"}, {"Heaps", "10,7"}},
        "sticks"}},
      {"octal",
       {"Octal games",
        "Take counters from one heap, and perhaps split the rest. Digit k of the code says what taking k may leave: "
        "add 1 for nothing, 2 for one heap and 4 for two.",
        {{"Dawson's chess", R"(octal("0.137", 9,6))"},
         {"Officers", R"(octal("0.6", 9))"},
         {"Treblecross", R"(octal("0.007", 14))"}},
        R"(octal("{}", {}))",
        {{"Code", "0.137"}, {"Heaps", "9,6"}}}},
      {"kayles",
       {"Kayles",
        "Knock down one pin, or two that stand side by side. Click a pin twice to take it alone.",
        {{"Two rows", "kayles(8,5)"}, {"Rip van Winkle", "kayles(1,11)"}, {"One row", "kayles(10)"}},
        "kayles({})",
        {{"Rows", "8,5"}}}},
      {"dawson_kayles",
       {"Dawson's Kayles",
        "Knock down two pins that stand side by side. A pin on its own stays up.",
        {{"Two rows", "dawson_kayles(9,6)"}, {"One row", "dawson_kayles(13)"}},
        "dawson_kayles({})",
        {{"Rows", "9,6"}}}},
      {"grundy",
       {"Grundy's game",
        "Split one heap into two of different sizes. Click the first counter of the larger part.",
        {{"Two heaps", "grundy(9,6)"}, {"Seven", "grundy(7)"}, {"Thirteen", "grundy(13)"}},
        "grundy({})",
        {{"Heaps", "9,6"}}}},
      {"fibonacci_nim",
       {"Fibonacci Nim",
        "Take at most twice as many as your opponent just took. The first move may take anything but the whole heap.",
        {{"Twelve", "fibonacci_nim(12)"}, {"Thirteen", "fibonacci_nim(13)"}, {"Twenty", "fibonacci_nim(20)"}},
        "fibonacci_nim({})",
        {{"Heap", "12", 2, 500}},
        "coins"}},
      {"wythoff",
       {"Wythoff's queen",
        "Slide the queen any distance left, down, or diagonally towards the corner. It is Nim on two heaps, in which "
        "you may also take equally from both.",
        {{"9, 7", "wythoff(9,7)"}, {"13, 8", "wythoff(13,8)"}, {"16, 12", "wythoff(16,12)"}},
        "wythoff({},{})",
        {{"Column", "9", 0, 24}, {"Row", "7", 0, 24}}}},
      {"moore",
       {"Moore's Nim",
        "Take as many counters as you like from each of up to k rows. Click a counter in each row, or one counter "
        "twice.",
        {{"Two rows at once", "moore(2,3,5,6, k=2)"}, {"Three rows at once", "moore(1,2,3,4,5, k=3)"}},
        "moore({}, k={})",
        {{"Heaps", "2,3,5,6"}, {"Rows in a move", "2", 1, 9}}}},
      {"staircase",
       {"Staircase Nim",
        "Move any number of counters one stair down. Click a counter to move it and all above it. Those on the floor "
        "stay there.",
        {{"Four stairs", "staircase(0,3,1,2,3)"}, {"Six stairs", "staircase(0,1,2,3,1,1,2)"}},
        "staircase(0,{})",
        {{"Stairs", "3,1,2,3"}},
        "coins"}},
      {"candy_nim",
       {"Candy Nim",
        "Nim, but you eat what you take. Win if you can, and whether you can or not, get as many candies as possible.",
        {{"3-5-6", "candy_nim(3,5,6)"}, {"1-8-9", "candy_nim(1,8,9)"}, {"4-7-10", "candy_nim(4,7,10)"}},
        "candy_nim({})",
        {{"Heaps", "3,5,6"}}}},
      {"chalkboard",
       {"Chalkboard",
        "Wipe a number. Play ends when the XOR of those left is 0, or none is left. Usually whoever brings that about "
        "loses.",
        {{"Six", "chalkboard([1,1,2,4,7,9])"},
         {"Seven", "chalkboard([3,5,6,9,10,12,14])"},
         {"Wipe one or two", "chalkboard([1,2,4,7,8,11,13], erase=2)"}},
        R"(chalkboard([{}], op="{}", erase={}))",
        {{"Numbers", "1,1,2,4,7,9"},
         {"Combined by", "xor", 0, 0, {"xor", "and", "or"}},
         {"Numbers in a move", "1", 1, 4}}}},
  };
}

Showcases board_showcases() {
  return {
      {"chomp",
       {"Chomp",
        "Bite off a square, with all below it and to its right. Nobody eats the poisoned corner, so usually whoever is "
        "left with it loses.",
        {{"A chocolate bar", "chomp(4,7)"},
         {"Two rows", "chomp(2,7)"},
         {"A square", "chomp(5,5)"},
         {"A large bar", "chomp(8,10)"}},
        "chomp({},{})",
        {{"Rows", "4", 1, 14}, {"Columns", "7", 1, 14}}}},
      {"cram",
       {"Cram",
        "Lay a domino on two free cells that share a side, either way round. Click one cell and then the other.",
        {{"5 × 5", "cram(5,5)"}, {"4 × 5", "cram(4,5)"}, {"6 × 6", "cram(6,6)"}, {"8 × 8", "cram(8,8)"}},
        "cram({},{})",
        {{"Rows", "5", 1, 16}, {"Columns", "5", 1, 16}}}},
      {"graph",
       {"A token on a graph",
        "Move the token along an arrow. If play can go round for ever, it may be a draw.",
        {{"No cycles", R"(graph("a>b a>c b>d b>e c>e c>f d>g e>g e>h f>h g>h"))"},
         {"With a cycle", R"(graph("a>b b>c c>a c>d d>e b>f f>g"))"}},
        R"(graph("{}", at="{}"))",
        {{"Arrows", "a>b b>c c>a c>d"}, {"Token", "a"}}}},
      {"domineering",
       {"Domineering",
        "Lay a domino on two free cells: Blue's stand upright, and Red's lie flat. Click one cell and then the other.",
        {{"5 × 6", "domineering(5,6)"}, {"4 × 4", "domineering(4,4)"}, {"8 × 8", "domineering(8,8)"}},
        "domineering({},{})",
        {{"Rows", "5", 1, 16}, {"Columns", "6", 1, 16}}}},
      {"hackenbush",
       {"Hackenbush",
        "Cut an edge, and all that is no longer joined to the ground falls. Blue cuts the solid edges and Red the "
        "hollow ones; the dotted green ones are anyone's.",
        {{"A garden",
          R"(hackenbush("0-1:B 1-2:R 2-3:B 2-4:R 2-5:B 0-6:R 0-7:R 6-7:B 6-8:B 7-8:R 0-9:G 9-10:B 10-10:R"))"},
         {"Stalks", R"x(hackenbush("(BBR;RB;RRB;BRR)"))x"},
         {"A green tree", R"x(hackenbush("G(G(G;GG);GG(G;G))"))x"},
         {"A house", R"(hackenbush("0-1:B 0-2:R 1-2:G 1-3:R 2-3:B 3-4:R 4-4:B"))"}},
        R"(hackenbush("{}"))",
        {{"Edges", "0-1:B 1-2:R 2-0:G"}}}},
      {"clobber",
       {"Clobber",
        "Move one of your stones onto an opposing stone beside it, which is removed. Click yours, and then theirs.",
        {{"3 × 4", R"(clobber("xoxo|oxox|xoxo"))"},
         {"A row", R"(clobber("xoxoxoxo"))"},
         {"4 × 5", R"(clobber("xoxox|oxoxo|xoxox|oxoxo"))"}},
        R"(clobber("{}"))",
        {{"Board", "xoxo|oxox|xoxo"}}}},
      {"amazons",
       {"Amazons",
        "Move an amazon like a chess queen, then shoot an arrow the same way, which blocks its cell for good. Click "
        "the amazon, her new cell, and the arrow's.",
        {{"4 × 4", R"(amazons(".x..|....|....|..o."))"}, {"5 × 5", R"(amazons(".o.o.|.....|.....|.....|.x.x."))"}},
        R"(amazons("{}"))",
        {{"Board", ".x..|....|....|..o."}}}},
      {"toads_and_frogs",
       {"Toads and Frogs",
        "Blue's toads go right and Red's frogs go left, by one step or by a jump over one of the other kind. Click "
        "yours, and then where it lands.",
        {{"Three lanes", R"(toads_and_frogs("tt..ff|t.t.ff|tt.f.f"))"},
         {"Three each", R"(toads_and_frogs("ttt..fff"))"}},
        R"(toads_and_frogs("{}"))",
        {{"Lanes", "tt..ff"}}}},
      {"hex",
       {"Hex",
        "Place a stone on an empty cell. Black joins top to bottom and White joins left to right; the first chain ends "
        "the game.",
        {{"7 × 7", "hex(7)"}, {"5 × 5", "hex(5)"}, {"9 × 9", "hex(9)"}, {"11 × 11", "hex(11)"}},
        "hex({})",
        {{"Size", "7", 1, 19}},
        "counters",
        {"Black", "White"},
        true}},
      {"atropos",
       {"Atropos",
        "Paint an open circle red, green or blue, next to the last one if you can. Three touching circles of three "
        "colours end the game; usually their maker loses.",
        {{"Size 5", "atropos(5)"}, {"Size 4", "atropos(4)"}, {"Size 7", "atropos(7)"}},
        "atropos({})",
        {{"Size", "5", 1, 14}}}},
  };
}

}  // namespace

std::span<const std::string_view> featured_games() {
  static constexpr std::array<std::string_view, 12> names{"nim",        "hex",       "chomp",      "domineering",
                                                          "hackenbush", "kayles",    "cram",       "atropos",
                                                          "wythoff",    "candy_nim", "chalkboard", "amazons"};
  return names;
}

Showcase showcase_of(const About& about) {
  static const std::array known{heap_showcases(), board_showcases()};
  for (const Showcases& group : known) {
    if (const auto found = group.find(about.name); found != group.end()) return found->second;
  }
  Showcase plain{capitalised(about.name), about.rules, {}};
  std::replace(plain.title.begin(), plain.title.end(), '_', ' ');
  for (const std::string_view example : about.examples) plain.starts.push_back({example, example});
  return plain;
}

}  // namespace lastmove
