#include "lastmove/report/markup/mathematics.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

struct Symbol {
  std::string_view notation;
  std::string_view latex;
  std::string_view unicode;
};

// A symbol comes before any that it starts with.
constexpr auto symbols = std::to_array<Symbol>({{"+-", R"({\pm})", "±"},
                                                {"^^", R"({\Uparrow})", "⇑"},
                                                {"^", R"({\uparrow})", "↑"},
                                                {"vv", R"({\Downarrow})", "⇓"},
                                                {"v", R"({\downarrow})", "↓"},
                                                {"*", R"({\ast})", "∗"},
                                                {"{", R"(\{)", "{"},
                                                {"}", R"(\})", "}"},
                                                {"|||", R"(\mathrel{|\!|\!|})", "\u2009|||\u2009"},
                                                {"||", R"(\parallel )", "\u2009‖\u2009"},
                                                {"|", R"(\mid )", "\u2009|\u2009"},
                                                {",", R"(,\allowbreak )", ", "},
                                                {" & ", R"(\mathbin{\&})", " &amp; "},
                                                {"-", "{-}", "−"},
                                                {"(", "(", "("}});

constexpr std::array<std::string_view, 6> loopy_words{"on", "off", "over", "under", "dud", "pass"};

class ValueSetter {
 public:
  ValueSetter(std::string_view text, Markup markup, bool has_ups) : rest_(text), markup_(markup), has_ups_(has_ups) {}

  std::optional<std::string> whole() {
    while (!rest_.empty()) {
      if (!(take_number() || take_script() || take_word() || take_symbol())) return {};
    }
    if (!closers_.empty() || open_braces_ != 0) return {};
    return markup_ == Markup::latex ? "$" + out_ + "$" : out_;
  }

 private:
  bool accept(std::string_view word) {
    const bool found = rest_.starts_with(word);
    if (found) rest_.remove_prefix(word.size());
    return found;
  }

  std::string_view digits() {
    const std::string_view own = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(own.size());
    return own;
  }

  std::string_view either(std::string_view latex, std::string_view unicode) const {
    return markup_ == Markup::latex ? latex : unicode;
  }

  /// What opens a superscript or a subscript, and what closes it.
  std::array<std::string_view, 2> script(bool is_raised) const {
    if (markup_ == Markup::latex) return {is_raised ? "^{" : "_{", "}"};
    if (markup_ == Markup::html) return {is_raised ? "<sup>" : "<sub>", is_raised ? "</sup>" : "</sub>"};
    return {is_raised ? R"(<tspan font-size="70%" baseline-shift="super">)"
                      : R"(<tspan font-size="70%" baseline-shift="sub">)",
            "</tspan>"};
  }

  bool take_number() {
    const std::string_view number = digits();
    if (number.empty()) return false;
    const bool goes_on = rest_.size() > 1 && is_digit(rest_[1]);
    if (goes_on && accept("/")) {
      out_ += fmt::format(fmt::runtime(markup_ == Markup::latex  ? R"(\frac{{{}}}{{{}}})"
                                       : markup_ == Markup::html ? "<sup>{}</sup>⁄<sub>{}</sub>"
                                                                 : "{}/{}"),
                          number, digits());
    } else if (goes_on && !has_ups_ && accept("^")) {
      out_ += fmt::format("{}{}{}{}", number, script(true)[0], digits(), script(true)[1]);
    } else {
      out_ += number;
    }
    return true;
  }

  void open(std::string_view symbol, bool is_raised, char closer, std::string_view start = "",
            std::string_view end = "") {
    out_.append(symbol).append(script(is_raised)[0]).append(start);
    closers_.emplace_back(closer, std::string(end).append(script(is_raised)[1]));
  }

  bool take_script() {
    const std::string_view arrow = rest_[0] == '^' ? either(R"({\uparrow})", "↑") : either(R"({\downarrow})", "↓");
    if (accept("^[") || accept("v[")) {
      open(arrow, true, ']', "[", "]");
    } else if (accept("^<") || accept("v<")) {
      open(arrow, true, '>');
    } else if (accept("Tiny(")) {
      open(either(R"(\mbox{\boldmath$+$})", "✚"), false, ')');
    } else if (accept("Miny(")) {
      open(either(R"(\mbox{\boldmath$-$})", "━"), false, ')');
    } else if (accept("inf{}")) {
      out_.append(either(R"(\infty)", "∞"))
          .append(script(false)[0])
          .append(either(R"(\emptyset)", "∅"))
          .append(script(false)[1]);
    } else if (accept("inf{")) {
      open(either(R"(\infty)", "∞"), false, '}');
    } else if (!closers_.empty() && rest_[0] == closers_.back().first) {
      rest_.remove_prefix(1);
      out_ += closers_.back().second;
      closers_.pop_back();
    } else {
      return false;
    }
    return true;
  }

  bool take_word() {
    for (const std::string_view word : loopy_words) {
      if (!accept(word)) continue;
      out_ += fmt::format(fmt::runtime(markup_ == Markup::latex  ? R"(\mathbf{{{}}})"
                                       : markup_ == Markup::html ? "<b>{}</b>"
                                                                 : "{}"),
                          word);
      return true;
    }
    return false;
  }

  bool take_symbol() {
    for (const auto& [notation, latex, unicode] : symbols) {
      if ((!has_ups_ && is_made_of(notation, "^v")) || !accept(notation)) continue;
      out_ += either(latex, unicode);
      open_braces_ += notation == "{" ? 1 : notation == "}" ? -1 : 0;
      if (notation == "(") closers_.emplace_back(')', ")");
      return true;
    }
    return false;
  }

  std::string_view rest_;
  Markup markup_;
  bool has_ups_;
  std::string out_;
  /// For each open bracket: the character that closes it, and what is written then.
  std::vector<std::pair<char, std::string>> closers_;
  int open_braces_ = 0;
};

}  // namespace

std::optional<std::string> mathematics(std::string_view value, Markup markup, bool has_ups) {
  // TeX has little room for one formula.
  constexpr std::size_t longest = 20'000;
  if (value.size() > longest || is_made_of(value, "-|,()")) return {};
  return ValueSetter(value, markup, has_ups).whole();
}

}  // namespace lastmove
