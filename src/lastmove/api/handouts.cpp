#include "lastmove/api/handouts.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/api/json_answers.hpp"
#include "lastmove/notation/variables.hpp"
#include "lastmove/play/puzzles.hpp"
#include "lastmove/render/layouts.hpp"
#include "lastmove/render/renderers.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::vector<Question> questions_in(const Request& request, Budget& budget, Notes& notes) {
  if (request.positions.empty()) return {request.question(budget, &notes)};
  // To `draw`, words from a shell that can be read together, such as `1 *`, are one position.
  try {
    if (!request.position.empty() && request.command == Command::draw) return {request.question(budget, &notes)};
  } catch (const Error&) {
    notes = request.notes;
  }
  check_limit(request.positions.size(), most_problems, "a drawing or a worksheet may have at most {} positions");
  std::vector<Question> questions;
  Request one = request;
  for (const ListedPosition& listed : request.positions) {
    std::tie(one.position, one.first_line, one.numbers) = std::tie(listed.text, listed.line, listed.numbers);
    try {
      questions.push_back(one.question(budget, &notes));
    } catch (const Error& error) {
      throw error.prefixed(fmt::format("in position {}, ", questions.size() + 1));
    }
  }
  return questions;
}

std::optional<TreeOptions> tree_in(const Request& request) {
  if (!request.tree && (request.labels || request.merge)) throw input_error("labels and merging are for a tree");
  if (!request.tree) return {};
  return TreeOptions{*request.tree, request.labels.value_or(TreeLabels::outcomes), request.merge};
}

Diagram diagram_of(const Request& request, const Question& question, Budget& budget) {
  if (const std::optional<TreeOptions> tree = tree_in(request)) return tree_diagram(question, *tree, budget);
  if (request.all_moves) return winning_moves_diagram(question, budget);
  return request.thermograph ? thermograph_diagram(question, budget) : Diagram{scene_of(question.position)};
}

std::vector<Problem> problems_in(const Request& request, Budget& budget, const Watcher& watcher, Notes& notes) {
  const std::vector<Question> questions = questions_in(request, budget, notes);
  std::vector<Problem> problems;
  if (!request.puzzles) {
    for (const Question& question : questions) problems.push_back({question});
    return problems;
  }
  if (questions.size() > 1) throw input_error("puzzles follow from one position");
  const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(*request.puzzles, most_puzzles + 1));
  if (count == 0) throw input_error("a set needs at least one puzzle");
  // On more threads the counts of nodes would vary, and the set with them.
  Limits limits = request.limits;
  limits.threads = 1;
  if (limits.seconds) *limits.seconds /= 2;
  Budget own(limits, watcher);
  for (const Puzzle& puzzle : find_puzzles(questions[0].position, questions[0].convention, count, request.seed, own))
    problems.push_back({.question = puzzle.question, .grade = puzzle.grade()});
  if (problems.empty()) throw input_error("no puzzle was found that follows from this position");
  if (problems.size() < count)
    notes.push_back(fmt::format("Only {} could be found from this position.", counted(problems.size(), "puzzle")));
  return problems;
}

/// A game's name and rules. A sheet cannot be clicked.
std::pair<std::string, std::string> heading_of(const CatalogEntry& entry) {
  const std::string_view rules = entry.showcase.rules.empty() ? entry.about.rules : entry.showcase.rules;
  return {std::string(entry.showcase.title.empty() ? entry.about.name : entry.showcase.title),
          std::string(rules.substr(0, rules.find(" Click ")))};
}

/// The comments at the top of a rule file give them, as on the site.
std::pair<std::string, std::string> heading_of(const RuleFile& file, const CatalogEntry& entry) {
  std::vector<std::string_view> lines;
  for (const std::string_view line : split(file.text(), "\n")) {
    if (!trimmed(line).starts_with('#')) break;
    const std::string_view words = trimmed(line.substr(std::min(line.find_first_not_of("# \t"), line.size())));
    if (!words.empty() && !words.starts_with("Try:")) lines.push_back(words);
  }
  if (lines.size() < 2) return heading_of(entry);
  return {std::string(lines[0]), fmt::to_string(fmt::join(lines.begin() + 1, lines.end(), " "))};
}

}  // namespace

