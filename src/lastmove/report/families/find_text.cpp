#include "lastmove/report/families/find_text.hpp"

#include <fmt/format.h>

#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::string count_sentence(const FindQuestion& question, const FindAnswer& answer) {
  const std::string family =
      fmt::format("{} under {}", printable(question.family.text), convention_text(answer.convention));
  const std::string positions =
      fmt::format("{} position{}", to_decimal(answer.examined), answer.examined == 1 ? "" : "s");
  if (question.search)
    return fmt::format("A local search looked at {} of {}. Others may be better.\n", positions, family);
  const std::string_view which = answer.stop || answer.is_at_limit ? "the first " : "";
  if (!question.where) return fmt::format("It looked at {}{} of {}.\n", which, positions, family);
  return fmt::format("Of {}{} of {}, {} {} {}.\n", which, positions, family,
                     answer.count == 0 ? "none" : to_decimal(answer.count), answer.count > 1 ? "have" : "has",
                     printable(question.where->text));
}

}  // namespace

void visit_rows(const FindQuestion& question, const FindAnswer& answer, RowVisitor visit) {
  if (!question.lists()) {
    const std::array totals{to_decimal(answer.count), answer.sum.text()};
    visit(question.sum ? RowOfCells{"count", "sum"} : RowOfCells{"count"}, true);
    return visit({totals.begin(), totals.end() - (question.sum ? 0 : 1)}, false);
  }
  visit({answer.headings.begin(), answer.headings.end()}, true);
  for (const FoundMember& match : answer.matches) visit({match.cells.begin(), match.cells.end()}, false);
}

std::string find_text(const FindQuestion& question, const FindAnswer& answer) {
  if (answer.matches.empty()) return find_remark(question, answer);
  return rows_text([&](RowVisitor visit) { visit_rows(question, answer, visit); }) + '\n' +
         find_remark(question, answer);
}

std::string find_remark(const FindQuestion& question, const FindAnswer& answer) {
  std::string text = count_sentence(question, answer);
  if (question.sum)
    text += fmt::format("The sum of {} over them is {}.\n", printable(question.sum->text), answer.sum.text());
  if (!answer.obstacle.empty()) {
    text += fmt::format("The next is out of reach: {}.\n", answer.obstacle);
  } else if (answer.stop) {
    text += fmt::format("{} before the rest were examined.\n", stop_text(*answer.stop));
  }
  return text + illegal_text(answer.illegal, answer.first_fault);
}

}  // namespace lastmove
