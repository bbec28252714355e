#include "lastmove/report/families/sequence_writer.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/report/families/rows.hpp"
#include "lastmove/report/families/spreadsheet.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr std::size_t most_listed = 40;

std::string numbers_text(std::span<const std::uint64_t> numbers) {
  std::vector<std::string> words;
  for (const std::uint64_t number : numbers) words.push_back(std::to_string(number));
  return listed(words);
}

class TextWriter final : public SequenceWriter {
 public:
  explicit TextWriter(const SequenceQuestion& question) : question_(question) {}

  void add(const SequenceEntry& entry) override {
    if (shown_.size() < most_shown) shown_.push_back(cell(entry));
    if (!entry.text.empty() && texts_.size() < most_shown) texts_.emplace_back(entry.text);
    last_ = entry;
    has_sides_ = has_sides_ || outcome_number(entry.outcome) > 1;
    if (entry.outcome != Outcome::previous) return;
    if (first_losing_.size() <= most_listed) first_losing_.push_back(entry.n);
    last_losing_ = entry.n;
    ++losing_count_;
  }

  std::string finish(const Sequence& sequence) override {
    const std::size_t period = sequence.period ? sequence.period->period : 0;
    if (shown_.empty()) return period_text(question_, sequence);
    std::string text = fmt::format("The {} of {} under {}, for n from {} to {}:\n\n{}",
                                   question_.terms == SequenceTerms::nimbers ? "nimbers" : "outcomes",
                                   printable(question_.text), convention_text(question_.convention), question_.from,
                                   last_.n, numbered_table(shown_, question_.from, period));
    if (shown_.size() < sequence.count)
      text += fmt::format("  ...\n  {}: {}\n\nCSV or a b-file gives every entry.", last_.n, cell(last_));
    if (!texts_.empty()) {
      const bool are_genera = question_.terms == SequenceTerms::genera;
      text += fmt::format("{}The {}, up to n = {}:\n\n{}", text.ends_with('\n') ? "\n" : "\n\n",
                          are_genera ? "genera" : "values", question_.from + texts_.size() - 1,
                          are_genera ? numbered_table(texts_, question_.from, period) : value_lines());
    }
    return text + "\n" + period_text(question_, sequence) + (has_sides_ ? "" : wrapped(losing_text(sequence), ""));
  }

 private:
  static constexpr std::size_t most_shown = 1200;

  static std::string cell(const SequenceEntry& entry) {
    if (entry.nimber) return std::to_string(*entry.nimber);
    return {static_cast<char>(entry.outcome)};
  }

  std::string value_lines() const {
    std::string lines;
    const std::size_t width = std::to_string(question_.from + texts_.size() - 1).size() + 2;
    for (std::size_t i = 0; i < texts_.size(); ++i)
      lines += fmt::format("{:>{}}: {}\n", question_.from + i, width, texts_[i]);
    return lines;
  }

  std::string losing_text(const Sequence& sequence) const {
    const std::optional<Residues>& residues = sequence.losing;
    if (!residues || residues->remainders.size() > most_listed) return losing_list();
    const std::vector<std::uint64_t> remainders(residues->remainders.begin(), residues->remainders.end());
    const std::string_view so_far = sequence.period->proved ? "" : ", as far as it was computed";
    std::string rule = residues->remainders.empty() ? "the mover always wins" : "the mover always loses";
    if (residues->modulus > 1)
      rule = fmt::format("the mover loses exactly at {} mod {}", numbers_text(remainders), residues->modulus);
    if (residues->from == 0) return fmt::format("For every n, {}{}.", rule, so_far);
    std::string later = fmt::format("From n = {} on, {}{}.", residues->from, rule, so_far);
    std::vector<std::uint64_t> early = first_losing_;
    std::erase_if(early, [&](std::uint64_t n) { return n >= residues->from; });
    if (question_.from > 0 || early.size() > most_listed) return later;
    return fmt::format("{} Before that, {}.", later,
                       early.empty() ? "the mover wins" : "the mover loses at " + numbers_text(early));
  }

