// Sentences and tables in LaTeX or HTML. Values become mathematics, positions become code, and all else stays text.
#pragma once

#include <span>

#include "lastmove/analysis/answers.hpp"
#include "lastmove/report/markup/mathematics.hpp"

namespace lastmove {

struct Typesetter {
  Markup markup;
  bool has_ups = true;

  static Typesetter of(const Question& question, Markup markup);

  bool is_latex() const { return markup == Markup::latex; }

  /// Finds no value in it.
  std::string plain(std::string_view text) const;
  std::string prose(std::string_view text) const;
  /// As `prose`, but a word such as `over` is a value if it stands alone.
  std::string cell(std::string_view text) const;

  std::string paragraph(std::string_view text) const;
  std::string table(const StepTable& figures) const;
  std::string steps(std::span<const Step> explanation) const;
  /// The sentences of an answer for the terminal, without its text pictures.
  std::string answer(std::string_view text) const;
};

}  // namespace lastmove
