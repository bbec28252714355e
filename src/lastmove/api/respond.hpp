// A request in, an answer out.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lastmove/api/request.hpp"
#include "lastmove/support/error.hpp"

namespace lastmove {

/// The last four are for families.
enum class Format : std::uint8_t { text, json, brief, latex, html, csv, b_file, markdown, spreadsheet };

struct Response {
  /// Whole lines; in JSON, exactly one.
  std::string text;
  /// Why the answer is incomplete, if it is.
  std::optional<Stop> stop = {};
  /// Sentences for which a format of bare data has no place.
  std::string remarks = {};
  /// An SVG file, if the request asked for one.
  std::string plot = {};
  /// The answer is that a certificate is wrong.
  bool is_rejection = false;
  /// How the position was read. JSON has them in its text too.
  Notes notes = {};
  /// The second sheet of a worksheet.
  std::string solutions = {};
};

/// For a front end that shows the start of an answer before the rest. The response leaves out what these were given.
struct Listener {
  /// Hears the sentence that names the winner, as soon as that is proved.
  std::function<void(std::string_view)> winner = {};
  /// Hears the lines of a CSV file, a spreadsheet or a b-file.
  std::function<void(std::string_view)> lines = {};
};

/// Throws an `Error` if the request is refused, and `std::system_error` if a file cannot be written.
Response respond(const Request& request, Format format, const Watcher& watcher = {}, const Listener& listener = {});

/// Null unless the request names a checkpoint. `position` gives the text by which that is known.
std::unique_ptr<Checkpoint> checkpoint_for(const Request& request, FunctionRef<std::string()> position,
                                           Convention convention, Budget& budget);

/// Answers one line of the batch protocol, with an error object if the request is refused.
Response respond_to_json(std::string_view line, const Request& defaults = {}, const Watcher& watcher = {});

}  // namespace lastmove