  std::string losing_list() const {
    if (losing_count_ == 0) return "The mover wins throughout this range.";
    if (losing_count_ <= most_listed)
      return fmt::format("In this range the mover loses at {}.", numbers_text(first_losing_));
    return fmt::format("In this range the mover loses {} times: at {}, ... and last at {}.", with_commas(losing_count_),
                       fmt::join(std::span(first_losing_).first(most_listed / 2), ", "), last_losing_);
  }

  const SequenceQuestion& question_;
  std::vector<std::string> shown_;
  /// The genera or the values.
  std::vector<std::string> texts_;
  /// Some outcome is neither N nor P.
  bool has_sides_ = false;
  SequenceEntry last_{};
  std::vector<std::uint64_t> first_losing_;
  std::uint64_t last_losing_ = 0;
  std::uint64_t losing_count_ = 0;
};

/// Streams a line for each entry.
class LineWriter : public SequenceWriter {
 public:
  void add(const SequenceEntry& entry) final {
    // The first lines go out one by one, since in a sequence of searches each may take long.
    constexpr std::size_t buffer_bytes = 1U << 16U;
    constexpr std::size_t unhurried_bytes = 1U << 12U;
    write(entry, lines_);
    if (!stream_ || (streamed_ > unhurried_bytes && lines_.size() < buffer_bytes)) return;
    stream_(lines_);
    streamed_ += lines_.size();
    lines_.clear();
  }

  std::string finish(const Sequence& /*sequence*/) final { return std::move(lines_ += ending_); }

 protected:
  LineWriter(std::string heading, std::string ending, Stream stream)
      : lines_(std::move(heading)), ending_(std::move(ending)), stream_(std::move(stream)) {}

 private:
  virtual void write(const SequenceEntry& entry, std::string& lines) = 0;

  std::string lines_;
  std::string ending_;
  Stream stream_;
  std::uint64_t streamed_ = 0;
};

void append_number(std::uint64_t number, std::string& lines) {
  const fmt::format_int digits(number);
  lines.append(digits.data(), digits.size());
}

std::vector<std::string_view> columns_of(const SequenceQuestion& question) {
  if (question.terms == SequenceTerms::outcomes) return {"n", "outcome"};
  return {"n", "outcome",
          question.terms == SequenceTerms::nimbers  ? "nimber"
          : question.terms == SequenceTerms::genera ? "genus"
                                                    : "value"};
}

class CsvWriter final : public LineWriter {
 public:
  CsvWriter(const std::vector<std::string_view>& columns, Stream stream)
      : LineWriter(fmt::format("{}\n", fmt::join(columns, ",")), "", std::move(stream)),
        has_terms_(columns.size() > 2) {}

 private:
  void write(const SequenceEntry& entry, std::string& lines) override {
    append_number(entry.n, lines);
    (lines += ',') += static_cast<char>(entry.outcome);
    if (has_terms_) lines += ',';
    entry.nimber ? append_number(*entry.nimber, lines) : void(lines += csv_field(entry.text));
    lines += '\n';
  }

  bool has_terms_;
};

class BFileWriter final : public LineWriter {
 public:
  BFileWriter(bool only_losses, Stream stream) : LineWriter("", "", std::move(stream)), only_losses_(only_losses) {}

 private:
  void write(const SequenceEntry& entry, std::string& lines) override {
    if (only_losses_ && entry.outcome != Outcome::previous) return;
    append_number(only_losses_ ? ++losses_ : entry.n, lines);
    lines += ' ';
    append_number(only_losses_ ? entry.n : entry.nimber ? *entry.nimber : outcome_number(entry.outcome), lines);
    lines += '\n';
  }

  bool only_losses_;
  std::uint64_t losses_ = 0;
};

std::string period_sentence(std::string_view subject, const Period& period, const std::string& saltus = {}) {
  return fmt::format("{} is {}{}, from n = {} on. This is {}.\n", subject, period.period,
                     saltus.empty() ? "" : " with saltus " + saltus, period.preperiod,
                     period.proved ? "proved" : "only observed");
}

class SpreadsheetWriter final : public LineWriter {
 public:
  SpreadsheetWriter(Spreadsheet sheet, Spreadsheet::Row heading, Stream stream)
      : LineWriter(sheet.start(heading), Spreadsheet::end(), std::move(stream)),
        sheet_(std::move(sheet)),
        columns_(heading.size()) {}

