// The module lastmove._engine. It names no game: positions come as text, and most answers go as JSON.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "calls.hpp"
#include "cluster.hpp"
#include "families.hpp"
#include "lastmove/analysis/analysis.hpp"
#include "lastmove/analysis/findings.hpp"
#include "lastmove/api/families.hpp"
#include "lastmove/api/json_answers.hpp"
#include "lastmove/api/sessions/play_session.hpp"
#include "lastmove/custom/defined_game.hpp"
#include "lastmove/report/explanation_text.hpp"
#include "lastmove/report/families/table_text.hpp"
#include "lastmove/rules/compound/impartial.hpp"
#include "lastmove/rules/compound/negative.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "python_rules.hpp"
#include "values.hpp"

namespace lastmove::python {
namespace {

/// Python holds it by value, so that it needs no holder.
struct HeldRules {
  SharedRules file;
};

Game read_game(const std::string& text, const Positions& names, const std::optional<HeldRules>& rules) {
  return released([&](const Watcher& watcher) {
    Budget budget(request_from(R"({"command": "games"})").limits, watcher);
    return read_position(text, budget, {.positions = &names, .games = games_of(rules ? rules->file : nullptr)});
  });
}

std::optional<HeldRules> held_rules_for_both(const std::string& first, const std::optional<HeldRules>& its_rules,
                                             const std::string& second, const std::optional<HeldRules>& others) {
  const SharedRules both =
      rules_for_both({first, its_rules ? its_rules->file : nullptr}, {second, others ? others->file : nullptr});
  return both ? std::optional(HeldRules{both}) : std::nullopt;
}

std::string ask(const std::string& json, const Positions& names) {
  return released(
      [&](const Watcher& watcher) { return respond(request_from(json, &names), Format::json, watcher).text; });
}

Game after_named(const Game& game, const std::string& name, const std::string& side) {
  std::optional<Game> result;
  game.moves(read_player(side), [&](const Game::Move& move) {
    if (game.name(move) == name) result = game.after(move);
    return !result;
  });
  if (!result) throw input_error("there is no such move");
  return *result;
}

using NamesAndResults = std::vector<std::pair<std::string, std::string>>;

/// The winning moves of a sum that are made in its first part, as moves of that part alone. Nothing after a stop.
std::optional<NamesAndResults> winning_moves_in_first_part(const std::string& json, const Game& sum) {
  return released([&](const Watcher& watcher) -> std::optional<NamesAndResults> {
    const Request request = request_from(json);
    Budget budget(request.limits, watcher);
    const Solution solution = solve({.position = sum, .all_moves = request.all_moves}, budget);
    if (solution.stop) return {};
    const Game part = summands_of(sum)[0];
    NamesAndResults found;
    for (const NamedMove& winning : solution.winning_moves) {
      const auto& [summand, move] = std::any_cast<const SumMove&>(winning.move);
      if (summand == 0) found.emplace_back(part.name(move), part.after(move).text());
    }
    return found;
  });
}

/// What a game is made of, one level deep, for pickling.
py::tuple makeup_of(const Game& game) {
  if (const auto* sum = game.as<Sum>()) return py::make_tuple("sum", *sum);
  if (const auto* negative = game.as<Negative>()) return py::make_tuple("negative", std::vector{*negative});
  if (const auto* impartial = game.as<Impartial>()) return py::make_tuple("impartial", std::vector{*impartial});
  const auto* defined = game.as<DefinedGame>();
  if (defined == nullptr) return py::make_tuple("text", py::list());
  const auto& source = dynamic_cast<const PythonRules&>(game.get<DefinedGame>().shared->book.source());
  return py::make_tuple("defined", py::make_tuple(source.ruleset(), source.position_of(*defined)));
}

struct Rules {
  explicit Rules(const py::object& ruleset)
      : source(std::make_shared<PythonRules>(ruleset)),
        rules(std::make_shared<DefinedRules>(
            source, Traits{.impartial = !ruleset.attr("partizan").cast<bool>(),
                           .usual = read_convention(ruleset.attr("play").cast<std::string>()),
                           .stands_alone =
                               ruleset.attr("_winner").is_none() ? "" : "its winner is named by a rule of its own"})) {}

