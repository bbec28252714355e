#include "lastmove/analysis/impartial/normal_play.hpp"

#include <algorithm>

#include "lastmove/analysis/impartial/reduced_sum.hpp"
#include "lastmove/rules/compound/sum.hpp"
#include "lastmove/search/generic_solver.hpp"

namespace lastmove {
namespace {

/// The nimbers of open parts. Each is searched once, with all the memory to itself.
class Nimbers {
 public:
  Nimbers(std::vector<PartValue>& parts, Budget& budget) : parts_(parts), budget_(budget) {}

  bool knows(const ReducedSum& reduced) const {
    return std::all_of(reduced.open.begin(), reduced.open.end(),
                       [&](const auto& part) { return known_.contains(part.first); });
  }

  Integer of(const ReducedSum& reduced) {
    // Small parts first, so that a budget that runs out has proved the most.
    std::multimap<std::size_t, std::string> by_size;
    for (const auto& [text, part] : reduced.open) by_size.emplace(part.move_count(either_player), text);
    Integer total = reduced.nimber;
    for (const auto& [size, text] : by_size) {
      if (!known_.contains(text)) {
        const Game& part = reduced.open.at(text);
        known_.emplace(text, search(part, *solver_for(part, Convention::normal, budget_)));
      }
      total ^= known_.at(text);
    }
    return total;
  }

  Nimber search(const Game& game, Solver& solver) {
    const Nimber nimber = value_with_bounds(game, solver, parts_, budget_);
    method_ = solver.method();
    return nimber;
  }

  /// Of the latest search.
  std::string_view method() const { return method_; }

 private:
  std::vector<PartValue>& parts_;
  Budget& budget_;
  std::map<std::string, Integer> known_;
  std::string_view method_;
};

/// A move in one summand wins when it gives that summand the nimber of all the others.
class NormalAnalysis {
 public:
  NormalAnalysis(const Game& position, Findings& findings, Budget& budget)
      : position_(position), findings_(findings), budget_(budget), nimbers_(findings.parts(), budget) {
    for (const Game& summand : summands_of(position)) {
      terms_.push_back({terms_.size(), summand, ReducedSum::of(summand, budget)});
      whole_ += terms_.back().reduced;
    }
  }

  void run() {
    if (whole_.open.empty()) findings_.decide(whole_.nimber != 0, whole_.method());
    if (whole_.open.size() == 1 && whole_.nimber == 0) {
      const auto verdict = whole_.open.begin()->second.verdict(Convention::normal, either_player);
      if (verdict) findings_.decide(verdict->value, verdict->theorem);
    }
    for (Term& term : terms_) {
      if (!findings_.enough()) try_theorems(term);
    }
    if (findings_.enough()) return;

    const std::optional<Integer> total = whole_.open.empty() ? whole_.nimber : search_hardest();
    if (!total) return;
    // A summand whose twin cancelled it is searched only if no other has a move.
    std::stable_partition(terms_.begin(), terms_.end(),
                          [&](const Term& term) { return term.nimber || nimbers_.knows(term.reduced); });
    for (Term& term : terms_) {
      if (term.finished || findings_.enough()) continue;
      if (!term.nimber && !nimbers_.knows(term.reduced)) solver_.reset();
      const Integer own = term.nimber ? *term.nimber : nimbers_.of(term.reduced);
      // Every lower nimber is sure to be an option's, and a higher one only may be.
      if (findings_.wants_all_moves() || (own ^ *total) < own) find_moves(term, own ^ *total);
    }
  }

 private:
  struct Term {
    std::size_t index;
    Game game;
    ReducedSum reduced;
    std::optional<Integer> nimber = {};
    bool finished = false;  // every move has been judged
  };

  /// Looks for a move after which theorems alone prove a loss.
  void try_theorems(Term& term) {
    // Adding the reduced sums copies the whole's open parts, and one move cannot cancel so many.
    constexpr std::size_t most_cancelled = 256;
    if (whole_.open.size() > most_cancelled) return;
    // Enough to find the usual winning moves of a position too large to search, and few enough to refuse it soon.
    constexpr std::size_t most_tried = 20'000;
    ReducedSum others = whole_ + term.reduced;
    others.theorems = whole_.theorems;
    if (term.game.knows_moves_to(NormalPlay{}, budget_)) {
      if (others.open.empty()) accept_moves_to(others.nimber, term, whole_.method());
      return;
    }

    if (!term.game.traits().unsearchable.empty()) return;
    std::size_t index = 0;
    term.game.moves(either_player, [&](const Game::Move& move) {
      const Game option = term.game.after(move);
      const auto verdict = others.cancels({}) ? option.verdict(Convention::normal, either_player) : std::nullopt;
      if (verdict && !verdict->value) {
        judge(term, index, move, true, verdict->theorem);
      } else if (const ReducedSum reduced = ReducedSum::of(option, budget_); reduced.cancels(others)) {
        judge(term, index, move, true, (terms_.size() == 1 ? reduced : reduced + others).method());
      }
      return !findings_.has_move() && ++index < most_tried;
    });
  }

