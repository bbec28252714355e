// Text from a paper or a web page, in the ASCII that the parsers read.
#pragma once

#include <string>
#include <string_view>

#include "lastmove/support/error.hpp"

namespace lastmove {

/// Replaces typographic signs and LaTeX's commands for them, and remembers where they stood. Whatever it does not know
/// is left for the parser to complain of.
class PlainText {
 public:
  /// The original must outlive this. Throws an `Error` for a spelling that has two meanings.
  explicit PlainText(std::string_view original);

  std::string_view text() const { return is_changed_ ? changed_ : original_; }

  /// For an error about `text()`: the same, with its place in the original named and shown.
  Error located(const Error& error, std::size_t first_line = 1) const;

 private:
  std::uint32_t original_offset(std::uint32_t offset) const;

  std::string_view original_;
  std::string changed_;
  bool is_changed_ = false;
};

}  // namespace lastmove
