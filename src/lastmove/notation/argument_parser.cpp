#include "lastmove/notation/argument_parser.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace lastmove {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view empty_grid = "Grid.Empty";

bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }

bool is_in_token(char c) {
  return is_letter(c) || is_digit(c) || std::string_view(".#|>:-/").find(c) != std::string_view::npos;
}

double log10_of(const Integer& number) {
  const unsigned dropped_bits = std::max<unsigned>(msb(number), 52) - 52;
  return std::log10((number >> dropped_bits).convert_to<double>()) + dropped_bits * std::log10(2.0);
}

}  // namespace

Integer ArgumentParser::whole_integer() {
  Integer number = integer().number;
  if (!at_end()) throw expected("the end");
  return number;
}

void ArgumentParser::items_from(std::size_t start, FunctionRef<void(const Syntax&)> visit) {
  advance_to(start + 1);
  read_items(closers[openers.find(text()[start])], false, [&](Gaps& /*gaps*/) { visit(argument(0)); });
}

void ArgumentParser::bracketed_arguments(int depth, Sink keep) {
  read_items(')', true, [&](Gaps& gaps) { keep(next_argument(depth, gaps)); });
}

void ArgumentParser::bare_arguments(int depth, bool in_definition, Sink keep) {
  Gaps gaps;
  // A contest's input has a count on a line of its own.
  std::optional<Syntax> count;
  std::size_t arguments = 0;
  for (;;) {
    Syntax argument = next_argument(depth, gaps);
    if (++arguments == 1 && argument.kind == Kind::integer && ends_line()) count = argument;
    if (arguments == 2 && ends_line()) count.reset();
    keep(std::move(argument));
    note_gap(gaps);
    if (accept_joint(gaps)) continue;
    const bool is_parted = accept(',') || (!in_definition && accept(';')) || follows_space();
    if (!is_parted || !at_argument()) break;
  }
  refuse_thousands(gaps);
  if (count && arguments > 2 && count->number == arguments - 1)
    throw input_error("this is ambiguous: it may count the numbers below it; use brackets", count->span);
  if ((peek() == '+' || peek() == '-') && is_digit(peek_past_one())) {
    throw input_error("this is ambiguous: it may part two sizes, or add a number to the game; use brackets", here());
  }
}

void ArgumentParser::read_items(char closer, bool of_call, FunctionRef<void(Gaps&)> read_item) {
  Gaps gaps;
  while (!accept(closer)) {
    read_item(gaps);
    note_gap(gaps);
    if (accept(',') || accept(';') || peek() == closer) continue;
    if (accept_joint(gaps) ? !gaps.is_times || of_call : follows_space() && at_argument()) continue;
    if (peek() != '+') throw expected(fmt::format("',' or '{}'", closer));
    throw input_error(fmt::format("an argument cannot be a sum: write the total, or put '{}' before the '+'", closer),
                      here());
  }
  refuse_thousands(gaps);
  if (gaps.hyphens == 1)
    throw input_error("this is ambiguous: put a comma between two sizes, or write their difference", gaps.first_hyphen);
}

bool ArgumentParser::ends_line() const {
  const std::size_t next = text().find_first_not_of(" \t\r", token_end());
  return next != std::string_view::npos && text()[next] == '\n';
}

void ArgumentParser::note_gap(Gaps& gaps) const {
  if (gaps.has_plain_comma) return;
  const std::string_view before = text().substr(0, token_end());
  const std::string_view rest = text().substr(token_end());
  const std::size_t digits_before = before.size() - (before.find_last_not_of("0123456789") + 1);
  const std::size_t width = rest.find_first_not_of(",; \t");
  if (digits_before == 0 || before.substr(0, before.size() - digits_before).ends_with('.') || width == 0 ||
      width == std::string_view::npos || !is_digit(rest[width]))
    return;
  if (rest.substr(0, width) != ",") {
    gaps.has_space = true;
  } else if (digits_before > 3 || std::min(rest.find_first_not_of("0123456789", 1), rest.size()) != 4) {
    gaps.has_plain_comma = true;
  } else {
    gaps.thousands_comma = {token_end(), token_end() + 1};
  }
}