Worksheet worksheet_of(std::vector<Problem> problems, std::string title, const SharedRules& rules) {
  Worksheet sheet{std::move(title), {}, std::move(problems)};
  for (Problem& problem : sheet.problems) {
    const std::string text = problem.question.position.text();
    for (const CatalogEntry& entry : games_of(rules)) {
      if (substituted(text, entry.about.name, "") == text) continue;
      problem.sides = {entry.showcase.sides[0], entry.showcase.sides[1]};
      const std::pair game =
          rules && &entry < std::to_address(rules->own_games().end()) ? heading_of(*rules, entry) : heading_of(entry);
      if (std::count(sheet.games.begin(), sheet.games.end(), game) == 0) sheet.games.emplace_back(game);
    }
  }
  if (sheet.title.empty()) sheet.title = sheet.games.size() == 1 ? sheet.games[0].first : "Combinatorial games";
  return sheet;
}

Response respond_with_drawing(const Request& request, bool json, Budget& budget, Notes& notes) {
  const std::array wanted{request.all_moves, request.thermograph, request.tree.has_value()};
  if (std::count(wanted.begin(), wanted.end(), true) > 1)
    throw input_error("a drawing shows one of the winning moves, the thermograph and the tree");
  if (request.picture_format == PictureFormat::html)
    throw input_error("a drawing is SVG or TikZ; a web page can show SVG");
  const std::vector<Question> questions = questions_in(request, budget, notes);
  std::vector<Scene> scenes;
  std::optional<Stop> stop;
  for (const Question& question : questions) {
    Diagram diagram = diagram_of(request, question, budget);
    scenes.push_back(std::move(diagram.scene));
    if (diagram.stop) stop = diagram.stop;
  }
  constexpr std::array renderers{svg_of, tikz_of, latex_of};
  const std::string text = renderers[static_cast<std::size_t>(request.picture_format.value_or(PictureFormat::svg))](
      scenes.size() == 1 ? scenes[0] : side_by_side(scenes));
  if (json) return {drawing_json(questions[0], text, stop), stop};
  return {text, stop, stop ? fmt::format("{}, so the drawing shows only what was proved.\n", stop_text(*stop)) : ""};
}

Response respond_with_worksheet(const Request& request, bool json, Budget& budget, const Watcher& watcher,
                                Notes& notes) {
  const PictureFormat format = request.picture_format.value_or(PictureFormat::latex);
  if (format != PictureFormat::latex && format != PictureFormat::html) throw input_error("a worksheet is tex or html");
  if (request.labels) throw input_error("a worksheet's trees are blank, and its solutions show what it asks for");
  if (request.asks_values && request.puzzles) throw input_error("a puzzle asks for a winning move, not for a value");
  const Markup markup = format == PictureFormat::html ? Markup::html : Markup::latex;
  Worksheet sheet = worksheet_of(problems_in(request, budget, watcher, notes), request.title, request.rules);
  const auto question_marks = [](const std::string& text) { return std::count(text.begin(), text.end(), '?'); };
  if (markup == Markup::latex && question_marks(tex_text(sheet.title)) > question_marks(sheet.title))
    notes.emplace_back("LaTeX's standard fonts lack a letter of the title, so it has ? there. HTML has every letter.");
  sheet.asks_values = request.asks_values;
  sheet.tree = tree_in(request);
  const Sheets sheets = sheets_of(sheet, markup, budget);
  Response response{document_of(sheet.title, sheets.questions, markup), sheets.stop};
  response.solutions = document_of(sheet.title + ": solutions", sheets.solutions, markup);
  if (json) return {worksheet_json(response.text, response.solutions, sheets.stop), sheets.stop};
  if (sheets.stop) response.remarks = fmt::format("{}, so some solutions are not whole.\n", stop_text(*sheets.stop));
  return response;
}

}  // namespace lastmove
