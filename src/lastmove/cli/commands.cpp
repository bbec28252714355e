#include "lastmove/cli/commands.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/api/sessions/saved_game.hpp"
#include "lastmove/cli/typed_words.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove::cli {
namespace {

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "lastmove " LASTMOVE_VERSION);
    app_.add_flag("--man-page")->description("Print the man page");
    app_.add_flag("--bash-completion")->description("Print the script that completes commands in bash");
    add_rules(app_);
    app_.require_subcommand(0, 1);
    app_.footer("Example: lastmove solve \"nim(3,5,7)\"\nWith no command, lastmove is a calculator.");

    CLI::App& solve = add_question("solve", Command::solve, "Who wins, and a winning move");
    solve.add_flag("--all-moves", line_.options.request.all_moves, "Find every winning move");
    add_value(solve, "--players", "N", line_.options.request.players, "Rank this many players, who move in turn");
    solve.add_flag("--explain", line_.options.request.explain, "Show the working");
    solve.add_flag("--length", line_.options.request.length,
                   "Count the moves when the winner hurries and the loser delays");
    add_certificate(solve);
    solve.add_flag("--strategy", line_.options.request.strategy,
                   "Make the certificate a whole strategy, and not lemmas");
    add_checkpoint(solve);
    add_passes(solve);
    add_formats(solve, {});
    add_side(solve);
    CLI::App& value = add_question("value", Command::value, "The exact value and its properties");
    value.add_flag("--explain", line_.options.request.explain, "Show the working");
    add_certificate(value);
    add_checkpoint(value);
    add_formats(value, {});
    CLI::App& compare = add_question("compare", Command::compare, "How two games compare: <, >, = or ||");
    compare.get_option("position")->description("Two positions, each in quotes or with the word 'with' between them");
    compare.add_flag("--explain", line_.options.request.explain, "Show the working");
    add_certificate(compare);
    add_passes(compare);
    add_formats(compare, {});
    add_side(add_question("moves", Command::moves, "The legal moves"));
    CLI::App& suggest =
        add_question("suggest", Command::suggest, "A move to play in a second: proved if it can be, or else a guess");
    add_text(suggest, "--seed", "N", "For the random playouts (default: 0)");
    add_side(suggest);
    add_draw();
    add_worksheet();
    add_play();
    add_match();
    add_sequence();
    add_table();
    add_find();
    CLI::App& quotient =
        add_question("quotient", Command::quotient, "The misere quotient of a subtraction or octal game");
    quotient.get_option("position")->description("One heap of n, such as \"kayles(n)\"");
    for (const char* name : {"--normal", "--misere"}) quotient.get_option(name)->group("");
    add_text(quotient, "--to", "N", "The last heap")->required();
    add_checkpoint(quotient);
    add_verify();
    add_side(add_question("sgf", Command::sgf, "Write a position or a game of Hex as SGF"));
    CLI::App& gtp = *app_.add_subcommand("gtp", "Play Hex over the Go Text Protocol, as HexGui's engine")->footer("");
    gtp.callback([this] { line_.options.mode = Options::Mode::gtp; });
    add_convention(gtp);
    add_limits(gtp, "every core");

    CLI::App& games = add_command("games", "The games, with their rules and examples",
                                  [this] { line_.options.request.command = Command::games; });
    add_value(games, "name", "", line_.words, "One game");
    add_rules(games);

    CLI::App& batch = add_command("batch", "Answer one JSON request a line, from standard input",
                                  [this] { line_.options.mode = Options::Mode::batch; });
    add_rules(batch);
    add_convention(batch);
    add_limits(batch, "every core");

    add_limits(add_command("bench", "Time a fixed set of searches",
                           [this] {
                             line_.options.mode = Options::Mode::bench;
                             line_.options.request.limits.threads = line_.threads.value_or(1);
                           }),
               "1");
  }

  TypedLine parse(std::span<const char* const> arguments) {
    line_.options.request.limits = Limits::of_this_machine();
    try {
      app_.parse(sorted_words(arguments, reference()));
    } catch (const CLI::CallForVersion& version) {
      return help(version.what() + std::string("\n"));
    } catch (const CLI::CallForHelp&) {
      return help(app_.help());
    } catch (const CLI::ParseError& error) {
      throw input_error(printable(unmarked(error.what())) + "; see lastmove --help");
    }
    if (app_.count("--man-page") > 0) return help(man_page(reference()));
    if (app_.count("--bash-completion") > 0) return help(bash_completion(reference()));
    if (app_.get_subcommands().empty()) line_.options.mode = Options::Mode::prompt;
    return line_;
  }

 private:
  static TypedLine help(const std::string& text) {
    return {{.mode = Options::Mode::help, .request = {}, .help = text}};
  }

  std::vector<CommandHelp> reference() const {
    std::vector<CommandHelp> commands;
    for (const CLI::App* command : app_.get_subcommands({})) {
      commands.push_back({command->get_name(), command->get_description()});
      for (const CLI::Option* option : command->get_options()) {
        FlagHelp flag{
            {}, option->get_items_expected_max() > 0 ? option->get_type_name() : "", option->get_description()};
        for (const std::string& name : option->get_snames()) flag.names.push_back("-" + name);
        for (const std::string& name : option->get_lnames()) flag.names.push_back("--" + name);
        if (flag.names.empty()) flag.names.push_back(option->get_name());
        commands.back().flags.push_back(std::move(flag));
      }
    }
    return commands;
  }

  template <class Target>
  static CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& type, Target& target,
                                const std::string& description) {
    return command.add_option(name, target, description)->type_name(type);
  }

  CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& type,
                        const std::string& description) {
    return add_value(command, flag, type, line_.texts[flag], description);
  }

  CLI::App& add_command(const std::string& name, const std::string& description, const std::function<void()>& chosen) {
    CLI::App& command = *app_.add_subcommand(name, description)->callback(chosen)->footer("");
    command.add_flag_callback(
        "--json", [this] { line_.options.format = Format::json; }, "Answer in JSON");
    return command;
  }

  CLI::App& add_question(const std::string& name, Command asked, const std::string& description) {
    CLI::App& command = add_command(name, description, [this, asked] { line_.options.request.command = asked; });
    add_value(command, "position", "", line_.words,
              "Such as \"cram(4,5) + nim(2)\"; or a file of positions, perhaps after its game; - is standard input");
    add_value(command, "--file", "FILE", line_.options.file, "A file of positions, whatever its name");
    add_text(command, "--layout", "LAYOUT",
             "How to read the file: names for its numbers, as in \"T: N heaps[N]\"; or lines, counted, whole, headed, "
             "edges or adjacency");
    if (asked != Command::draw && asked != Command::worksheet && asked != Command::sgf && asked != Command::match &&
        name != "play")
      add_brief(command);
    add_rules(command);
    add_convention(command);
    add_limits(command, "every core");
    return command;
  }

  void add_brief(CLI::App& command) {
    CLI::Option* json = command.get_option("--json");
    command
        .add_flag_callback(
            "--brief", [this] { line_.options.format = Format::brief; }, "One line an answer")
        ->excludes(json);
    add_text(command, "--words", "WIN/LOSS", "Be brief, with these words for the outcomes, such as First/Second")
        ->excludes(json);
  }

  void add_certificate(CLI::App& command) {
    add_value(command, "--certificate", "FILE", line_.options.request.certificate,
              "Write a proof, for verify to check");
  }

  void add_verify() {
    CLI::App& command = add_command("verify", "Check a certificate by the plain rules",
                                    [this] { line_.options.request.command = Command::verify; });
    add_value(command, "file", "", line_.options.request.certificate, "As written by --certificate")->required();
    add_rules(command);
    command.get_option("--rules")->description("Accept it only if it is about these rules");
    add_limits(command, "every core");
  }

  void add_rules(CLI::App& command) {
    add_text(command, "--rules", "FILE", "A rule file, whose games the positions may name");
  }

  void add_passes(CLI::App& command) {
    add_text(command, "--without", "PASSES", "Switch off passes of the solver for partizan sums, such as bounds,order");
  }

  void add_checkpoint(CLI::App& command) {
    add_value(command, "--checkpoint", "FILE", line_.options.request.checkpoint,
              "Save the work here, and resume from it");
    add_value(command, "--checkpoint-interval", "SECONDS", line_.options.request.checkpoint_interval,
              "Time between saves (default: 300)");
  }

  void add_draw() {
    CLI::App& command = add_question("draw", Command::draw, "A position, a thermograph or a game tree, as SVG or TikZ");
    add_value(command, "-o,--output", "FILE", line_.options.output,
              "A file that ends in .svg, .tikz or .tex (default: standard output)");
    add_text(command, "--format", "svg|tikz|tex", "Whatever the file is called; tex is a whole document");
    command.add_flag("--winning-moves,--all-moves", line_.options.request.all_moves, "Mark every winning move");
    command.add_flag("--thermograph", line_.options.request.thermograph, "Draw the value's thermograph");
    add_tree(command, "Draw the game tree, this many moves deep");
    add_text(command, "--labels", "outcomes|values|blank",
             "What stands under each position of a tree (default: outcomes)");
    add_side(command);
  }

  void add_tree(CLI::App& command, const std::string& description) {
    add_text(command, "--tree", "DEPTH", description);
    command.add_flag("--merge", line_.options.request.merge, "In a tree, draw equal positions once");
  }

  void add_worksheet() {
    CLI::App& command =
        add_question("worksheet", Command::worksheet, "A question sheet and a solution sheet, in LaTeX or HTML");
    command.get_option("position")
        ->description("Positions, each in quotes, or a file of them; or the one that puzzles follow from");
    add_value(command, "-o,--output", "FILE", line_.options.output,
              "A file that ends in .tex or .html; the solutions go beside it");
    add_text(command, "--format", "tex|html", "Whatever the file is called");
    add_text(command, "--title", "TEXT", "The heading (default: the game's name)");
    command.add_flag("--values", line_.options.request.asks_values, "Ask for values, rather than for winners");
    add_text(command, "--puzzles", "N", "Set so many puzzles, the easiest first");
    add_text(command, "--seed", "N", "For the puzzles (default: 0)");
    add_tree(command, "Ask for each position of the game tree, this many moves deep");
    add_text(command, "--to-move", "left|right", "Ask about one side only");
  }

  static std::string opponents_help() {
    std::string text = "Opponents:";
    for (const auto& [name, description] : profiles) text += fmt::format("\n  {:<16}{}", name, description);
    return text;
  }

  void add_playing(CLI::App& command) {
    command.footer(opponents_help());
    add_text(command, "--seed", "N", "For the program's random choices (default: 0)");
    add_side(command);
    command.get_option("--to-move")->description("The side that starts (default: left)");
    command.get_option("--time")->description("For each move of the program (default: 1)");
  }

  void add_play() {
    CLI::App& command = add_question("play", Command::solve, "Play in the terminal");
    command.callback([this] { line_.options.mode = Options::Mode::play; });
    command.remove_option(command.get_option("--json"));
    add_value(command, "--opponent", "NAME", line_.opponent, "One of those below, or person (default: perfect)");
    add_value(command, "--first", "me|program", line_.first, "Who starts (default: me)");
    add_playing(command);
    CLI::Option* resume = add_value(command, "--resume", "FILE", line_.options.saved_game, "Go on with a saved game");
    for (const char* name :
         {"position", "--file", "--rules", "--opponent", "--first", "--seed", "--normal", "--misere", "--to-move"})
      resume->excludes(name);
  }

  void add_match() {
    CLI::App& command = add_question("match", Command::match, "A series of games between two opponents");
    command.get_option("position")->description("A position, and then two opponents");
    add_text(command, "--games", "N", "How many (default: 1)");
    command.add_flag("--alternate", line_.options.request.alternate, "Take turns to start");
    add_playing(command);
  }

  void add_sequence() {
    CLI::App& command =
        add_question("sequence", Command::sequence, "The values of a position with n in it, and their period");
    command.get_option("position")->description("A position with n in it, such as \"kayles(n)\"");
    add_text(command, "--from", "N", "The first n (default: 0)");
    add_text(command, "--to", "N", "The last n, such as 1000 or 2^20")->required();
    add_text(command, "--show", "WHAT",
             "outcome, nimber or value (default: all that the game has, as far as that is quick)");
    add_table_formats(command, {{"--b-file", Format::b_file, "Write an OEIS b-file"}});
    command.add_flag("--losing", line_.options.request.only_losing, "In a b-file, list the n that are lost");
    add_plot(command);
    add_checkpoint(command);
  }

  CLI::App& add_family(const std::string& name, Command asked, const std::string& description) {
    CLI::App& command = add_question(name, asked, description);
    command.get_option("position")
        ->description("A position and the ranges of its variables, such as \"wythoff(a,b)\" a=0..20 b=0..a");
    add_text(command, "--to-move", "left|right", "Ask about one side only");
    command.add_flag("--mirrors", line_.options.request.mirrors, "Take the mirror images of a shape too");
    add_text(command, "--to", "N", "Look for a period up to this n (default: 10000)");
    add_table_formats(command, {{"--markdown", Format::markdown, "Write a Markdown table"}});
    return command;
  }

  void add_table() {
    CLI::App& command = add_family("table", Command::table, "An answer for every choice of some variables");
    add_text(command, "--show", "WHAT",
             "A field, such as nimber, value, outcome, move or period (default: the first that the game has)");
    add_plot(command);
  }

  void add_find() {
    CLI::App& command =
        add_family("find", Command::find, "List, count or rank the members of a family that meet a condition");
    add_text(command, "--where", "FORMULA", "The condition, such as \"outcome == P and a < b\"");
    add_text(command, "--show", "FORMULAS",
             "What to list beside the variables, with commas between (default: the fields used)");
    command.add_flag("--count", line_.options.request.count, "Only say how many match");
    add_text(command, "--sum", "FORMULA", "Add this up over the matches");
    add_text(command, "--max", "FORMULA", "List the matches for which this is largest");
    add_text(command, "--min", "FORMULA", "List the matches for which this is smallest");
    add_text(command, "--limit", "N", "List at most so many (default: 10 in a ranking, and else all)");
    add_text(command, "--search", "STEPS", "Look for the best by a local search, in place of every member");
    add_text(command, "--seed", "N", "For that search (default: 0)");
  }

  void add_plot(CLI::App& command) {
    add_value(command, "--plot", "FILE", line_.options.plot, "Also draw the answers, in an SVG file");
  }

  using FormatFlags = std::vector<std::tuple<std::string, Format, std::string>>;

  /// Beside CSV and the spreadsheet.
  void add_table_formats(CLI::App& command, FormatFlags formats) {
    formats.insert(formats.begin(),
                   {{"--csv", Format::csv, "Write CSV"},
                    {"--spreadsheet", Format::spreadsheet, "Write an XML workbook for Excel or LibreOffice"}});
    add_formats(command, std::move(formats));
  }

  /// Beside LaTeX and HTML.
  void add_formats(CLI::App& command, FormatFlags formats) {
    formats.insert(formats.end(), {{"--latex", Format::latex, "Write LaTeX, with values as mathematics"},
                                   {"--html", Format::html, "Write HTML, with values as mathematics"}});
    std::vector<CLI::Option*> flags{command.get_option("--json"), command.get_option("--brief"),
                                    command.get_option("--words")};
    for (const auto& [name, format, description] : formats) {
      CLI::Option* flag = command.add_flag_callback(
          name, [this, chosen = format] { line_.options.format = chosen; }, description);
      for (CLI::Option* other : flags) flag->excludes(other);
      flags.push_back(flag);
    }
  }

  void add_side(CLI::App& command) {
    add_text(command, "--to-move", "left|right", "Ask about one side only");
    add_text(command, "--move-number", "N", "In a game of Hex, stop after this many moves");
    add_text(command, "--variation", "LIST", "In a game of Hex, the branch to take at each fork, such as 2,1");
  }

  void add_convention(CLI::App& command) {
    CLI::Option* normal = command.add_flag_callback(
        "--normal", [this] { line_.options.request.play = Convention::normal; }, "The last mover wins");
    command
        .add_flag_callback(
            "--misere", [this] { line_.options.request.play = Convention::misere; }, "The last mover loses")
        ->excludes(normal);
  }

  void add_limits(CLI::App& command, const std::string& default_threads) {
    add_value(command, "--threads", "N", line_.threads, "Threads to search with (default: " + default_threads + ")");
    add_text(command, "--memory", "SIZE", "Most memory to use, such as 2GB (default: half the machine's)");
    add_value(command, "--time", "SECONDS", line_.options.request.limits.seconds,
              "Stop after this long, and report what was proved");
  }

  CLI::App app_{"Solves combinatorial games exactly.", "lastmove"};
  TypedLine line_;
};

}  // namespace

TypedLine parse_command_line(std::span<const char* const> arguments) { return CommandLine().parse(arguments); }

}  // namespace lastmove::cli
