#include "lastmove/certificate/writer.hpp"

#include "lastmove/analysis/findings.hpp"
#include "lastmove/analysis/impartial/mirror.hpp"
#include "lastmove/certificate/proving/lemma_writer.hpp"
#include "lastmove/certificate/strategy/strategy_writer.hpp"
#include "lastmove/explain/explain.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/retrograde/loopy.hpp"

namespace lastmove::certificate {
namespace {

/// Reducing a part spoils its symmetry, so lemmas must search what the mirror strategy answers at sight.
bool is_large_and_mirrored(const Game& part, Budget& budget) {
  constexpr std::size_t most_moves_to_search = 100;
  return part.traits().impartial && part.move_count(either_player) > most_moves_to_search &&
         mirrors_itself(part, budget);
}

/// Lemmas write out each part and try all its moves. A strategy needs only the first position, and one move of the
/// winner's.
bool suits_a_strategy(const Theorem& theorem, Budget& budget) {
  constexpr std::size_t longest_part = 4096;
  const auto is_draw = [](Claim claim) { return claim.result == Result::draw; };
  if (std::any_of(theorem.claims.begin(), theorem.claims.end(), is_draw)) return false;
  const std::vector<Game> parts = theorem.position.parts();
  const bool heaps_add = theorem.convention == Convention::normal && !theorem.position.traits().may_repeat;
  return std::any_of(parts.begin(), parts.end(), [&](const Game& part) {
    if (heaps_add && part.as<Star>() != nullptr) return false;
    return part.text().size() > longest_part || part.move_count(Player::left) > most_moves ||
           part.move_count(Player::right) > most_moves || (heaps_add && is_large_and_mirrored(part, budget));
  });
}

void write_head(const Theorem& theorem, std::string_view version, std::string_view rules, AtomicFile& file) {
  write_line(file, signature, version);
  while (!rules.empty()) {
    const std::string_view line = rules.substr(0, rules.find('\n'));
    write_line(file, rules_word, line);
    rules.remove_prefix(std::min(line.size() + 1, rules.size()));
  }
  write_line(file, position_word, theorem.position.text());
  if (theorem.other) write_line(file, other_word, theorem.other->text());
  if (theorem.value) write_line(file, value_word, theorem.value->text());
  write_line(file, play_word, name_of(theorem.convention));
}

/// Holds the file from before the search, when it is better to learn that it cannot be written.
class Certifier {
 public:
  Certifier(const Question& question, Budget& budget)
      : question_(question), budget_(budget), file_(question.certificate.value()) {
    budget.tables.keep();
    // A search's table would take all the memory, and a proof cannot forget.
    budget.memory.set_reserve(budget.memory.for_caches() / 2);
  }

  void certify(Answer& answer, FunctionRef<Theorem()> theorem_of) {
    if (answer.stop) return;
    answer.is_answered = true;
    answer.certificate = {*question_.certificate};
    budget_.progress.set_task("writing the certificate");
    answer.stop = within_budget([&] { write(theorem_of(), *answer.certificate); });
  }

 private:
  void write(Theorem theorem, CertificateFile& written) {
    const bool is_outcome = !theorem.value && !theorem.other;
    written.is_strategy =
        question_.as_strategy || !question_.read || (is_outcome && suits_a_strategy(theorem, budget_));
    std::uint64_t size = 0;
    if (written.is_strategy) {
      for (const Claim claim : theorem.claims) {
        if (claim.result == Result::draw)
          throw input_error("the game is a draw, so there is no winning strategy to certify");
      }
      write_head(theorem, question_.rules.empty() ? strategy_version : strategy_version_with_rules, question_.rules,
                 file_);
      size = write_strategies(theorem, file_, budget_);
    } else {
      write_head(theorem, lemma_version, question_.rules, file_);
      for (const Claim claim : theorem.value ? std::vector<Claim>() : theorem.claims) write_line(file_, claim.line());
      // The checker starts from what it reads, which may be packed otherwise.
      for (Game* game : {&theorem.position, theorem.other ? &*theorem.other : nullptr}) {
        if (game != nullptr) *game = question_.read(game->text());
      }
      size = write_lemmas(theorem, question_.read, file_, budget_);
    }
    write_line(file_, last_line);
    file_.commit();
    written.size = size;
    written.bytes = file_.size();
  }

  const Question& question_;
  Budget& budget_;
  AtomicFile file_;
};

Result result_for(const Solution& solution, Player side) {
  if (solution.outcome != Outcome::draw) return wins_first(solution, side) ? Result::win : Result::loss;
  return solution.results[index_of(side)].value_or(Result::draw);
}

void refuse_strategy(const Question& question) {
  if (question.as_strategy) throw input_error("a strategy shows only who wins, so solve must write it");
  if (!question.read)
    throw input_error("a game in the rule file has a built-in name, so a proof could be misread; rename that game");
}

}  // namespace

Solution certified_solution(const Question& question, Budget& budget,
                            const std::function<void(const Solution&)>& winner_known) {
  if (!has_files || !question.certificate || question.players != 2)
    return explained_solution(question, budget, winner_known);
  Certifier certifier(question, budget);
  Solution solution = explained_solution(question, budget, winner_known);
  certifier.certify(solution, [&] {
    Theorem theorem{question.position, question.convention};
    for (const Player side : sides_of(question)) theorem.claims.push_back({side, result_for(solution, side)});
    return theorem;
  });
  return solution;
}

Valuation certified_value(const Question& question, Budget& budget) {
  if (!has_files || !question.certificate) return explained_value(question, budget);
  refuse_strategy(question);
  Certifier certifier(question, budget);
  Valuation valuation = explained_value(question, budget);
  certifier.certify(valuation, [&] {
    if (!valuation.value && !valuation.properties)
      throw input_error("a loopy value has no certificate; solve can certify who wins or draws");
    const Game value = question.read(valuation.value ? nimber_text(*valuation.value) : valuation.properties->value);
    return Theorem{question.position,
                   question.convention,
                   {},
                   value,
                   {{Player::left, Result::loss}, {Player::right, Result::loss}}};
  });
  return valuation;
}

Comparison certified_comparison(const Question& question, const Game& other, Budget& budget) {
  if (!has_files || !question.certificate) return explained_comparison(question, other, budget);
  refuse_strategy(question);
  if (question.convention == Convention::misere)
    throw input_error("only a comparison under normal play has a certificate");
  Certifier certifier(question, budget);
  Comparison comparison = explained_comparison(question, other, budget);
  certifier.certify(comparison, [&] {
    if (is_loopy(question.position, budget) || is_loopy(other, budget))
      throw input_error("a comparison of loopy games has no certificate; solve can certify who wins or draws");
    const auto result = [&](std::string_view ahead) {
      return comparison.relation == ahead || comparison.relation == "||" ? Result::win : Result::loss;
    };
    return Theorem{
        question.position, question.convention, other, {}, {{Player::left, result(">")}, {Player::right, result("<")}}};
  });
  return comparison;
}

}  // namespace lastmove::certificate
