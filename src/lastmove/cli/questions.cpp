#include "lastmove/cli/questions.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "lastmove/api/checks/mcgs_check.hpp"
#include "lastmove/api/json_answers.hpp"
#include "lastmove/api/workspace.hpp"
#include "lastmove/formats/mcgs.hpp"
#include "lastmove/input/decoding.hpp"
#include "lastmove/input/stated_layout.hpp"
#include "lastmove/render/worksheet.hpp"
#include "lastmove/support/files/atomic_file.hpp"
#include "lastmove/support/files/files.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove::cli {
namespace {

std::string file_name(const Options& options) { return options.file == "-" ? "the input" : printable(*options.file); }

std::string extension_of(const Options& options) {
  return lower_case(std::filesystem::path(*options.file).extension().string());
}

std::string file_text(const Options& options) {
  if (options.file == "-") return decoded(Terminal::read_all(most_input_bytes));
  const std::string extension = extension_of(options);
  return decoded(read_file(*options.file, extension == ".sgf" || extension == ".hsgf" ? sgf::most_bytes
                                          : extension == ".test"                      ? mcgs::most_bytes
                                                                                      : most_input_bytes));
}

/// A request about one of a file's positions.
struct FileRequest : Request {
  /// Which of the position's text is the file's.
  Span data = {};

  /// Then the error would be the same for every position.
  bool blames_arguments(const Error& error) const {
    return error.span() && (error.span()->end <= data.begin || error.span()->begin > data.end);
  }
};

/// Visits each position but the last as soon as another is known to follow, and returns the last.
FileRequest last_request(const Options& options, const std::string& text, Workspace* workspace,
                         FunctionRef<void(const FileRequest&)> visit_earlier) {
  FileRequest request{options.request};
  bool has_one = false;
  const std::string extension = extension_of(options);
  request.workspace = workspace;
  const PositionFile file{text, options.request.position, options.layout, extension, games_of(request.rules)};
  const auto take = [&](FilePosition position) {
    if (std::exchange(has_one, true)) visit_earlier(request);
    request.position = std::move(position.text);
    request.first_line = position.line;
    request.data = position.data;
    request.notes = std::move(position.notes);
    request.numbers = std::move(position.numbers);
  };
  options.stated_layout ? read_by_layout(file, *options.stated_layout, take) : read_positions(file, take);
  if (!has_one) throw input_error(fmt::format("{} holds no position", file_name(options)));
  return request;
}

Status answer(const Request& request, const Options& options, Terminal& terminal) {
  const auto print = [&](std::string_view text) { terminal.print(text); };
  const auto note = [&](std::string_view text) { terminal.note_with_progress(text); };
  Listener listener{.winner = note, .lines = print};
  if (options.format == Format::text) listener.winner = print;

  const Response response = respond(request, options.format, terminal.watcher(), listener);
  options.output ? write_file(*options.output, response.text) : terminal.print(response.text);
  if (options.output && !response.solutions.empty()) {
    std::filesystem::path path(*options.output);
    path.replace_filename(path.stem().string() + "-solutions" + path.extension().string());
    write_file(path.string(), response.solutions);
    terminal.print(fmt::format("The questions are in {}, and the solutions in {}.\n", printable(*options.output),
                               printable(path.string())));
  }
  if (options.plot && !response.plot.empty()) write_file(*options.plot, response.plot);
  terminal.complain(response.remarks);
  terminal.complain(response.notes);
  return response.is_rejection ? Status::failed : response.stop ? Status::stopped : Status::answered;
}

Error in_arguments(const Error& error, const Options& options) {
  return {error.kind(), fmt::format("in {}, {}", in_quotes(options.request.position), error.cause()), {}};
}

/// Answers the positions of a file in turn, going on after one that is refused.
class FileAnswers {
 public:
  FileAnswers(const Options& options, Terminal& terminal) : options_(options), terminal_(terminal) {}

  void add(const FileRequest& request) {
    if (status_ && Terminal::interrupted()) throw Stopped(Stop::interrupt);
    if (std::exchange(has_answered_, false) && options_.format != Format::json && options_.format != Format::brief)
      terminal_.print("\n");
    Status own = Status::refused;
    try {
      own = answer(request, options_, terminal_);
      has_answered_ = true;
    } catch (const Error& error) {
      if (!options_.request.position.empty() && request.blames_arguments(error)) throw in_arguments(error, options_);
      refuse(request, error);
    }
    if (status_.value_or(Status::answered) == Status::answered || own == Status::refused) status_ = own;
  }

