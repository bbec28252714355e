#include "lastmove/report/quotient_text.hpp"

#include <fmt/format.h>

#include "lastmove/report/phrases.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {

std::string quotient_text(const SequenceQuestion& question, const QuotientAnswer& answer) {
  const std::optional<Period>& period = answer.period;
  std::string text = fmt::format("The misère quotient of {} to heap {} has order {}:\n\n{}\n", printable(question.text),
                                 answer.to, answer.order, wrapped(answer.presentation, "  "));
  text += answer.p_portion.empty()
              ? "The mover always wins.\n"
              : fmt::format("The mover loses at {}:\n\n{}\n", counted(answer.p_portion.size(), "element"),
                            wrapped(fmt::format("{}", fmt::join(answer.p_portion, ", ")), "  "));
  // The rest only repeat.
  const std::size_t shown = period ? period->preperiod + period->period : answer.heap_images.size();
  text += "The heaps' images are:\n\n" +
          numbered_table(std::span(answer.heap_images).first(shown), 0, period ? period->period : 0);
  if (period) {
    text +=
        fmt::format("\nThe period is {}, from heap {} on. This is proved, so the quotient is that of the whole game.\n",
                    period->period, period->preperiod);
  }
  if (!answer.stop) return text;
  return text + fmt::format("\n{} before heap {} was finished.{}\n", stop_text(*answer.stop), answer.to + 1,
                            answer.stop == Stop::size ? " Its quotient may be infinite." : "");
}

}  // namespace lastmove