  std::shared_ptr<PythonRules> source;
  std::shared_ptr<DefinedRules> rules;
};

AnswerTable run_sweep(const std::string& json, const AxisList& axes, const py::object& member) {
  return released([&](const Watcher& watcher) {
    const Request request = request_from(json);
    Budget budget(request.limits, watcher);
    return tabulate(sweep_question(request, axes, member, budget), budget);
  });
}

using SweepState = std::tuple<std::string, AxisList, std::string, std::string, std::vector<std::string>,
                              std::vector<std::uint32_t>, std::optional<std::string>>;

std::optional<std::string> stop_of(const AnswerTable& table) {
  return table.stop ? std::optional(std::string(name_of(*table.stop))) : std::nullopt;
}

SweepState state_of(const AnswerTable& table) {
  AxisList axes;
  for (const auto& [name, labels] : table.axes) axes.emplace_back(name, labels);
  return {table.text,  axes,          std::string(name_of(table.convention)), table.heading, table.answers,
          table.cells, stop_of(table)};
}

AnswerTable sweep_from(const SweepState& state) {
  const auto& [text, axes, play, heading, answers, cells, stop] = state;
  AnswerTable table{text, {}, read_convention(play), heading, answers, cells};
  for (const auto& [name, labels] : axes) table.axes.push_back({name, labels});
  for (const Stop each : {Stop::time, Stop::memory, Stop::interrupt, Stop::size}) {
    if (stop == name_of(each)) table.stop = each;
  }
  return table;
}

std::string run_sequence(const std::string& json, const py::object& member) {
  return released([&](const Watcher& watcher) {
    const Request request = request_from(json);
    Budget budget(request.limits, watcher);
    const auto position = [&](std::uint64_t n) { return member_from(member, n); };
    const bool is_quotient = request.command == Command::quotient;
    const Convention convention =
        convention_for(position(request.from), is_quotient ? Convention::misere : request.play);
    SequenceQuestion question{request.position, position, convention, request.from, request.to.value()};
    if (is_quotient) return quotient_json(question, quotient(question, budget), budget);
    question.terms = terms_for(request, question);
    const std::unique_ptr<SequenceWriter> writer = json_writer(question, budget);
    return writer->finish(sequence(question, budget, [&](const SequenceEntry& entry) { writer->add(entry); }));
  });
}

AxisList axes_for(const std::string& json) {
  return released([&](const Watcher& watcher) {
    const Request request = request_from(json);
    Budget budget(request.limits, watcher);
    AxisList axes;
    for (const auto& [name, labels] : table_question(request, budget).axes) axes.emplace_back(name, labels);
    return axes;
  });
}

/// With no `member`, the request's position is in the notation.
std::string run_find(const std::string& json, const py::object& member) {
  if (member.is_none()) return ask(json, {});
  return released([&](const Watcher& watcher) {
    const Request request = request_from(json);
    Budget budget(request.limits, watcher);
    const FindQuestion question = search_question(request, member, budget);
    return find_json(question, find(question, budget), budget);
  });
}

std::unique_ptr<PlaySession> start_play(const std::string& json, const Positions& names,
                                        const std::array<std::string, 2>& players) {
  return released([&](const Watcher& watcher) {
    const Request request = request_from(json, &names);
    Budget budget;
    const Question question = request.question(budget);
    const Match match(question.position, question.convention, question.to_move.value_or(Player::left));
    return std::make_unique<PlaySession>(
        SavedGame{match, {read_character(players[0]), read_character(players[1])}, request.seed, request.rules},
        request.limits, watcher);
  });
}

std::string step_text(const std::string& text, const std::vector<std::string>& header,
                      const std::vector<std::vector<std::string>>& rows,
                      const std::vector<std::pair<int, int>>& marked) {
  Step step{"", text, {header, rows}};
  for (const auto& [row, column] : marked) step.table.marked.push_back({row, column});
  return explanation_text({&step, 1});
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
void translate(std::exception_ptr failure) {
  const auto raise = [](const char* kind, const std::string& message) {
    PyErr_SetObject(py::module_::import("lastmove.errors").attr(kind).ptr(),
                    py::bytes(message).attr("decode")("utf-8", "replace").ptr());
  };
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    raise(error.kind() == Error::Kind::input ? "InputError" : "LimitError",
          error.what() + (error.excerpt().empty() ? "" : "\n" + error.excerpt()));
  } catch (const std::system_error& error) {
    PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), error.what()).ptr());
  } catch (const Stopped& stopped) {
    raise("LimitError", stopped.what());
  }
}

