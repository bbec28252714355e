#include "lastmove/api/families.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <fmt/format.h>

#include "lastmove/api/json_answers.hpp"
#include "lastmove/catalog/catalog.hpp"
#include "lastmove/notation/choice.hpp"
#include "lastmove/notation/variables.hpp"
#include "lastmove/render/plots.hpp"
#include "lastmove/render/renderers.hpp"
#include "lastmove/report/families/find_text.hpp"
#include "lastmove/report/families/table_text.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/report/sentences.hpp"
#include "lastmove/support/budget/checkpoint.hpp"

namespace lastmove {
namespace {

bool is_bare(Format format) { return format != Format::text && format != Format::json; }

Family family_of(const Request& request, Budget& budget, Notes* read_as) {
  Family family{request.position, request.scope(read_as)};
  family.with_mirrors = request.mirrors;
  for (const std::string& range : request.variables) family.add_variable(range, !request.search, budget);
  return family;
}

void require_n_for_period(const Family& family) {
  const std::vector<std::string> names = family.names();
  if (count_mentions(family.text, "n") != 1 || std::find(names.begin(), names.end(), "n") != names.end())
    throw input_error(
        "a period needs a position with n in it once, and no range for n, as in: subtraction([a,b], n) a=1..3 b=4..6");
}

std::unique_ptr<SequenceWriter> writer_for(const Request& request, const SequenceQuestion& question, Format format,
                                           Budget& budget, const Listener& listener) {
  if (request.only_losing && format != Format::b_file)
    throw input_error("the losing heaps alone are written as a b-file; add --b-file");
  switch (format) {
    case Format::text: return text_writer(question);
    case Format::json: return json_writer(question, budget);
    case Format::brief: return brief_writer(question, request.words, listener.lines);
    case Format::spreadsheet: return spreadsheet_writer(question, listener.lines);
    case Format::latex: return markup_writer(question, Markup::latex);
    case Format::html: return markup_writer(question, Markup::html);
    case Format::csv: return csv_writer(question, listener.lines);
    default: return request.only_losing ? losses_writer(listener.lines) : b_file_writer(listener.lines);
  }
}

Response respond_with_sequence(const Request& request, Format format, Budget& budget, const Listener& listener,
                               Notes& notes) {
  SequenceQuestion question = sequence_question(request, budget, &notes);
  if ((format == Format::b_file || request.only_losing) && question.terms != SequenceTerms::nimbers)
    question.terms = SequenceTerms::outcomes;
  const auto without_spaces = [&] { return boost::erase_all_copy(question.text, " "); };
  const auto checkpoint = checkpoint_for(request, without_spaces, question.convention, budget);
  const std::unique_ptr<SequenceWriter> writer = writer_for(request, question, format, budget, listener);
  const bool has_nimbers = question.terms == SequenceTerms::nimbers;
  std::optional<ScatterPlot> plot;
  const Sequence result = sequence(question, budget, [&](const SequenceEntry& entry) {
    writer->add(entry);
    if (!request.plot) return;
    if (!plot) {
      plot.emplace(fmt::format("{} under {}", question.text, convention_text(question.convention)), "n",
                   has_nimbers ? "nimber" : "outcome", question.to - question.from + 1,
                   [&](std::uint64_t place) { return std::to_string(question.from + place); });
      if (!has_nimbers) plot->name_levels({"P", "N"});
    }
    if (entry.outcome != Outcome::next && entry.outcome != Outcome::previous)
      plot->name_levels({"P", "N", "L", "R", "D"});
    plot->add(entry.n - question.from, static_cast<double>(entry.nimber.value_or(outcome_number(entry.outcome))));
  });
  return {writer->finish(result), result.stop,
          is_bare(format) && format != Format::brief ? period_text(question, result) : "",
          plot ? svg_of(plot->scene()) : ""};
}

Response respond_with_quotient(const Request& request, Format format, Budget& budget, Notes& notes) {
  const SequenceQuestion family = sequence_question(request, budget, &notes);
  const auto checkpoint = checkpoint_for(
      request, [&] { return boost::erase_all_copy(family.text, " "); }, family.convention, budget);
  const QuotientAnswer answer = quotient(family, budget);
  if (format == Format::brief)
    return {answer.stop ? std::string(unknown_line) : fmt::format("{} {}\n", answer.order, answer.presentation),
            answer.stop};
  return {format == Format::json ? quotient_json(family, answer, budget) : quotient_text(family, answer), answer.stop};
}

Response respond_with_table(const Request& request, Format format, Budget& budget, Notes& notes) {
  if (request.plot) check_plottable(request.variables.size());
  const AnswerTable table = tabulate(table_question(request, budget, &notes), budget);
  const std::string hint = format == Format::csv ? csv_hint(table.answers) : "";
  return {written(table, format, request.words), table.stop, is_bare(format) ? table_remark(table) + hint : "",
          request.plot ? svg_of(plot_of(table)) : ""};
}

Response respond_with_matches(const Request& request, Format format, Budget& budget, Notes& notes) {
  const FindQuestion question = find_question(request, budget, &notes);
  const FindAnswer answer = find(question, budget);
  const auto rows = [&](RowVisitor visit) { visit_rows(question, answer, visit); };
  const std::size_t labels = question.lists() ? question.family.variables.size() : 1;
  Response response{"", answer.stop,
                    is_bare(format) && (answer.stop || answer.illegal > 0) ? find_remark(question, answer) : ""};
  switch (format) {
    case Format::json: response.text = find_json(question, answer, budget); break;
    case Format::brief: response.text = brief(question, answer); break;
    case Format::csv: response.text = rows_csv(rows, labels); break;
    case Format::spreadsheet: response.text = rows_spreadsheet(rows); break;
    case Format::markdown: response.text = rows_markdown(rows); break;
    case Format::latex: response.text = rows_latex(rows, labels, request.play != Convention::misere); break;
    case Format::html: response.text = rows_html(rows, labels, request.play != Convention::misere); break;
    default: response.text = find_text(question, answer);
  }
  std::string hint;
  for (std::size_t i = 0; i < answer.matches.size() && format == Format::csv && hint.empty(); ++i)
    hint = csv_hint(answer.matches[i].cells);
  response.remarks += hint;
  return response;
}

}  // namespace

SequenceTerms terms_for(const Request& request, const SequenceQuestion& question) {
  if (!request.show) return usual_terms(question);
  const auto terms = read_choice<std::size_t>("answer", *request.show, {"outcome", "nimber", "value"});
  if (terms > 0 && question.convention == Convention::misere)
    throw input_error("under misere play a sequence has outcomes and genera");
  return std::array{SequenceTerms::outcomes, SequenceTerms::nimbers, SequenceTerms::all_values}[terms];
}

SequenceQuestion sequence_question(const Request& request, Budget& budget, Notes* read_as) {
  const bool is_quotient = request.command == Command::quotient;
  const std::string_view what = is_quotient ? "a quotient" : "a sequence";
  if (!request.to) throw input_error(fmt::format("{} needs the n to go up to, as in --to 100", what));
  const auto member = [&request, &budget, read_as](std::uint64_t n) {
    Variables numbers = request.numbers;
    numbers["n"] = n;
    return read_position(request.position, budget,
                         {.numbers = &numbers, .games = games_of(request.rules), .notes = read_as});
  };
  const std::size_t mentions = count_mentions(request.position, "n");
  if (mentions == 0) throw input_error(fmt::format("{} needs a position with n in it, such as kayles(n)", what));
  std::optional<Convention> convention = is_quotient && !request.play ? Convention::misere : request.play;
  try {
    try {
      convention = convention_for(member(request.from), convention);
    } catch (const Error& error) {
      throw error.prefixed(fmt::format("at n = {}, ", request.from));
    }
    SequenceQuestion question{request.position, member, *convention, request.from, *request.to, mentions == 1};
    question.terms = terms_for(request, question);
    return question;
  } catch (const Stopped& stopped) {
    const auto unread = [reason = stopped.reason](std::uint64_t /*n*/) -> Game { throw Stopped(reason); };
    return {request.position, unread, request.likely_convention(), request.from, *request.to};
  }
}

TableQuestion table_question(const Request& request, Budget& budget, Notes* read_as) {
  const std::optional<Field> field =
      request.show ? std::optional(read_choice<Field>("answer", *request.show, field_names)) : std::nullopt;
  Family family = family_of(request, budget, read_as);
  if (field && is_of_sequence(*field)) require_n_for_period(family);
  TableQuestion question = TableQuestion::of(std::move(family), field, budget);
  question.convention = request.play;
  question.to_move = request.to_move;
  question.last_n = request.to.value_or(question.last_n);
  return question;
}

FindQuestion find_question(const Request& request, Budget& budget, Notes* read_as) {
  if (request.max && request.min) throw input_error("a ranking is by the largest or by the smallest, not both");
  FindQuestion question{family_of(request, budget, read_as), request.play, request.to_move};
  const auto read = [&](const std::optional<std::string>& text) -> std::optional<Expression> {
    if (!text) return {};
    Expression expression = Expression::read(std::string(trimmed(*text)), question.family);
    const std::vector<Field> fields = Expression::fields_of(expression.formula);
    if (std::any_of(fields.begin(), fields.end(), is_of_sequence)) require_n_for_period(question.family);
    return expression;
  };
  question.where = read(request.where);
  question.rank = read(request.max ? request.max : request.min);
  question.least_first = request.min.has_value();
  question.sum = read(request.sum);
  question.only_count = request.count;
  for (const std::string_view shown :
       request.show ? split_outside_brackets(*request.show) : std::vector<std::string_view>())
    question.shown.push_back(read(std::string(shown)).value());
  question.limit = request.limit;
  question.search = request.search;
  question.seed = request.seed;
  question.last_n = request.to.value_or(question.last_n);
  return question;
}

Response respond_with_family(const Request& request, Format format, Budget& budget, const Listener& listener,
                             Notes& notes) {
  switch (request.command) {
    case Command::sequence: return respond_with_sequence(request, format, budget, listener, notes);
    case Command::quotient: return respond_with_quotient(request, format, budget, notes);
    case Command::table: return respond_with_table(request, format, budget, notes);
    default: return respond_with_matches(request, format, budget, notes);
  }
}

std::string written(const AnswerTable& table, Format format, const OutcomeWords& words) {
  switch (format) {
    case Format::json: return table_json(table);
    case Format::brief: return brief(table, words);
    case Format::csv: return table_csv(table);
    case Format::spreadsheet: return table_spreadsheet(table);
    case Format::markdown: return table_markdown(table);
    case Format::latex: return table_latex(table);
    case Format::html: return table_html(table);
    default: return table_text(table);
  }
}

}  // namespace lastmove
