#include "lastmove/render/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lastmove/explain/explain.hpp"
#include "lastmove/render/layouts.hpp"
#include "lastmove/render/renderers.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/markup/typesetter.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr std::string_view latex_preamble = R"(\documentclass[11pt]{article}
\usepackage[margin=2cm]{geometry}
\usepackage{tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\setlength{\lineskip}{4pt}
\raggedright
% The width, the number and question, the picture, and the room for an answer.
\newcommand{\problem}[4]{\begin{minipage}[t]{#1\linewidth}\raggedright #2\par\medskip
  {\centering #3\par}\vspace{#4}\hrulefill\vspace{14pt}\end{minipage}\hspace{0pt plus 1fill}}
% The number and answer, and the picture. The working follows, and may go on to the next page.
\newcommand{\solution}[2]{\par\medskip\hrule\nopagebreak\medskip\begin{minipage}{\linewidth}\raggedright
  #1\par\medskip #2\end{minipage}\par}
\begin{document}
)";

constexpr std::string_view html_style = R"(
.sheet { max-width: 48rem; margin: 0 auto; padding: 1rem; background: #fff; color: #000; font: 11pt/1.4 Georgia, serif; }
.sheet h1 { margin: 0 0 0.5em; font-size: 1.6em; }
.sheet p { margin: 0.4em 0; overflow-wrap: anywhere; }
.sheet code { font-size: 0.9em; }
.sheet .name { margin-bottom: 1em; padding-top: 1em; border-bottom: 1px solid; width: 60%; }
.sheet .problems { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 1em 2em; }
.sheet .problem-box { padding-bottom: 2.5em; border-bottom: 1px solid; break-inside: avoid; }
.sheet .wide { grid-column: 1 / -1; }
.sheet .solution { margin-top: 0.8em; border-top: 1px solid; }
.sheet .answer, .sheet tr { break-inside: avoid; }
.sheet svg { display: block; max-width: 100%; height: auto; margin: 0.5em auto; }
.sheet .solution svg { margin-left: 0; }
.sheet table { border-collapse: collapse; font-size: 0.9em; white-space: normal; overflow-wrap: anywhere; }
.sheet th, .sheet td { padding: 0 0.6em; border: 0; text-align: left; }
.sheet th { border-bottom: 1px solid; }
.sheet mark { margin: 0; padding: 0 0.2em; outline: 1px solid; background: none; color: inherit; }
.sheet sub, .sheet sup { line-height: 0; }
)";

/// A value needs no picture, since its question shows it.
bool has_picture(const Game& position) {
  const std::vector<Spot> spots = position.picture().spots;
  return std::any_of(spots.begin(), spots.end(), [](const Spot& spot) { return spot.look != Spot::Look::formula; });
}

/// Sets one problem for both sheets.
class ProblemSetter {
 public:
  ProblemSetter(const Worksheet& sheet, std::size_t index, Markup markup, Budget& budget)
      : sheet_(sheet),
        problem_(sheet.problems[index]),
        question_(problem_.question),
        number_(index + 1),
        setter_(Typesetter::of(question_, markup)),
        budget_(budget) {}

  std::string question() {
    const std::string options = question_.position.options_text();
    const std::string text = numbered(prompt() + (options.empty() ? "" : " " + options));
    const std::string drawing = sheet_.tree ? tree(true) : board(false);
    if (setter_.is_latex())
      return fmt::format("\\problem{{{}}}{{{}}}{{%\n{}}}{{{}}}\n", sheet_.tree ? "1" : "0.47", text, drawing,
                         sheet_.tree ? "0pt" : "1cm");
    return fmt::format("<div class=\"problem-box{}\">\n<p>{}</p>\n{}</div>\n", sheet_.tree ? " wide" : "", text,
                       drawing);
  }

  std::string solution() {
    question_.explain = !sheet_.tree;
    const std::string text = numbered(sheet_.asks_values ? value_sentence() : winner_sentences());
    const std::string drawing = sheet_.tree ? tree(false) : board(!sheet_.asks_values && !stop);
    const std::string working = setter_.steps(steps_);
    if (setter_.is_latex()) return fmt::format("\\solution{{{}}}{{%\n{}}}\n{}", text, drawing, working);
    return fmt::format("<div class=\"solution\">\n<div class=\"answer\"><p>{}</p>\n{}</div>\n{}</div>\n", text, drawing,
                       working);
  }

  std::optional<Stop> stop;

 private:
  /// What stands between two tabs is a position or a value, even if it is an English word too.
  std::string numbered(const std::string& text) const {
    std::string set;
    for (bool is_cell = false; const std::string_view piece : split(text, "\t"))
      set += std::exchange(is_cell, !is_cell) ? set_terms(piece) : setter_.prose(piece);
    return fmt::format(fmt::runtime(setter_.is_latex() ? "\\textbf{{{}.}} {}" : "<b>{}.</b> {}"), number_, set);
  }

  std::string set_terms(std::string_view text) const {
    const std::size_t plus = has_picture(question_.position) ? std::string_view::npos : text.find(" + ");
    if (plus == std::string_view::npos) return setter_.cell(text);
    return setter_.cell(text.substr(0, plus)) + setter_.prose(" + ") + set_terms(text.substr(plus + 3));
  }

  std::string who(Player player) const {
    return question_.position.traits().impartial ? "The first player" : std::string(problem_.sides[index_of(player)]);
  }

  /// A board's notation would only repeat its picture.
  std::string name() const {
    const std::string text = question_.position.text();
    if (!has_picture(question_.position)) return '\t' + text + '\t';
    return text.size() > 60 || text.find('"') != std::string::npos ? "this position" : text;
  }

  std::string prompt() const {
    const bool is_impartial = question_.position.traits().impartial;
    const std::string play = question_.convention == Convention::misere ? " The last to move loses." : "";
    if (sheet_.tree)
      return fmt::format("In the tree of {}, fill in {}.{}", name(),
                         sheet_.asks_values ? "each value" : "who wins each position", play);
    if (sheet_.asks_values)
      return fmt::format(
          "Find the {}value of {}.{}", play.empty() ? "" : "misère ", name(),
          is_impartial || problem_.sides[0] == "Left" ? "" : fmt::format(" {} is Left.", problem_.sides[0]));
    const std::string mover = question_.to_move && !is_impartial ? who(*question_.to_move) : "";
    if (!problem_.grade.empty())
      return fmt::format("({}) {}{}", problem_.grade,
                         mover.empty() ? "Find a winning move." : mover + " to move and win.", play);
    return fmt::format("Who wins {}{}, and how?{}", name(), mover.empty() ? "" : " if " + mover + " starts", play);
  }

  /// A long list of replies is no reading for a class, nor are values too long to write out.
  void keep(const Answer& answer) {
    constexpr std::size_t most_rows = 24;
    stop = answer.stop;
    const bool is_cut = std::any_of(answer.explanation.begin(), answer.explanation.end(), [](const Step& step) {
      return step.topic == "options" && step.text.ends_with("....");
    });
    for (Step step : std::span(answer.explanation).last(is_cut ? 1 : answer.explanation.size())) {
      if (step.topic == "answers" && step.table.rows.size() > most_rows) continue;
      rename_sides(step, problem_.sides);
      steps_.push_back(std::move(step));
    }
  }

  std::string missing() const {
    return fmt::format("{} before this was solved.", stop_text(stop.value_or(Stop::size)));
  }

  std::string value_sentence() {
    const Valuation valuation = explained_value(question_, budget_);
    keep(valuation);
    const bool is_normal = question_.convention == Convention::normal;
    if (is_normal ? !valuation.text() : !valuation.value) return missing();
    return fmt::format("The {}value of {} is \t{}\t.", is_normal ? "" : "misère ", name(),
                       is_normal ? valuation.text().value() : to_decimal(valuation.value.value()));
  }

  std::string winner_sentences() {
    constexpr std::size_t most_named = 6;
    question_.all_moves = true;
    const Solution solution = explained_solution(question_, budget_);
    keep(solution);
    if (!solution.is_answered) return missing();
    std::string text;
    for (const Player side : sides_of(question_)) {
      std::vector<std::string> names;
      for (const NamedMove& move : solution.winning_moves) {
        if (move.player == side && names.size() < most_named) names.push_back('"' + move.name + '"');
      }
      const Result result = solution.results[index_of(side)].value();
      text += fmt::format("{}{}{} {}{}.", text.empty() ? "" : " ", who(side),
                          question_.position.traits().impartial ? "" : ", moving first,",
                          std::array{"wins", "loses", "draws"}[static_cast<std::size_t>(result)],
                          names.empty() ? "" : fmt::format(" with {}", fmt::join(names, " or ")));
    }
    return text;
  }

  std::string board(bool with_winning_moves) const {
    if (!has_picture(question_.position)) return "";
    return drawn(with_winning_moves ? marked_scene(question_, budget_) : scene_of(question_.position), {9, 5.5}, 0.7);
  }

  std::string tree(bool is_blank) {
    TreeOptions options = sheet_.tree.value();
    options.labels = is_blank ? TreeLabels::blank : sheet_.asks_values ? TreeLabels::values : TreeLabels::outcomes;
    options.sides = problem_.sides;
    const Diagram diagram = tree_diagram(question_, options, budget_);
    if (diagram.stop) stop = diagram.stop;
    return drawn(diagram.scene, {20, 20}, 1);
  }

  /// The room is in cells of TikZ, which are smaller than those of SVG.
  std::string drawn(const Scene& scene, Point room, double largest) const {
    const Extent extent = scene.extent();
    const double scale =
        std::min({largest, room.x / std::max(extent.width(), 1.0), room.y / std::max(extent.height(), 1.0)});
    Scene small{scene.title};
    small.add_scene(scene, {}, setter_.is_latex() ? scale : 0.7 * scale);
    return setter_.is_latex() ? tikz_of(small) : svg_of(small);
  }

  const Worksheet& sheet_;
  const Problem& problem_;
  Question question_;
  std::size_t number_;
  Typesetter setter_;
  Budget& budget_;
  Explanation steps_;
};

std::string title_of(std::string_view title, const Typesetter& setter) {
  return fmt::format(fmt::runtime(setter.is_latex() ? "{{\\LARGE\\bfseries {}\\par}}\\medskip\n\n" : "<h1>{}</h1>\n"),
                     setter.plain(title));
}

std::string instructions_of(const Worksheet& sheet, const Typesetter& setter) {
  std::string text = setter.is_latex() ? "Name: \\rule{8cm}{0.4pt}\\medskip\n\n" : "<p class=\"name\">Name:</p>\n";
  for (const auto& [name, rules] : sheet.games) {
    text += fmt::format(fmt::runtime(setter.is_latex() ? "\\textbf{{{}.}} {}\n\n" : "<p><b>{}.</b> {}</p>\n"),
                        setter.plain(name), setter.plain(rules));
  }
  const auto any = [&](const auto& holds) { return std::any_of(sheet.problems.begin(), sheet.problems.end(), holds); };
  const bool has_misere = any([](const Problem& own) { return own.question.convention == Convention::misere; });
  const bool has_normal = any([](const Problem& own) { return own.question.convention == Convention::normal; });
  const bool has_sum = any([](const Problem& own) { return own.question.position.picture().panels.size() > 1; });
  return text + setter.paragraph(fmt::format("The players take turns.{}{}",
                                             has_sum ? " In a sum, each move is made in one part." : "",
                                             !has_normal  ? ""
                                             : has_misere ? " The last to move wins, unless a question says otherwise."
                                                          : " The last to move wins."));
}

}  // namespace

Sheets sheets_of(const Worksheet& worksheet, Markup markup, Budget& budget) {
  check_limit(worksheet.problems.size(), most_problems, "a worksheet may have at most {} problems");
  budget.tables.keep();
  const Typesetter setter{markup};
  Sheets sheets{title_of(worksheet.title, setter) + instructions_of(worksheet, setter) +
                    (setter.is_latex() ? "\\medskip\n" : "<div class=\"problems\">\n"),
                title_of(worksheet.title + ": solutions", setter)};
  for (std::size_t index = 0; index < worksheet.problems.size(); ++index) {
    try {
      ProblemSetter problem(worksheet, index, markup, budget);
      sheets.questions += problem.question();
      sheets.solutions += problem.solution();
      if (problem.stop) sheets.stop = problem.stop;
    } catch (const Error& error) {
      throw error.prefixed(fmt::format("in problem {}, ", index + 1));
    }
  }
  if (!setter.is_latex()) sheets.questions += "</div>\n";
  return sheets;
}

std::string document_of(std::string_view title, std::string_view body, Markup markup) {
  if (markup == Markup::latex) return fmt::format("{}{}\\end{{document}}\n", latex_preamble, body);
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{}</title>\n<style>{}</style>\n<main class=\"sheet\">\n{}</main>\n</html>\n",
      xml_text(title), html_style, body);
}

std::string_view worksheet_style() { return html_style; }

}  // namespace lastmove