// In "1,234, 5,678" the commas are of two kinds.
void ArgumentParser::refuse_thousands(const Gaps& gaps) {
  if (gaps.has_space && gaps.thousands_comma.end > 0 && !gaps.has_plain_comma) {
    throw input_error("this is ambiguous: write thousands with no separator, or part all the numbers in the same way",
                      gaps.thousands_comma);
  }
}

// The hyphen of 3-5-7, or the x of 5x7.
bool ArgumentParser::accept_joint(Gaps& gaps) {
  if (peek() == '-' && !follows_space() && is_digit(ahead(1))) {
    if (gaps.hyphens++ == 0) gaps.first_hyphen = here();
    return accept('-');
  }
  ArgumentParser later = *this;
  if (at_variable() || !(later.accept('x') || later.accept('X') || later.accept("by")) || !later.at_number())
    return false;
  advance_to(later.token_end());
  return gaps.is_times = true;
}

Syntax ArgumentParser::next_argument(int depth, Gaps& gaps) {
  if (!at_keyword()) {
    Syntax result = argument(depth + 1);
    result.kind == Kind::integer ? count_number() : count_node();
    result.follows_times = std::exchange(gaps.is_times, false);
    return result;
  }
  count_node();
  Syntax result = open(Kind::keyword);
  result.text = name();
  accept('=');
  result.children.push_back(argument(depth + 1));
  return close(std::move(result));
}

Syntax ArgumentParser::argument(int depth) {
  limit_nesting(depth);
  if (is_quote(peek())) return string();
  if (is_opener(peek())) return list(depth);
  if (at_call()) return nested_call(depth);
  if (at_word()) return words();
  if (at_number() || peek() == '-') return integer();
  throw expected("a number, a string or a list");
}

Syntax ArgumentParser::nested_call(int depth) {
  Syntax result = open(Kind::call);
  result.text = accept(empty_grid) ? empty_grid : name();
  accept('(');
  bracketed_arguments(depth, [&](Syntax argument) { result.children.push_back(std::move(argument)); });
  return close(std::move(result));
}

Syntax ArgumentParser::list(int depth) {
  Syntax result = open(Kind::list);
  const char closer = closers[openers.find(peek())];
  advance_to(at() + 1);
  std::size_t count = 0;
  read_items(closer, false, [&](Gaps& /*gaps*/) {
    count_list_item(argument(depth + 1).span);
    ++count;
  });
  result.number = count;
  result.text = text().substr(result.span.begin, token_end() - result.span.begin);
  result.variables = variables_;
  return close(std::move(result));
}

Syntax ArgumentParser::string() {
  Syntax result = open(Kind::string);
  const std::size_t end = text().find(text()[at()], at() + 1);
  if (end == std::string_view::npos) throw input_error("this quote is never closed", here());
  result.text = text().substr(at() + 1, end - at() - 1);
  result.variables = variables_;
  advance_to(end + 1);
  return close(std::move(result));
}

// Words in a row are one string, such as a board's rows or a list of cells. But 4.0 is a number.
Syntax ArgumentParser::words() {
  Syntax result = open(Kind::string);
  const std::string_view first = next_token();
  const std::size_t point = first.find_first_not_of("0123456789");
  // "1.000" is a thousand in much of the world.
  const bool is_whole = point > 0 && first[point] == '.' && is_made_of(first.substr(point + 1), "0");
  // A sentence may end in "3.", but with more on its line it numbers an item of a list.
  const bool is_label = first.ends_with('.') && ahead(first.size()) == ' ' && is_digit(ahead(first.size() + 1));
  if (is_whole && !is_label && first.size() != point + 4) {
    result.kind = Kind::integer;
    result.number = digits();
  }
  advance_to(result.span.begin + first.size());
  while (result.kind == Kind::string && follows_space() && at_word()) advance_to(at() + next_token().size());
  result.text = text().substr(result.span.begin, token_end() - result.span.begin);
  result = close(std::move(result));
  if (result.kind == Kind::string && result.text.find('\t') != std::string_view::npos) take_empty_cells(result);
  return result;
}

