// One answer for every choice of some variables.
#pragma once

#include <functional>

#include "lastmove/analysis/answers.hpp"

namespace lastmove {

enum class Quantity : std::uint8_t { value, nimber, outcome, move, length, temperature, genus };
inline const std::vector<std::string_view> quantity_names{"value",  "nimber",      "outcome", "move",
                                                          "length", "temperature", "genus"};

struct Axis {
  std::string name;
  std::vector<std::string> labels;
};

struct TableQuestion {
  static constexpr std::size_t most_cells = 10'000'000;
  static constexpr std::size_t most_labels = 1'000'001;

  /// As the user wrote it.
  std::string text;
  std::vector<Axis> axes;
  /// The position for an index along each axis.
  std::function<Game(std::span<const std::size_t>)> member;
  std::optional<Convention> convention = {};
  std::optional<Player> to_move = {};
  /// By default the nimber or else the value, or the outcome of a game that has neither.
  std::optional<Quantity> quantity = {};
  /// For a share of the work: the answer's cells then start with the first of these.
  std::size_t first_cell = 0;
  std::size_t end_cell = most_cells;
};

struct AnswerTable {
  static constexpr std::string_view unknown = "?";

  std::string text;
  std::vector<Axis> axes;
  Convention convention = Convention::normal;
  /// "nimber", "outcome" and so on.
  std::string heading = {};
  /// The distinct answers, and the index of each cell's. The last axis varies fastest, and a stop leaves out the rest.
  std::vector<std::string> answers = {};
  std::vector<std::uint32_t> cells = {};
  std::optional<Stop> stop = {};

  std::size_t size() const;
  std::string_view at(std::size_t cell) const { return cell < cells.size() ? answers[cells[cell]] : unknown; }
  /// The cell's index along each axis.
  std::vector<std::size_t> indices_of(std::size_t cell) const;
};

/// The cells share their tables. Throws an `Error` that names the cell, if one cannot be attempted.
AnswerTable tabulate(const TableQuestion& question, Budget& budget);

}  // namespace lastmove
