// Each answer as one line with nothing to skip, for judges and scripts. Whatever is not known is a question mark.
#pragma once

#include "lastmove/families/find/find.hpp"
#include "lastmove/families/table.hpp"
#include "lastmove/report/families/sequence_writer.hpp"

namespace lastmove {

/// A user's own words for the outcomes. A word may hold a field of the winning move in braces, as in "Yes {amount}".
class OutcomeWords {
 public:
  OutcomeWords() = default;
  /// From "N/P", "N/P/D", "N/P/L/R" or "N/P/L/R/D". Throws an `Error`.
  explicit OutcomeWords(std::string_view text);

  std::string_view of(Outcome outcome) const;
  bool need_a_move() const;

 private:
  std::array<std::string, 5> words_{"N", "P", "L", "R", "D"};
};

/// Throws an `Error` if the words ask for a field that the move lacks.
std::string brief(const Question& question, const Solution& solution, const OutcomeWords& words);
std::string brief(const Valuation& valuation);
std::string brief(const MoveList& list);
std::string brief(const AnswerTable& table, const OutcomeWords& words);
std::string brief(const FindQuestion& question, const FindAnswer& answer);

/// The nimbers or values, or else the outcomes.
std::unique_ptr<SequenceWriter> brief_writer(const SequenceQuestion& question, OutcomeWords words, Stream stream);

constexpr std::string_view unknown_line = "?\n";

}  // namespace lastmove
