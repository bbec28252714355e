// A sheet of questions and one of solutions, for a class.
#pragma once

#include "lastmove/render/diagrams.hpp"
#include "lastmove/report/markup/mathematics.hpp"

namespace lastmove {

constexpr std::size_t most_problems = 100;

struct Problem {
  Question question;
  /// What Left and Right are called.
  std::array<std::string_view, 2> sides = {"Left", "Right"};
  /// For a puzzle, in which the mover is known to win.
  std::string_view grade = {};
};

struct Worksheet {
  std::string title;
  /// The name and the rules of each game.
  std::vector<std::pair<std::string, std::string>> games;
  std::vector<Problem> problems;
  /// Asks for values, rather than for winners.
  bool asks_values = false;
  /// Asks for each position of a tree, which is blank on the first sheet.
  std::optional<TreeOptions> tree = {};
};

/// Each is what stands in the body of a document.
struct Sheets {
  std::string questions;
  std::string solutions;
  /// If the budget ran out, the solutions say which are missing.
  std::optional<Stop> stop = {};
};

/// In LaTeX or HTML. Throws an `Error` that names a problem which cannot be set.
Sheets sheets_of(const Worksheet& worksheet, Markup markup, Budget& budget);

/// A whole document. LaTeX needs only the packages geometry and tikz.
std::string document_of(std::string_view title, std::string_view body, Markup markup);

/// The style sheet of that document, for a page that shows only the body.
std::string_view worksheet_style();

}  // namespace lastmove
