#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lastmove/catalog/rule_file.hpp"
#include "lastmove/formats/hex_record.hpp"
#include "lastmove/play/opponent.hpp"
#include "lastmove/render/diagrams.hpp"
#include "lastmove/report/brief.hpp"

namespace lastmove {

enum class Command : std::uint8_t {
  solve,
  value,
  compare,
  moves,
  sequence,
  games,
  suggest,
  sgf,
  quotient,
  draw,
  match,
  table,
  verify,
  find,
  worksheet
};

class Workspace;

/// The last two are whole documents.
enum class PictureFormat : std::uint8_t { svg, tikz, latex, html };

struct ListedPosition {
  std::string text;
  std::size_t line = 1;
  Variables numbers = {};
};

/// What a front end asks, whether it came as JSON or as command-line arguments.
struct Request {  // NOLINT(clang-analyzer-optin.performance.Padding): the order is for the reader
  Command command = Command::solve;
  std::string position = {};              ///< For `games`, a game's name or nothing; `verify` needs none.
  std::size_t first_line = 1;             ///< Of the position in its file.
  std::optional<std::string> other = {};  ///< For `compare`.
  const Positions* names = nullptr;       ///< What the positions may refer to.
  Variables numbers = {};                 ///< From a file with a stated layout.
  SharedRules rules = {};
  std::optional<Convention> play = {};
  std::optional<Player> to_move = {};
  bool all_moves = false;
  bool explain = false;
  bool length = false;
  int players = 2;
  /// What to draw instead of the bare position; `all_moves` marks the winning moves.
  bool thermograph = false;
  std::optional<std::uint64_t> tree = {};
  std::optional<TreeLabels> labels = {};
  bool merge = false;
  std::optional<PictureFormat> picture_format = {};
  /// For a drawing or a worksheet, in place of `position`.
  std::vector<ListedPosition> positions = {};
  /// For a worksheet.
  std::string title = {};
  bool asks_values = false;
  std::optional<std::uint64_t> puzzles = {};
  /// For a family: ranges such as "a=0..20", whether mirror images count, and what to show of each member.
  std::vector<std::string> variables = {};
  bool mirrors = false;
  std::optional<std::string> show = {};
  /// For `find`: formulas, and the rest as in `FindQuestion`.
  std::optional<std::string> where = {};
  std::optional<std::string> max = {};
  std::optional<std::string> min = {};
  std::optional<std::string> sum = {};
  bool count = false;
  std::optional<std::uint64_t> limit = {};
  std::optional<std::uint64_t> search = {};
  /// For a sequence as a b-file.
  bool only_losing = false;
  /// For a brief answer.
  OutcomeWords words = {};
  /// For a table or a sequence.
  bool plot = false;
  /// For a match.
  std::vector<Character> opponents = {};
  std::uint64_t games = 1;
  bool alternate = false;
  /// The range of a sequence.
  std::uint64_t from = 0;
  std::optional<std::uint64_t> to = {};
  /// For a position given as a game record.
  RecordPlace place = {};
  std::uint64_t seed = 0;
  /// The file to write, or that `verify` reads.
  std::optional<std::string> certificate = {};
  bool strategy = false;
  std::optional<std::string> checkpoint = {};
  std::optional<double> checkpoint_interval = {};
  Limits limits = {};
  Passes passes = {};
  Workspace* workspace = nullptr;
  /// On the file that the position came from.
  Notes notes = {};

  /// Reads one JSON object, taking from `defaults` whatever it leaves out. Throws an `Error`.
  static Request from_json(std::string_view text, const Request& defaults);

  /// Reads the position, which may be the record of a game of Hex, and adds to `read_as`. Throws an `Error`, or
  /// `Stopped`.
  Question question(Budget& budget, Notes* read_as = nullptr, std::optional<ValueQuery>* query = nullptr) const;
  Scope scope(Notes* read_as) const;

  /// For a position that there was no time to read.
  Convention likely_convention() const;
};

/// Throws an `Error` if the request would be refused whatever its position.
void validate(const Request& request);

/// Reads the notation with these rules, which may be null, for as long as the budget lives.
std::function<Game(std::string_view)> reader_for(SharedRules rules, Budget& budget);

/// Whether one of their games has a built-in name. Then a position's text may not read back as that position.
bool hides_a_name(const SharedRules& rules);

/// Reads an amount of memory such as "64MB" or "1.5GB". Throws an `Error`.
std::size_t read_memory(std::string_view text);

/// Reads a bound of a sequence, such as "1000" or "2^26". Throws an `Error`.
std::uint64_t read_bound(std::string_view name, std::string_view text);

/// Reads the branches to take in a game record, such as "2,1". Throws an `Error`.
std::vector<std::size_t> read_variation(std::string_view text);

/// Reads "normal" or "misere". Throws an `Error`.
Convention read_convention(std::string_view text);

/// Reads the passes to switch off, such as "bounds,order". Throws an `Error`.
Passes read_passes_off(std::string_view text);

/// Reads "outcomes", "values" or "blank". Throws an `Error`.
TreeLabels read_tree_labels(std::string_view text);

/// Reads "svg", "tikz", "tex" or "html". Throws an `Error`.
PictureFormat read_picture_format(std::string_view text);

/// Reads "left" or "right", or Hex's "black" or "white". Throws an `Error`.
Player read_player(std::string_view text);

}  // namespace lastmove
