#include "lastmove/search/generic_solver.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "lastmove/rules/compound/negative.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/nimber/search_solver.hpp"
#include "lastmove/search/sum/atoms.hpp"
#include "lastmove/search/sum/sum_table.hpp"
#include "lastmove/support/error.hpp"

namespace lastmove {
namespace {

ValueSet exactly(const Integer& value) {
  if (value > std::numeric_limits<Nimber>::max() / 4) throw Stopped(Stop::size);
  return ValueSet::exactly(value.convert_to<Nimber>());
}

/// Impartial games under normal play, where each atom has a nimber of its own.
class AtomSpace {
 public:
  using Part = std::shared_ptr<const Atom>;
  using Table = TextTable;
  static constexpr bool nimbers_add = true;

  explicit AtomSpace(Budget& budget) : budget_(budget), cache_(budget) {}

  void enter(const Game& position, auto& out) { write(cache_.atoms_of(position), out); }

  void options(const Part& atom, auto& out) {
    const auto options = cache_.options_of(*atom, either_player);
    for (const Atoms& option : options->list) {
      if (!write(option, out)) return;
    }
  }

  static std::string_view key(const Part& atom) { return atom->key; }
  static int difficulty(const Part& atom) { return atom->difficulty; }

  ValueSet known(const Part& atom) const {
    if (const auto nimber = atom->game.nimber(NormalPlay{}, budget_)) return exactly(nimber->value);
    const auto wins = atom->game.verdict(Convention::normal, either_player);
    return wins ? ValueSet::of_outcome(wins->value) : ValueSet();
  }

 private:
  static bool write(const Atoms& option, auto& out) {
    for (const Part& atom : option) out.add(atom);
    return out.end_option();
  }

  Budget& budget_;
  AtomCache cache_;
};

/// Whole sums, for misère play and partizan games, where the parts' values do not give the sum's. Only identities of
/// game trees are used on the parts, and in an impartial game canonical forms. With the player to move as a part of the
/// position, a partizan game is an impartial one, whose value is 0 exactly when that player loses.
class SumSpace {
  struct Turn {
    Atoms atoms;
    std::optional<Player> mover;  // none in an impartial game
    std::string key;
    Ledger::Entry memory;
  };

 public:
  using Part = std::shared_ptr<const Turn>;
  using Table = SumTable;
  static constexpr bool nimbers_add = false;

  SumSpace(Budget& budget, Convention convention, std::optional<Player> mover)
      : budget_(budget), cache_(budget, !mover), convention_(convention), first_mover_(mover) {}

  void enter(const Game& position, auto& out) { out.option(turn(cache_.atoms_of(position), first_mover_)); }

  void options(const Part& part, auto& out) {
    const Atoms& atoms = part->atoms;
    const std::optional<Player> next = part->mover ? std::optional(opponent(*part->mover)) : std::nullopt;
    for (auto atom = atoms.begin(); atom != atoms.end(); ++atom) {
      if (atom != atoms.begin() && (*atom)->key == atom[-1]->key) continue;
      budget_.check();
      Atoms others(atoms.begin(), atom);
      others.insert(others.end(), atom + 1, atoms.end());
      const auto options = cache_.options_of(**atom, part->mover.value_or(either_player));
      for (const Atoms& option : options->list) {
        Atoms sum;
        sum.reserve(others.size() + option.size());
        std::merge(others.begin(), others.end(), option.begin(), option.end(), std::back_inserter(sum),
                   [](const auto& a, const auto& b) { return a->key < b->key; });
        if (!out.option(turn(std::move(sum), next))) return;
      }
    }
  }

  static std::string_view key(const Part& part) { return part->key; }

  static int difficulty(const Part& part) {
    constexpr int ceiling = 1 << 24;
    int total = 0;
    for (const auto& atom : part->atoms) total = std::min(total + atom->difficulty, ceiling);
    return total;
  }

