#include "lastmove/report/markup/typesetter.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

/// Up to the next space, except that a call and a pair of sides are one word.
std::string_view first_word(std::string_view text) {
  int depth = 0;
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    if (depth == 0 && text.substr(end).starts_with(" & "))
      end += 2;
    else if (depth == 0 && text[end] == ' ')
      break;
    if (text[end] == '(' && (depth > 0 || (end > 0 && is_letter(text[end - 1])))) ++depth;
    if (text[end] == ')' && depth > 0) --depth;
  }
  return text.substr(0, depth == 0 ? end : text.find(' '));
}

/// The word without the punctuation round it.
std::string_view core_of(std::string_view word) {
  const auto count = [&](char c) { return std::count(word.begin(), word.end(), c); };
  while (word.starts_with('"') || word.starts_with('(')) word.remove_prefix(1);
  while (!word.empty() &&
         (is_made_of(word.substr(word.size() - 1), ".,;:?\"") || (word.back() == ')' && count(')') > count('('))))
    word.remove_suffix(1);
  return word;
}

std::string set_word(std::string_view word, const Typesetter& setter) {
  if (setter.is_latex() && word.size() == 1 && is_made_of(word, "<>=+-")) return fmt::format("${}$", word);
  if (word == "||") return setter.is_latex() ? R"($\parallel$)" : "‖";
  // English has the words "on" and "over" too, and writes its numbers with commas.
  const bool is_english =
      is_made_of(word, "0123456789,") || (std::all_of(word.begin(), word.end(), is_letter) && !is_made_of(word, "v"));
  if (const auto formula = is_english ? std::nullopt : mathematics(word, setter.markup, setter.has_ups))
    return setter.is_latex() ? *formula : R"(<span class="value">)" + *formula + "</span>";
  // A position is code, and so is a value that was cut short.
  const bool is_code = word.size() > 40 || (word.ends_with(')') && word.find('(') != std::string_view::npos);
  if (!is_code) return setter.plain(word);
  if (!setter.is_latex()) return "<code>" + setter.plain(word) + "</code>";
  std::string code;
  for (std::size_t start = 0; start < word.size();) {
    const std::size_t end = std::min(word.find_first_of(",|", start), word.size() - 1) + 1;
    code += setter.plain(word.substr(start, end - start)) + (end < word.size() ? R"(\allowbreak{})" : "");
    start = end;
  }
  return R"(\texttt{)" + code + "}";
}

std::string set_punctuation(std::string_view marks, bool opens, const Typesetter& setter) {
  const std::string_view quote = setter.is_latex() ? (opens ? "``" : "''") : (opens ? "“" : "”");
  std::string text;
  for (const char mark : marks) text += mark == '"' ? quote : std::string_view(&mark, 1);
  return text;
}

/// The columns that are too wide for one line share most of the page, and wrap.
std::string latex_columns(const StepTable& table) {
  constexpr std::size_t widest_line = 36;
  std::vector<bool> is_wide(table.header.size());
  for (const std::vector<std::string>& row : table.rows) {
    is_wide.resize(std::max(is_wide.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) is_wide[i] = is_wide[i] || row[i].size() > widest_line;
  }
  const auto wide = static_cast<double>(std::count(is_wide.begin(), is_wide.end(), true));
  std::string columns;
  for (const bool wraps : is_wide)
    columns += wraps ? fmt::format(R"(p{{{:.2f}\linewidth}})", (wide > 1 ? 0.7 : 0.5) / wide) : "l";
  return columns;
}

std::vector<std::string> set_row(const StepTable& table, std::size_t row, const Typesetter& setter) {
  std::vector<std::string> cells;
  for (const std::string& own : table.rows[row]) {
    const Cell place{static_cast<int>(row), static_cast<int>(cells.size())};
    const bool is_marked = std::count(table.marked.begin(), table.marked.end(), place) > 0;
    cells.push_back(!is_marked          ? setter.cell(own)
                    : setter.is_latex() ? R"(\fbox{)" + setter.cell(own) + "}"
                                        : "<mark>" + setter.cell(own) + "</mark>");
  }
  return cells;
}

}  // namespace

