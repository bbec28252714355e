// Sequences as text, CSV, spreadsheets and OEIS b-files.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "lastmove/families/sequence.hpp"
#include "lastmove/report/markup/mathematics.hpp"

namespace lastmove {

/// Takes a sequence's entries as they come. The question must outlive it.
class SequenceWriter {
 public:
  virtual ~SequenceWriter() = default;

  /// If it throws `Stopped`, the entry has not been added.
  virtual void add(const SequenceEntry& entry) = 0;

  /// Whatever has not been streamed.
  virtual std::string finish(const Sequence& sequence) = 0;
};

using Stream = std::function<void(std::string_view)>;

/// A table of the first entries, and sentences on the period and the losing heaps.
std::unique_ptr<SequenceWriter> text_writer(const SequenceQuestion& question);

/// The columns n and outcome, and the nimber, genus or value. Without a `stream`, everything is kept for `finish`.
std::unique_ptr<SequenceWriter> csv_writer(const SequenceQuestion& question, Stream stream);

/// The same columns, as a `Spreadsheet`.
std::unique_ptr<SequenceWriter> spreadsheet_writer(const SequenceQuestion& question, Stream stream);

/// The same columns, as a table in LaTeX or HTML. Throws an `Error` if they are too long for one.
std::unique_ptr<SequenceWriter> markup_writer(const SequenceQuestion& question, Markup markup);

/// Lines of n and the nimber, or else the `outcome_number`.
std::unique_ptr<SequenceWriter> b_file_writer(Stream stream);

/// A b-file of the n that are lost, counted from 1.
std::unique_ptr<SequenceWriter> losses_writer(Stream stream);

/// The periods and the known game, and why the sequence ended early if it did.
std::string period_text(const SequenceQuestion& question, const Sequence& sequence);

}  // namespace lastmove
