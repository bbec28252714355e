#include "lastmove/calculator/queries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/analysis/analysis.hpp"
#include "lastmove/families/sequence.hpp"
#include "lastmove/games/reading/value_store.hpp"
#include "lastmove/search/retrograde/loopy.hpp"
#include "lastmove/search/sum/misere_forms.hpp"
#include "lastmove/support/words.hpp"
#include "lastmove/theory/misere/parts.hpp"
#include "lastmove/theory/partizan/atomic_weights.hpp"
#include "lastmove/theory/partizan/printing.hpp"
#include "lastmove/theory/partizan/products.hpp"
#include "lastmove/theory/partizan/thermograph.hpp"

namespace lastmove {
namespace {

class QueryAnswerer {
 public:
  QueryAnswerer(const ValueQuery& query, const Question& question, Budget& budget)
      : query_(query), question_(question), store_(budget) {}

  std::string answer() {
    const std::string& name = query_.name;
    const Player side = name.find("right") == std::string::npos ? Player::left : Player::right;
    if (!is_letter(name[0])) return truth(comparison());
    if (name.starts_with("is_")) return truth(has_property());
    if (name.ends_with("options")) return options(side, name.starts_with("sensible"));
    if (name.ends_with("incentives"))
      return list_of(incentives(forms(), form(), name == "incentives" ? std::nullopt : std::optional(side)));
    if (name == "outcome_class") return outcome_class();
    if (name == "thermograph") return thermograph();
    if (name == "uptimal_expansion") return expansion();
    if (name == "misere_canonical" || name == "partitions") return misere_form();
    return name == "genus" || name.starts_with("misere") ? under_misere() : nim_values();
  }

 private:
  static std::string truth(bool holds) { return holds ? "true" : "false"; }

  template <class Own>
  static Own finished(Own answer) {
    if (answer.stop) throw Stopped(*answer.stop);
    return answer;
  }

  Forms& forms() { return store_.forms(); }
  Form form() { return store_.form(question_.position); }

  bool comparison() {
    const std::string_view relation = finished(compare(question_, query_.arguments[1], store_.budget)).relation.value();
    const std::string& sign = query_.name;
    if (sign == "!=") return relation != "=";
    if (sign == "<>") return relation == "||";
    return sign.find(relation[0]) != std::string::npos;
  }

  bool has_property() {
    const std::string_view property = std::string_view(query_.name).substr(3);
    const LoopyValue value = store_.value(question_.position);
    if (property == "stopper") return value.as_stopper().has_value();
    if (property == "number") return value.as_short() && forms().is_number(form());
    if (property == "all_small") return AtomicWeights(forms()).of(form()).has_value();
    if (property == "infinitesimal")
      return forms().stop(form(), Player::left) == Form::zero && forms().stop(form(), Player::right) == Form::zero;
    const Integer number = store_.integer(question_.position);
    return number > 0 && lsb(number) == msb(number);
  }

  std::string list_of(const FormList& list) {
    std::vector<std::string> texts;
    for (const Form own : in_written_order(forms(), list)) texts.push_back(text_of(forms(), own));
    return fmt::format("[{}]", fmt::join(texts, ", "));
  }

  /// For each option of the canonical form, a sensible one is the first that is as good.
  std::string options(Player player, bool only_sensible) {
    const Game& position = question_.position;
    FormList wanted = only_sensible ? options_in_order(forms(), form(), player) : FormList();
    std::vector<std::string> texts;
    for (const Game::Move& move : position.move_list(player)) {
      store_.budget.check();
      const Game option = position.after(move);
      if (!only_sensible ||
          std::erase_if(wanted, [&](Form own) { return forms().favours(player, store_.form(option), own); }) > 0)
        texts.push_back(option.text());
    }
    return fmt::format("[{}]", fmt::join(texts, ", "));
  }

  std::string outcome_class() {
    return {static_cast<char>(
        finished(solve({.position = question_.position, .convention = question_.convention, .winner_only = true},
                       store_.budget))
            .outcome.value())};
  }