// A row from a spreadsheet may start or end with empty cells. One tab only parts it from the game's name.
void ArgumentParser::take_empty_cells(Syntax& row) const {
  auto& [begin, end] = row.span;
  const std::uint32_t first_cell = begin;
  while (begin > 0 && text()[begin - 1] == '\t') --begin;
  if (begin < first_cell && begin > 0 && is_letter(text()[begin - 1])) ++begin;
  while (end < text().size() && text()[end] == '\t') ++end;
  row.text = text().substr(begin, end - begin);
}

// Only a power or a variable may be followed by a sign: 2^64-1 is one number, but 3-5-7 is how people write three
// heaps.
Syntax ArgumentParser::integer() {
  Syntax result = open(Kind::integer);
  const bool negative = accept('-');
  bool is_formula = false;
  result.number = product(is_formula);
  if (negative) result.number = -result.number;
  while (is_formula && (peek() == '+' || peek() == '-')) {
    const int sign = peek() == '+' ? 1 : -1;
    ArgumentParser later = *this;
    later.advance_to(at() + 1);
    if (!later.at_number()) break;
    advance_to(at() + 1);
    result.number += sign * product(is_formula);
  }
  return close(std::move(result));
}

// Likewise 2*10^5 is one number, but 5*7 is also how people write a board.
Integer ArgumentParser::product(bool& is_formula) {
  peek();
  const std::uint32_t start = at();
  Integer number = power(is_formula);
  if (peek() != '*') return number;
  const Span sign = here();
  while (peek() == '*') {
    if (follows_space() && is_digit(ahead(1)))
      throw input_error("this is ambiguous: it may multiply, or be a nimber that lacks its '+'", here());
    accept('*');
    count_node();
    const Integer factor = power(is_formula);
    if (number != 0 && factor != 0) count_digits(log10_of(abs(number)) + log10_of(abs(factor)), {start, token_end()});
    number *= factor;
  }
  if (!is_formula) throw input_error("this is ambiguous: put an x between two sides, or write their product", sign);
  return number;
}

Integer ArgumentParser::power(bool& is_formula) {
  is_formula = at_variable() || is_formula;
  peek();
  const std::uint32_t start = at();
  if (at_scientific()) {
    is_formula = true;
    return scientific();
  }
  Integer base = operand();
  if (!accept('^') && !accept("**")) return base;
  is_formula = true;
  // As LaTeX has it.
  const bool is_braced = accept('{');
  const Integer exponent = operand();
  if (is_braced && !accept('}')) throw expected("'}'");
  return raised(base, exponent, start);
}

bool ArgumentParser::at_scientific() const {
  std::size_t end = 0;
  while (is_digit(ahead(end)) || (end > 0 && ahead(end) == '_')) ++end;
  if (end == 0) return false;
  if (ahead(end) == '.' && is_digit(ahead(end + 1))) {
    for (++end; is_digit(ahead(end));) ++end;
  }
  return lower_case(ahead(end)) == 'e' && is_digit(ahead(end + (ahead(end + 1) == '+' ? 2 : 1)));
}