  ValueSet known(const Part& part) const {
    const Atoms& atoms = part->atoms;
    const Player mover = part->mover.value_or(either_player);
    const bool misere = convention_ == Convention::misere;
    if (atoms.size() == 1) {
      if (const auto finisher = atoms[0]->game.finisher()) return ValueSet::of_outcome((*finisher == mover) != misere);
    }
    if (misere && std::all_of(atoms.begin(), atoms.end(), [](const auto& atom) { return size_of(*atom) != nullptr; })) {
      std::vector<Integer> heaps;
      for (const auto& atom : atoms) heaps.push_back(*size_of(*atom));
      return exactly(misere_nim_value(heaps));
    }
    if (misere && part->mover && std::none_of(atoms.begin(), atoms.end(), [&](const auto& atom) {
          return atom->game.move_count(mover, 1) > 0;
        })) {
      return ValueSet::of_outcome(true);
    }
    const auto wins = atoms.size() == 1 ? atoms[0]->game.verdict(convention_, mover) : std::nullopt;
    return wins ? ValueSet::of_outcome(wins->value) : ValueSet();
  }

 private:
  static const Integer* size_of(const Atom& atom) {
    const Star* star = atom.game.as<Star>();
    return star != nullptr ? &star->size : nullptr;
  }

  Part turn(Atoms atoms, std::optional<Player> mover) {
    if (!mover) cancel_single_counters(atoms);
    std::string key(mover ? name_of(*mover) : "");
    for (const auto& atom : atoms) key.append("+").append(atom->key);
    const std::size_t bytes = 2 * sizeof(Turn) + key.capacity() + atoms.capacity() * sizeof(atoms[0]);
    return Part(new Turn{std::move(atoms), mover, std::move(key), {cache_.ledger(), bytes}});
  }

  /// `* + *` changes the outcome of no impartial game, even under misère play (Conway): the winner answers a move in
  /// one by taking the other, and starts on them only when nothing else is left.
  static void cancel_single_counters(Atoms& atoms) {
    const auto is_single = [](const auto& atom) { return size_of(*atom) != nullptr && *size_of(*atom) == 1; };
    const auto first = std::find_if(atoms.begin(), atoms.end(), is_single);
    const auto count = std::find_if_not(first, atoms.end(), is_single) - first;
    atoms.erase(first, first + count / 2 * 2);
  }

  Budget& budget_;
  AtomCache cache_;
  Convention convention_;
  std::optional<Player> first_mover_;
};

template <class AnySolver>
std::shared_ptr<Prover> prover_in(std::unique_ptr<AnySolver> solver) {
  Prover* prover = solver ? solver->prover() : nullptr;
  return prover != nullptr ? std::shared_ptr<Prover>(std::shared_ptr(std::move(solver)), prover) : nullptr;
}

}  // namespace

void refuse_if_unsearchable(const Game& position) {
  if (const std::string_view reason = position.traits().unsearchable; !reason.empty())
    throw limit_error(std::string(reason));
}

std::unique_ptr<Solver> generic_solver(const Game& position, Convention convention, Budget& budget) {
  refuse_if_unsearchable(position);
  if (convention == Convention::normal) {
    return std::make_unique<SearchSolver<AtomSpace>>(position, "nimber search", "atoms", budget,
                                                     [&budget] { return AtomSpace(budget); });
  }
  return std::make_unique<SearchSolver<SumSpace>>(position, "misère search", "sums", budget,
                                                  [&budget] { return SumSpace(budget, Convention::misere, {}); });
}

std::unique_ptr<Solver> solver_for(const Game& position, Convention convention, Budget& budget) {
  std::unique_ptr<Solver> tuned = position.tuned_solver(convention, budget);
  return tuned ? std::move(tuned) : generic_solver(position, convention, budget);
}

std::unique_ptr<SideSolver> generic_side_solver(const Game& position, Player mover, Convention convention,
                                                Budget& budget) {
  refuse_if_unsearchable(position);
  return std::make_unique<TurnSolver<SumSpace>>(position, table_name("turns", convention), budget,
                                                [=, &budget] { return SumSpace(budget, convention, opponent(mover)); });
}

std::shared_ptr<Prover> tuned_prover(const Game& position, Player mover, Convention convention, Budget& budget) {
  // A negative borrows the solver of its game, which would not know the positions that follow from it.
  if (position.as<Negative>() != nullptr) return nullptr;
  return position.traits().impartial ? prover_in(position.tuned_solver(convention, budget))
                                     : prover_in(position.side_solver(convention, mover, budget));
}

std::shared_ptr<Prover> generic_prover(const Game& position, Player mover, Convention convention, Budget& budget) {
  return position.traits().impartial ? prover_in(generic_solver(position, convention, budget))
                                     : prover_in(generic_side_solver(position, mover, convention, budget));
}

}  // namespace lastmove