  std::string thermograph() {
    Thermographs thermographs(forms());
    const Thermograph& graph = thermographs.of(form());
    std::string text;
    for (const Player player : both_players) {
      std::vector<std::string> corners;
      for (const Wall::Segment& segment : graph.walls[index_of(player)].segments)
        corners.push_back(fmt::format("{} at t = {}", segment.value.text(), segment.from.text()));
      text += fmt::format("{}'s wall: {}\n", player == Player::left ? "Left" : "Right", fmt::join(corners, ", "));
    }
    return text + fmt::format("The mast is at {}. For a picture, use draw --thermograph.", graph.mean.text());
  }

  std::string expansion() {
    const std::optional<Uptimal> found = uptimal_of(forms(), form());
    if (!found) throw input_error("this game is no uptimal: a number, a nimber and a sum of powers of up");
    const NumberUpStar rest{found->number, 0, found->star};
    if (found->digits.empty()) return rest.text();
    return fmt::format("{}uptimal({})", rest == NumberUpStar() ? "" : rest.text() + " + ",
                       fmt::join(found->digits, ","));
  }

  std::string under_misere() {
    const Valuation valuation = finished(value({question_.position, Convention::misere}, store_.budget));
    if (query_.name == "misere_nim_value") return to_decimal(valuation.value.value());
    if (!valuation.misere.genus) throw limit_error("this game is too large for its genus");
    return *valuation.misere.genus;
  }

  std::string misere_form() {
    const Traits traits = question_.position.traits();
    if (!traits.impartial || !traits.stands_alone.empty() || is_loopy(question_.position, store_.budget))
      throw input_error("only an impartial game that ends, and that can stand in a sum, has a misère form");
    const auto store = MisereForms::of(store_.budget);
    misere::Effort effort(store_.budget);
    const auto written = [&](misere::Form part) {
      constexpr std::size_t longest = 100'000;
      if (std::optional<std::string> text = store->forms.text(part, longest)) return *text;
      throw limit_error(fmt::format("this misère form is longer than {} characters", with_commas(longest)));
    };
    const misere::Form whole = store->form_of(question_.position, effort);
    if (query_.name != "partitions") return written(whole);
    std::vector<std::string> sums;
    for (const std::vector<misere::Form>& parts : misere::partitions_of(store->forms, whole, effort)) {
      std::vector<std::string> texts;
      std::transform(parts.begin(), parts.end(), std::back_inserter(texts), written);
      sums.push_back(parts.empty() ? "0" : fmt::to_string(fmt::join(texts, " + ")));
    }
    return fmt::format("[{}]", fmt::join(sums, ", "));
  }

  /// The arguments are the heaps from 0, and for a table then its period.
  std::string nim_values() {
    const bool is_table = query_.name == "periodic_table";
    const std::size_t count = query_.arguments.size() - (is_table ? 1 : 0);
    const Integer width = is_table ? store_.integer(query_.arguments.back()) : count;
    if (width < 1) throw input_error("a period must be at least 1");
    const auto member = [&](std::uint64_t n) {
      return query_.arguments[static_cast<std::size_t>(std::min<std::uint64_t>(n, count - 1))];
    };
    std::string text;
    const Sequence found = finished(
        sequence({"", member, Convention::normal, 0, count - 1, true}, store_.budget, [&](const SequenceEntry& entry) {
          text += entry.n == 0 ? "" : !is_table ? ", " : entry.n % width == 0 ? "\n" : " ";
          text += std::to_string(entry.nimber.value());
        }));
    if (query_.name != "check_periodicity") return is_table ? text : "[" + text + "]";
    if (!found.period || !found.period->proved) return "These heaps prove no period.";
    return fmt::format("The period is {}, from heap {} on.", found.period->period, found.period->preperiod);
  }

  const ValueQuery& query_;
  const Question& question_;
  ValueStore store_;
};

}  // namespace

std::string answer_to(const ValueQuery& query, const Question& question, Budget& budget) {
  return QueryAnswerer(query, question, budget).answer();
}

}  // namespace lastmove