  bool is_empty() const { return !status_; }

  Status finish() {
    count_repeats();
    return status_.value();
  }

 private:
  /// A fault that line after line has is told once. JSON and brief answers still have a line for each.
  void refuse(const FileRequest& request, const Error& error) {
    const std::size_t line = request.first_line + (request.data.begin > 0 ? 1 : 0);
    const bool names_line = std::string_view(error.what()).find("(line ") != std::string_view::npos;
    const Error placed = names_line ? error : error.prefixed(fmt::format("on line {}, ", line));
    if (options_.format == Format::json) terminal_.print(error_json(placed));
    if (options_.format == Format::brief) terminal_.print(unknown_line);
    if (error.cause() == last_cause_) {
      ++repeats_;
      last_line_ = line;
      return;
    }
    count_repeats();
    last_cause_ = error.cause();
    terminal_.complain(placed);
  }

  void count_repeats() {
    if (repeats_ == 0) return;
    terminal_.complain(fmt::format("lastmove: the same goes for {}, the last on line {}\n",
                                   counted(std::exchange(repeats_, 0), "more position"), last_line_));
  }

  const Options& options_;
  Terminal& terminal_;
  std::optional<Status> status_;
  bool has_answered_ = false;
  std::string last_cause_;
  std::size_t repeats_ = 0;
  std::size_t last_line_ = 0;
};

Status check_test_file(std::string_view text, const Options& options, Terminal& terminal) {
  const Request& request = options.request;
  if (request.command != Command::solve || !request.position.empty() || request.play == Convention::misere ||
      request.to_move || request.all_moves || request.explain || request.length || request.players != 2 ||
      request.certificate || request.checkpoint) {
    throw input_error(
        "a .test file asks its own questions; write: lastmove solve FILE, with at most --json and limits");
  }
  const bool json = options.format == Format::json;
  const CheckTally tally = check_mcgs_file(text, request.limits, terminal.watcher(), [&](const CheckedQuery& query) {
    terminal.print(json ? query.json() : query.text());
  });
  if (!json) terminal.print(tally.text());
  return tally[CheckedQuery::Status::differs] > 0      ? Status::failed
         : tally[CheckedQuery::Status::incomplete] > 0 ? Status::stopped
                                                       : Status::answered;
}

/// One request about all the positions of the file.
Request joint_request(const Options& options, const std::string& text) {
  std::vector<ListedPosition> positions;
  const auto add = [&](const FileRequest& own) {
    check_limit(positions.size() + 1, most_problems, "a drawing or a worksheet may have at most {} positions");
    positions.push_back({own.position, own.first_line, own.numbers});
  };
  FileRequest request = last_request(options, text, nullptr, add);
  if (positions.empty()) return request;
  add(request);
  request.position.clear();
  request.positions = std::move(positions);
  return request;
}

Error several_error(const Options& options) {
  return input_error(fmt::format("{} holds several positions, and this takes one", file_name(options)));
}

}  // namespace

Status answer_questions(const Options& options, Terminal& terminal) {
  if (!options.file) return answer(options.request, options, terminal);
  validate(options.request);
  const std::string text = file_text(options);
  if (extension_of(options) == ".test" || (options.request.position.empty() && mcgs::looks_like(text)))
    return check_test_file(text, options, terminal);

  const Command command = options.request.command;
  if (command == Command::worksheet || (command == Command::draw && options.output))
    return answer(joint_request(options, text), options, terminal);

  Workspace workspace;
  FileAnswers answers(options, terminal);
  const auto answer_one_of_several = [&](const FileRequest& request) {
    if (options.output || options.plot || request.certificate || request.checkpoint) throw several_error(options);
    answers.add(request);
  };
  const FileRequest last = last_request(options, text, &workspace, answer_one_of_several);
  if (!answers.is_empty()) {
    answer_one_of_several(last);
    return answers.finish();
  }
  try {
    return answer(last, options, terminal);
  } catch (const Error& error) {
    throw !options.request.position.empty() && last.blames_arguments(error) ? in_arguments(error, options) : error;
  }
}

Request only_request(const Options& options) {
  if (!options.file) return options.request;
  return last_request(options, file_text(options), nullptr,
                      [&](const FileRequest& /*earlier*/) { throw several_error(options); });
}

}  // namespace lastmove::cli
