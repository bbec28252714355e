// Answers the questions of an MCGS .test file, and compares the answers with those that it expects.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "lastmove/support/budget/budget.hpp"
#include "lastmove/support/function_ref.hpp"

namespace lastmove {

struct CheckedQuery {
  enum class Status : std::uint8_t { agrees, differs, answered, incomplete, skipped };
  static constexpr std::array status_names{"agrees", "differs", "answered", "incomplete", "skipped"};

  std::size_t line;
  std::string position;
  /// Such as "B", "N" or "winning moves W".
  std::string question;
  std::string expected;
  /// Or why there is none.
  std::string answer = {};
  Status status = Status::skipped;

  std::string text() const;
  std::string json() const;
};

struct CheckTally {
  std::array<std::uint64_t, CheckedQuery::status_names.size()> counts{};

  std::uint64_t operator[](CheckedQuery::Status status) const { return counts[static_cast<std::size_t>(status)]; }
  std::string text() const;
};

/// The limits are for each question. Throws an `Error`, before any is answered, if the file is malformed.
CheckTally check_mcgs_file(std::string_view text, const Limits& limits, const Watcher& watcher,
                           FunctionRef<void(const CheckedQuery&)> report);

}  // namespace lastmove
