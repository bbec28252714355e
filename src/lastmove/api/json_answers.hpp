// Answers as lines of JSON. Quantities of the game are strings, since they may be huge; counts are numbers.
#pragma once

#include <span>
#include <string>

#include "lastmove/analysis/suggestion.hpp"
#include "lastmove/api/checks/bench.hpp"
#include "lastmove/catalog/catalog.hpp"
#include "lastmove/certificate/checker.hpp"
#include "lastmove/families/find/find.hpp"
#include "lastmove/families/quotient.hpp"
#include "lastmove/families/table.hpp"
#include "lastmove/play/series.hpp"
#include "lastmove/report/families/sequence_writer.hpp"

namespace lastmove {

/// As the field `stopped_by` has it.
std::string_view name_of(Stop stop);

std::string solution_json(const Question& question, const Solution& solution, const Budget& budget);
std::string value_json(const Question& question, const Valuation& valuation, const Budget& budget);
std::string comparison_json(const Question& question, const Game& other, const Comparison& comparison,
                            const Budget& budget);
std::string suggestion_json(const Question& question, const Suggestion& suggestion);
std::string drawing_json(const Question& question, std::string_view drawing, std::optional<Stop> stop);
std::string worksheet_json(std::string_view questions, std::string_view solutions, std::optional<Stop> stop);
std::string series_json(const Series& series, const SeriesResult& result);
std::string verification_json(const certificate::Verification& verification, const Budget& budget);
std::string table_json(const AnswerTable& table);
std::string find_json(const FindQuestion& question, const FindAnswer& answer, const Budget& budget);
/// For a `ValueQuery`.
std::string result_json(std::string_view expression, Convention convention, std::string_view result);
/// A list, as in the field `explanation`.
std::string steps_json(const Explanation& steps);
std::string sgf_json(std::string_view text);
std::string list_json(const Question& question, const MoveList& list);
/// Keeps the entries as text, and makes them one line of JSON. Throws an `Error` if they are too many for that.
std::unique_ptr<SequenceWriter> json_writer(const SequenceQuestion& question, Budget& budget);
std::string quotient_json(const SequenceQuestion& question, const QuotientAnswer& answer, const Budget& budget);
std::string games_json(std::span<const CatalogEntry> games);
std::string bench_json(const BenchResult& result);
std::string error_json(const Error& error);
/// For a position that there was no time to read.
std::string unanswered_json(std::string_view position, Convention convention, Stop stop);

/// To any of these answers.
void add_notes(std::string& answer, const Notes& notes);

}  // namespace lastmove
