#include "lastmove/api/checks/bench.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/analysis/findings.hpp"
#include "lastmove/api/request.hpp"
#include "lastmove/families/quotient.hpp"
#include "lastmove/support/words.hpp"
#include "lastmove/theory/partizan/operations.hpp"

namespace lastmove {
namespace {

struct Case {
  Command command;
  std::string_view position;
  Convention convention = Convention::normal;
};

// One case or more for each solver, and for each width of bit board.
constexpr std::array cases{
    Case{Command::value, "cram(5,8)"},
    Case{Command::value, "cram(3,15)"},
    Case{Command::value, R"(cram("#......|...#...|.......|.....#.|.#.....|......#"))"},
    Case{Command::value, R"(cram("...#####|....####|.....###|#.....##|##.....#|###.....|####....|#####..#"))"},
    Case{Command::solve, "cram(5,7)", Convention::misere},
    Case{Command::value, "chomp(12,13)"},
    Case{Command::solve, "chomp(13,14)"},
    Case{Command::solve, "cram(4,5) + chomp(3,4) + nim(2,3)", Convention::misere},
    Case{Command::value, "impartial(domineering(5,7))"},
    Case{Command::value, "moore(40,41,42, k=2)"},
    Case{Command::solve, "clobber(3,7)"},
    Case{Command::solve, "clobber(4,4)", Convention::misere},
    Case{Command::value, "clobber(3,4)"},
    Case{Command::value, "domineering(5,5)"},
    Case{Command::solve, "domineering(7,7)"},
    Case{Command::solve, "hex(7)"},
    Case{Command::solve, "hex(4,5)", Convention::misere},
    Case{Command::solve, "atropos(7)", Convention::misere},
};

std::pair<std::string, std::optional<Stop>> answer(const Case& asked, Budget& budget) {
  const Question question = Request{.position = std::string(asked.position), .play = asked.convention}.question(budget);
  if (asked.command == Command::value) {
    const Valuation valuation = value(question, budget);
    return {valuation.properties ? valuation.properties->value : nimber_text(valuation.value.value_or(0)),
            valuation.stop};
  }
  const Solution solution = solve(question, budget);
  return {std::string(1, static_cast<char>(solution.outcome.value_or(Outcome::draw))), solution.stop};
}

/// How many ordered pairs of the values have the first at most the second.
std::uint64_t count_ordered_pairs(Forms& forms, const FormList& values) {
  std::uint64_t count = 0;
  for (const Form a : values) {
    for (const Form b : values) count += forms.is_at_most(a, b) ? 1U : 0U;
  }
  return count;
}

std::uint64_t count_distinct_sums(Forms& forms, const FormList& values) {
  std::vector<bool> seen;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const auto sum = static_cast<std::size_t>(forms.sum(values[i], values[j]));
      seen.resize(forms.size());
      seen[sum] = true;
    }
  }
  return static_cast<std::uint64_t>(std::count(seen.begin(), seen.end(), true));
}

}  // namespace

std::string BenchRow::text() const {
  return fmt::format("{:>12} nodes {:7.3f} s  {:<10}{}\n", with_commas(nodes), seconds, answer, question);
}

BenchResult run_bench(const Limits& limits, const Watcher& watcher,
                      const std::function<void(const BenchRow&)>& finished) {
  Budget budget(limits, watcher);
  BenchResult result;
  const auto add_row = [&](const std::string& question, const std::string& text) {
    result.rows.push_back(
        {question, text, budget.progress.nodes() - result.total.nodes, budget.clock.seconds() - result.total.seconds});
    result.total.nodes += result.rows.back().nodes;
    result.total.seconds += result.rows.back().seconds;
    finished(result.rows.back());
  };
  for (const Case& asked : cases) {
    const auto [text, stop] = answer(asked, budget);
    result.stop = stop;
    if (stop) return result;
    add_row(fmt::format("{} {}{}", asked.command == Command::value ? "value" : "solve", asked.position,
                        asked.convention == Convention::misere ? " --misere" : ""),
            text);
  }
  result.stop = within_budget([&] {
    Forms forms(budget);
    const FormList born = born_by(forms, 3);
    add_row("values born by day 3", std::to_string(born.size()));
    add_row("pairs of them in order", std::to_string(count_ordered_pairs(forms, born)));
    add_row("distinct sums of two", std::to_string(count_distinct_sums(forms, born)));
    const auto member = [&](std::uint64_t n) { return read_position(fmt::format("dawson_kayles({})", n), budget); };
    const QuotientAnswer answer = quotient({"", member, Convention::misere, 0, 30}, budget);
    if (answer.stop) throw Stopped(*answer.stop);
    add_row("quotient dawson_kayles(n) --to 30", std::to_string(answer.order));
  });
  return result;
}

}  // namespace lastmove