 private:
  void write(const SequenceEntry& entry, std::string& lines) override {
    const std::string n = std::to_string(entry.n);
    const std::string value = entry.nimber ? std::to_string(*entry.nimber) : std::string(entry.text);
    const char outcome = static_cast<char>(entry.outcome);
    const std::array<std::string_view, 3> cells{n, {&outcome, 1}, value};
    lines += sheet_.row(std::span(cells).first(columns_));
  }

  Spreadsheet sheet_;
  std::size_t columns_;
};

class MarkupWriter final : public SequenceWriter {
 public:
  MarkupWriter(const SequenceQuestion& question, Markup markup) : question_(question), markup_(markup) {}

  void add(const SequenceEntry& entry) override {
    rows_.push_back({std::to_string(entry.n),
                     {static_cast<char>(entry.outcome)},
                     entry.nimber ? std::to_string(*entry.nimber) : std::string(entry.text)});
  }

  std::string finish(const Sequence& /*sequence*/) override {
    const RowOfCells heading = columns_of(question_);
    const auto rows = [&](RowVisitor visit) {
      visit(heading, true);
      for (const std::array<std::string, 3>& row : rows_)
        visit({row.begin(), row.begin() + std::ssize(heading)}, false);
    };
    return (markup_ == Markup::latex ? rows_latex : rows_html)(rows, 1, question_.convention == Convention::normal);
  }

 private:
  const SequenceQuestion& question_;
  Markup markup_;
  std::vector<std::array<std::string, 3>> rows_;
};

}  // namespace

std::unique_ptr<SequenceWriter> markup_writer(const SequenceQuestion& question, Markup markup) {
  constexpr std::uint64_t most_rows = 10'000;
  check_limit(question.to - std::min(question.from, question.to), most_rows,
              "a table in LaTeX or HTML may have at most {} rows");
  return std::make_unique<MarkupWriter>(question, markup);
}

std::unique_ptr<SequenceWriter> text_writer(const SequenceQuestion& question) {
  return std::make_unique<TextWriter>(question);
}

std::unique_ptr<SequenceWriter> csv_writer(const SequenceQuestion& question, Stream stream) {
  return std::make_unique<CsvWriter>(columns_of(question), std::move(stream));
}

std::unique_ptr<SequenceWriter> spreadsheet_writer(const SequenceQuestion& question, Stream stream) {
  return std::make_unique<SpreadsheetWriter>(Spreadsheet(), columns_of(question), std::move(stream));
}

std::unique_ptr<SequenceWriter> b_file_writer(Stream stream) {
  return std::make_unique<BFileWriter>(false, std::move(stream));
}

std::unique_ptr<SequenceWriter> losses_writer(Stream stream) {
  return std::make_unique<BFileWriter>(true, std::move(stream));
}

std::string period_text(const SequenceQuestion& question, const Sequence& sequence) {
  const bool has_values = question.terms >= SequenceTerms::some_values;
  std::string text;
  if (sequence.stop)
    text = fmt::format("{} before n = {} was reached.\n", stop_text(*sequence.stop), question.from + sequence.count);
  if (sequence.period)
    text += period_sentence(has_values ? "The period of the outcomes" : "The period", *sequence.period);
  if (sequence.value_period) text += period_sentence("The period of the values", *sequence.value_period);
  if (const std::optional<ArithmeticPeriod>& own = sequence.arithmetic_period)
    text += period_sentence(has_values ? "The arithmetic period of the values" : "The arithmetic period", own->period,
                            own->saltus);
  if (!sequence.period && !sequence.value_period && !sequence.arithmetic_period && sequence.count > 0 &&
      sequence.sought_period)
    text += "No period was found.\n";
  if (const std::optional<KnownGame>& known = sequence.known_as) {
    text += fmt::format(
        fmt::runtime(known->proved ? "This game is {}, {}.\n" : "These nimbers agree with those of {}, {}.\n"),
        known->name, known->position);
  }
  return text;
}

}  // namespace lastmove