Integer ArgumentParser::scientific() {
  const std::uint32_t start = at();
  Integer number = operand();
  std::string_view decimals = accept('.') ? take_while(is_digit) : "";
  const std::size_t shown = decimals.size();
  if (!accept('e') && !accept('E')) throw expected("an exponent");
  const bool has_sign = accept('+');
  while (ahead(0) == '0' && is_digit(ahead(1))) advance_to(at() + 1);
  const Integer exponent = digits();
  const Span span{start, token_end()};
  // A spreadsheet shortens a number of twelve digits or more in this way, and saves it as it is shown.
  if (has_sign && shown > 0 && exponent >= 11 && exponent > shown)
    throw input_error("a spreadsheet may have rounded this number; write all of its digits", span);
  decimals = decimals.substr(0, decimals.find_last_not_of('0') + 1);
  if (exponent < decimals.size()) throw input_error("this is not a whole number", span);
  number *= raised(10, exponent, start);
  if (!decimals.empty()) number += from_decimal(decimals) * raised(10, exponent - decimals.size(), start);
  return number;
}

Integer ArgumentParser::raised(const Integer& base, const Integer& exponent, std::uint32_t start) {
  if (base < 0 || exponent < 0) throw input_error("a power takes no negative numbers", Span{start, token_end()});
  if (base <= 1) return exponent == 0 ? 1 : base;
  // An estimate is enough to refuse a power before any work is done on it.
  count_digits(exponent > 4 * most_digits ? HUGE_VAL : log10_of(base) * exponent.convert_to<double>(),
               {start, token_end()});
  return pow(base, exponent.convert_to<unsigned>());
}

Integer ArgumentParser::operand() {
  if (at_variable()) return variables_->find(name())->second;
  const std::uint32_t start = at();
  Integer number = digits();
  // As in 1_000_000.
  while (ahead(0) == '_' && is_digit(ahead(1)) && is_digit(ahead(2)) && is_digit(ahead(3)) && !is_digit(ahead(4))) {
    if (at() - start > long_number_digits) throw expected("no more groups of digits");
    number = number * 1000 + from_decimal(text().substr(at() + 1, 3));
    advance_to(at() + 4);
  }
  return number;
}

std::string_view ArgumentParser::next_token() const {
  std::size_t end = 0;
  for (;; ++end) {
    // A cell may have an exponent.
    if (ahead(end) == '^' && is_digit(ahead(end + 1))) ++end;
    if (ahead(end) == '*' && ahead(end + 1) == '*' && is_digit(ahead(end + 2))) end += 2;
    const bool is_accented = end > 0 && static_cast<unsigned char>(ahead(end)) >= 0x80;
    if (!is_in_token(ahead(end)) && !is_accented) return text().substr(at(), end);
  }
}

// One that starts with digits is a word if it goes on as a code (4.7), an arc (1>2) or an edge (0-1:B) does.
bool ArgumentParser::at_word() {
  if (!is_digit(peek())) {
    if (is_letter(peek())) return !at_keyword() && !at_variable();
    return peek() == '.' || peek() == '#' || peek() == '|' || peek() == '>' || looking_at("->");
  }
  std::size_t end = 1;
  while (is_digit(ahead(end))) ++end;
  if (ahead(end) != '-') return (ahead(end) == '.' && !at_scientific()) || ahead(end) == '>';
  for (++end; is_digit(ahead(end));) ++end;
  return ahead(end) == ':' || ahead(end) == '>';
}

bool ArgumentParser::at_call() {
  return is_letter(peek()) && !at_variable() &&
         ahead(looking_at(empty_grid) ? empty_grid.size() : next_name().size()) == '(';
}

bool ArgumentParser::at_keyword() { return is_letter(peek()) && after_name() == '='; }

// A keyword may have a variable's name.
bool ArgumentParser::at_variable() {
  return variables_ != nullptr && is_letter(peek()) && variables_->contains(next_name()) && !at_keyword();
}

bool ArgumentParser::at_number() { return is_digit(peek()) || at_variable(); }

bool ArgumentParser::at_argument() {
  return is_quote(peek()) || is_opener(peek()) || at_number() || at_keyword() || at_word() ||
         (peek() == '-' && is_digit(ahead(1)));
}

}  // namespace lastmove
