#include <new>

#include <fmt/core.h>

#include "lastmove/api/json_answers.hpp"
#include "lastmove/api/respond.hpp"
#include "lastmove/base/files.hpp"
#include "lastmove/base/words.hpp"
#include "lastmove/cli/gtp_server.hpp"
#include "lastmove/cli/options.hpp"
#include "lastmove/cli/prompt.hpp"
#include "lastmove/cli/terminal.hpp"

namespace lastmove::cli {
namespace {

enum class Status : std::uint8_t { answered = 0, failed = 1, refused = 2, stopped = 3 };

/// With the text of the file or stream that stands for its position, if one does.
Request with_position(Request request) {
  const std::string path = request.position;
  if (path == "-") {
    request.position = Terminal::read_all(most_input_bytes + 1);
  } else if (const std::string name = lower_case(path); name.ends_with(".sgf") || name.ends_with(".hsgf")) {
    request.position = read_file(path, sgf::most_bytes);
    if (!sgf::looks_like(request.position))
      throw input_error(fmt::format("{} is not a game record, which starts with '(;'", printable(path)));
  }
  return request;
}

Status answer(const Options& options, Terminal& terminal) {
  const auto print = [&](std::string_view text) { terminal.print(text); };
  const auto note = [&](std::string_view text) { terminal.note_with_progress(text); };
  Listener listener{.winner = note, .lines = print};
  if (options.format == Format::text) listener.winner = print;

  const Response response = respond(with_position(options.request), options.format, terminal.watcher(), listener);
  options.output ? write_file(*options.output, response.text) : terminal.print(response.text);
  if (options.plot && !response.plot.empty()) write_file(*options.plot, response.plot);
  terminal.complain(response.remarks);
  return response.is_rejection ? Status::failed : response.stop ? Status::stopped : Status::answered;
}

SavedGame game_to_play(const Options& options) {
  Budget budget({.memory = options.request.limits.memory});
  if (options.saved_game) return SavedGame::read(read_file(*options.saved_game, SavedGame::most_bytes), budget);
  if (options.request.position == "-")
    throw input_error("play reads its moves from standard input, so the position cannot come from there");
  const Question question = with_position(options.request).question(budget);
  return {{question.position, question.convention, question.to_move.value_or(Player::left)},
          options.players,
          options.request.seed};
}

Status batch(const Options& options, Terminal& terminal) {
  // Room for the longest position, with its quotes and line ends escaped.
  constexpr std::size_t longest_line = most_input_bytes + most_input_bytes / 5;
  const Watcher watcher = terminal.watcher();
  validate(options.request.limits);
  while (const std::optional<std::string> line = Terminal::read_line(longest_line + 1)) {
    if (line->size() > longest_line) {
      terminal.print(
          error_json(limit_error(fmt::format("a request may be at most {} bytes long", with_commas(longest_line)))));
    } else if (line->find_first_not_of(" \t\r") != std::string::npos) {
      terminal.print(respond_to_json(*line, options.request, watcher).text);
    }
  }
  return Terminal::interrupted() ? Status::stopped : Status::answered;
}

Status bench(const Options& options, Terminal& terminal) {
  const bool json = options.format == Format::json;
  const BenchResult result = run_bench(options.request.limits, terminal.watcher(), [&](const BenchRow& row) {
    if (!json) terminal.print(row.text());
  });
  terminal.print(json ? bench_json(result) : result.stop ? "The benchmark was cut short.\n" : result.total.text());
  return result.stop ? Status::stopped : Status::answered;
}

Status perform(const Options& options, Terminal& terminal) {
  switch (options.mode) {
    case Options::Mode::request: return answer(options, terminal);
    case Options::Mode::batch: return batch(options, terminal);
    case Options::Mode::bench: return bench(options, terminal);
    case Options::Mode::gtp:
      serve_gtp(options.request, terminal);
      return Terminal::interrupted() ? Status::stopped : Status::answered;
    case Options::Mode::play:
      return run_game(game_to_play(options), options.request.limits, terminal) ? Status::answered : Status::stopped;
    case Options::Mode::prompt:
      return run_prompt(options.request.limits, terminal) ? Status::answered : Status::refused;
    case Options::Mode::help: terminal.print(options.help);
  }
  return Status::answered;
}

Status run(std::span<const char* const> arguments, Terminal& terminal) {
  try {
    return perform(read_options(arguments), terminal);
  } catch (const Error& error) {
    // A script that asked for JSON gets it even if its flags were at fault.
    if (std::count(arguments.begin(), arguments.end(), std::string_view("--json")) > 0)
      terminal.print(error_json(error));
    terminal.complain(error);
    return Status::refused;
  }
}

}  // namespace
}  // namespace lastmove::cli

int main(int count, char** arguments) {
  using lastmove::cli::Status;
  lastmove::cli::Terminal terminal;
  try {
    return static_cast<int>(lastmove::cli::run({arguments, static_cast<std::size_t>(count)}, terminal));
  } catch (const lastmove::Stopped&) {
    terminal.complain("lastmove: stopped before the work began\n");
    return static_cast<int>(Status::stopped);
  } catch (const std::bad_alloc&) {
    terminal.complain("lastmove: out of memory\n");
    return static_cast<int>(Status::stopped);
  } catch (const std::exception& error) {
    terminal.complain(fmt::format("lastmove: {}\n", error.what()));
    return static_cast<int>(Status::failed);
  }
}