void define_positions(py::module_& module) {
  const py::call_guard<WithoutGil> without_gil;
  py::class_<Game>(module, "Game")
      .def("text", &Game::text, without_gil)
      .def("is_impartial", [](const Game& game) { return game.traits().same_moves; })
      .def("has_sides", [](const Game& game) { return !game.traits().impartial; })
      .def("stands_alone", [](const Game& game) { return !game.traits().stands_alone.empty(); })
      .def("may_repeat", [](const Game& game) { return game.traits().may_repeat; })
      .def("usual_play", [](const Game& game) { return name_of(convention_for(game, {})); })
      .def("after", after_named, without_gil)
      .def("makeup", makeup_of);
  py::class_<Rules>(module, "Rules")
      .def(py::init<py::object>())
      .def("game", [](const Rules& own, const py::object& position) {
        return Game(DefinedGame{{}, own.rules}, own.source->id_of(position));
      });
  py::class_<HeldRules>(module, "RuleFile")
      .def(py::init([](const std::string& text) { return HeldRules{std::make_shared<const RuleFile>(text)}; }))
      .def("text", [](const HeldRules& rules) { return rules.file->text(); })
      .def("key", [](const HeldRules& rules) { return rules.file->key(); })
      .def("names", [](const HeldRules& rules) { return names_of(rules.file->own_games()); });
  module.def("rules_for_both", held_rules_for_both, without_gil);
  module.def("read", read_game, py::arg("text"), py::arg("names"), py::arg("rules") = py::none());
  module.def("ask", ask).def("step_text", step_text);
  module.def("winning_moves_in_first_part", winning_moves_in_first_part);
}

void define_series(py::module_& module) {
  py::class_<AnswerTable>(module, "Sweep")
      .def(py::init(&sweep_from))
      .def_property_readonly("play", [](const AnswerTable& table) { return name_of(table.convention); })
      .def_property_readonly("stop", stop_of)
      .def_readonly("heading", &AnswerTable::heading)
      .def_readonly("conjecture", &AnswerTable::conjecture)
      .def_readonly("answers", &AnswerTable::answers)
      .def_readonly("cells", &AnswerTable::cells)
      .def(py::pickle([](const AnswerTable& table) { return state_of(table); },
                      [](const SweepState& state) { return sweep_from(state); }))
      .def("remark", table_remark)
      .def("text", table_text)
      .def("csv", table_csv)
      .def("spreadsheet", table_spreadsheet)
      .def("markdown", table_markdown)
      .def("latex", table_latex)
      .def("json", [](const AnswerTable& table) { return written(table, Format::json); });
  module.def("sweep", run_sweep).def("axes", axes_for).def("sequence", run_sequence).def("find", run_find);
}

void define_play(py::module_& module) {
  const py::call_guard<WithoutGil> without_gil;
  py::class_<PlaySession>(module, "PlaySession")
      .def(py::init(&start_play))
      .def("opening", &PlaySession::opening, without_gil)
      .def("prompt", &PlaySession::prompt, without_gil)
      .def("program_is_to_move", &PlaySession::program_is_to_move, without_gil)
      .def("program_move",
           [](PlaySession& session) { return released([&](const Watcher&) { return session.program_move(); }); })
      .def("answer", [](PlaySession& session, const std::string& line) {
        return released([&](const Watcher&) { return session.answer(line); });
      });
}

}  // namespace
}  // namespace lastmove::python

PYBIND11_MODULE(_engine, module) {
  using namespace lastmove::python;
  main_thread = py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  Py_AtExit(stop_running_calls);
  py::register_local_exception_translator(translate);
  module.attr("version") = LASTMOVE_VERSION;
  define_positions(module);
  define_values(module);
  define_series(module);
  define_cluster(module);
  define_play(module);
}
