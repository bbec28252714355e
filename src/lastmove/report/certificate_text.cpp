#include "lastmove/report/certificate_text.hpp"

#include <fmt/core.h>

#include "lastmove/certificate/writer.hpp"
#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {

std::string certificate_text(const Question& question, const Solution& solution) {
  if (!solution.certificate) return question.certificate ? "No certificate was written.\n" : "";
  const auto& [path, positions, bytes] = *solution.certificate;
  if (positions) {
    return fmt::format("\nThe certificate in {} has {}, in {}.\n", printable(path), counted(*positions, "position"),
                       counted(bytes, "byte"));
  }
  if (solution.stop == Stop::size) {
    return fmt::format(
        "\nNo certificate was written, since the strategy grows too large.\nOne may have {} replies, and {} moves "
        "in "
        "a position.\n",
        with_commas(certificate::most_replies), with_commas(most_moves));
  }
  return fmt::format("\n{}, so no certificate was written.\n", stop_text(solution.stop.value()));
}

std::string verification_text(const certificate::Verification& verification) {
  if (verification.fault) return fmt::format("The certificate is rejected: {}.\n", *verification.fault);
  if (verification.stop) return fmt::format("{} before the certificate was checked.\n", stop_text(*verification.stop));
  const Game& position = verification.position.value();
  std::string text = fmt::format("The certificate holds. In {} under {}:\n", shortened(position.text(), 1000),
                                 convention_text(verification.convention));
  for (const auto [starter, wins] : verification.claims) {
    text += position.traits().impartial
                ? fmt::format("  the {} player wins\n", wins ? "first" : "second")
                : fmt::format("  {} {} moving first\n", capitalised(name_of(starter)), wins ? "wins" : "loses");
  }
  return text +
         fmt::format("Every move of the loser was answered, in {}.\n", counted(verification.positions, "position"));
}

}  // namespace lastmove
