// The parts of type-erased positions, with their options cached: splitting and printing a position costs far more
// than searching it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "lastmove/rules/game.hpp"

namespace lastmove {

/// One thread's count of the memory in its atoms. It tells the budget in steps, which keeps threads off each other's
/// cache lines.
class Ledger {
 public:
  explicit Ledger(Budget& budget) : lease_(budget.memory) {}

  /// Counts memory for as long as it lives. It must not outlive the ledger.
  class Entry {
   public:
    Entry(Ledger& ledger, std::size_t bytes);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry() { ledger_.bytes_ -= bytes_; }

   private:
    Ledger& ledger_;
    std::size_t bytes_;
  };

  std::size_t bytes() const { return bytes_; }

 private:
  Lease lease_;
  std::size_t bytes_ = 0;
};

/// A position that does not split.
struct Atom {
  Game game;
  std::string key;
  int difficulty;
  /// How many moves each player has, up to a few thousand.
  std::array<int, 2> moves;
  Ledger::Entry memory;
  /// For a search that keeps values.
  mutable std::optional<Form> form = {};
};

using Atoms = std::vector<std::shared_ptr<const Atom>>;

/// One thread's atoms. The cache is dropped whenever it outgrows its share of the memory.
class AtomCache {
 public:
  struct Options {
    std::vector<Atoms> list;
    Ledger::Entry memory;
  };

  /// Parts are replaced by their misère canonical forms if `simplify` is set.
  explicit AtomCache(Budget& budget, bool simplify = false);

  /// The position's parts, in the order of their keys, without those that take no part in play.
  Atoms atoms_of(const Game& position);

  /// The player's distinct options. Throws `Stopped` if they are too many.
  std::shared_ptr<const Options> options_of(const Atom& atom, Player player);

  Ledger& ledger() { return ledger_; }

 private:
  Budget& budget_;
  bool simplify_;
  std::size_t share_;
  Ledger ledger_;
  std::size_t bytes_when_dropped_ = 0;
  tsl::robin_map<std::string, std::shared_ptr<const Atom>> atoms_;
  std::array<tsl::robin_map<std::string, std::shared_ptr<const Options>>, 2> options_;
};

}  // namespace lastmove