  /// Decides the winner while learning as little as it can of the hardest summand. Returns the nimber of the whole
  /// if the other summands' moves are still wanted.
  std::optional<Integer> search_hardest() {
    // Above this, a summand's own nimber is likely to be lower, and cheaper to find than to rule out every option.
    constexpr int largest_likely_nimber = 7;

    Term& term = hardest();
    const Integer others = nimbers_.of(whole_ + term.reduced);
    const std::size_t move_count = term.game.move_count(either_player);
    if (move_count <= most_moves && others > move_count) findings_.decide(true, "counting moves");
    if (others <= largest_likely_nimber) {
      find_moves(term, others);
      if (others == 0) findings_.decide(false, solver_of(term).method());
      if (findings_.enough() || terms_.size() == 1) return {};
    }
    term.nimber = nimbers_.search(term.game, solver_of(term));
    findings_.decide(*term.nimber != others, nimbers_.method());
    return *term.nimber ^ others;
  }

  Term& hardest() {
    const auto size = [&](const Term& term) {
      const auto& open = term.reduced.open;
      const bool matters =
          std::any_of(open.begin(), open.end(), [&](const auto& part) { return whole_.open.contains(part.first); });
      return matters ? term.game.move_count(either_player) : 0;
    };
    return *std::max_element(terms_.begin(), terms_.end(),
                             [&](const Term& a, const Term& b) { return size(a) < size(b); });
  }

  void find_moves(Term& term, const Integer& target) {
    if (term.game.knows_moves_to(NormalPlay{}, budget_)) return accept_moves_to(target, term, term.reduced.method());
    Solver& solver = solver_of(term);

    // No nimber exceeds the number of moves, which rules out most options when the target is high.
    const std::size_t needed = target > most_moves ? most_moves + 1 : target.convert_to<std::size_t>();
    std::vector<Game::Move> moves;
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; const Game::Move& move : term.game.move_list(either_player)) {
      budget_.check();
      if (needed == 0 || term.game.after(move).move_count(either_player, needed) == needed) {
        moves.push_back(move);
        indices.push_back(index);
      }
      ++index;
    }
    if (target > most_moves && !moves.empty()) throw Stopped(Stop::size);

    if (!moves.empty()) {
      solver.classify_moves(moves, static_cast<Nimber>(needed), [&](std::size_t i, bool wins) {
        return judge(term, indices[i], moves[i], wins, solver.method());
      });
    }
    term.finished = true;
  }

  void accept_moves_to(const Integer& nimber, Term& term, std::string_view method) {
    std::size_t count = 0;
    term.game.moves_to(NormalPlay{}, nimber, budget_, [&](const Game::Move& move) {
      if (count == most_moves) throw Stopped(Stop::size);
      return judge(term, count++, move, true, method);
    });
    term.finished = true;
  }

  bool judge(const Term& term, std::size_t index, const Game::Move& move, bool wins, std::string_view method) {
    return findings_.judge({term.index, index}, move_in(position_, term.index, move), wins, method);
  }

  /// Only the latest summand's solver is kept, so that it has the memory to itself.
  Solver& solver_of(const Term& term) {
    if (!solver_ || solver_index_ != term.index) {
      solver_.reset();
      solver_ = solver_for(term.game, Convention::normal, budget_);
      solver_index_ = term.index;
    }
    return *solver_;
  }

  const Game& position_;
  Findings& findings_;
  Budget& budget_;
  Nimbers nimbers_;
  std::vector<Term> terms_;
  ReducedSum whole_;
  std::unique_ptr<Solver> solver_;
  std::size_t solver_index_ = 0;
};

}  // namespace

Found nimber_of(const Game& position, std::vector<PartValue>& parts, Budget& budget) {
  const ReducedSum reduced = ReducedSum::of(position, budget);
  Nimbers nimbers(parts, budget);
  const Integer nimber = nimbers.of(reduced);
  return {nimber, reduced.open.empty() ? reduced.method() : std::string(nimbers.method())};
}

void solve_normal(const Game& position, Findings& findings, Budget& budget) {
  NormalAnalysis(position, findings, budget).run();
}

}  // namespace lastmove