Typesetter Typesetter::of(const Question& question, Markup markup) {
  return {markup, !question.position.traits().impartial};
}

std::string Typesetter::plain(std::string_view text) const { return is_latex() ? tex_text(text) : xml_text(text); }

std::string Typesetter::prose(std::string_view text) const {
  std::string out;
  while (!text.empty()) {
    const std::string_view word = first_word(text);
    const std::string_view core = core_of(word);
    const auto start = static_cast<std::size_t>(core.data() - word.data());
    out += set_punctuation(word.substr(0, start), true, *this) + set_word(core, *this) +
           set_punctuation(word.substr(start + core.size()), false, *this);
    if (word.size() < text.size()) out += ' ';
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return out;
}

std::string Typesetter::cell(std::string_view text) const {
  if (text == "-" || text.size() > 1'000'000) return plain(text);
  const bool is_word = !text.empty() && std::all_of(text.begin(), text.end(), is_letter);
  const std::optional<std::string> formula = is_word ? mathematics(text, markup, has_ups) : std::nullopt;
  return formula ? *formula : prose(text);
}

std::string Typesetter::paragraph(std::string_view text) const {
  return is_latex() ? prose(text) + "\n\n" : "<p>" + prose(text) + "</p>\n";
}

std::string Typesetter::table(const StepTable& figures) const {
  if (figures.rows.empty()) return "";
  std::vector<std::string> header;
  header.reserve(figures.header.size());
  for (const std::string& title : figures.header) header.push_back(prose(title));
  if (!is_latex()) {
    std::string html =
        header.empty() ? "<table>\n" : fmt::format("<table>\n<tr><th>{}</th></tr>\n", fmt::join(header, "</th><th>"));
    for (std::size_t row = 0; row < figures.rows.size(); ++row)
      html += fmt::format("<tr><td>{}</td></tr>\n", fmt::join(set_row(figures, row, *this), "</td><td>"));
    return html + "</table>\n";
  }
  // A tabular cannot go on to the next page, so a long table is several side by side.
  constexpr std::size_t most_rows = 12;
  const std::string columns = latex_columns(figures);
  std::string latex = R"({\raggedright\small\renewcommand{\arraystretch}{1.25})"
                      "\n";
  for (std::size_t first = 0; first < figures.rows.size(); first += most_rows) {
    latex += fmt::format("\\begin{{tabular}}[t]{{{}}}\n", columns);
    if (!header.empty()) latex += fmt::format("{} \\\\ \\hline\n", fmt::join(header, " & "));
    for (std::size_t row = first; row < std::min(first + most_rows, figures.rows.size()); ++row)
      latex += fmt::format("{} \\\\\n", fmt::join(set_row(figures, row, *this), " & "));
    latex += "\\end{tabular}\\quad\n";
  }
  return latex + "\\par}\\smallskip\n\n";
}

std::string Typesetter::steps(std::span<const Step> explanation) const {
  std::string out;
  for (const Step& step : explanation) out += paragraph(step.text) + table(step.table);
  return out;
}

std::string Typesetter::answer(std::string_view text) const {
  std::string out;
  std::string words;
  bool is_picture = false;
  bool starts_block = true;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    start += line.size() + 1;
    if (std::exchange(starts_block, line.empty())) is_picture = line.starts_with(' ');
    // An indented line is an item of a list, and any other goes on with its paragraph.
    if ((line.empty() || line.starts_with(' ')) && !words.empty()) out += paragraph(std::exchange(words, ""));
    for (const std::string_view word : is_picture ? std::vector<std::string_view>() : split(line))
      words.append(words.empty() ? "" : " ").append(word);
  }
  return words.empty() ? out : out + paragraph(words);
}

}  // namespace lastmove
