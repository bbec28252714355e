// The moves of whole sums, for the searches in which the parts' values do not give the sum's.
//
// Left is always the one to move: after each move the sum is negated. So a key needs no mover, and a position shares
// its entry with its negative. The same parts recur in a great many sums, so each one's options are kept.
#pragma once

#include "lastmove/search/part_rules.hpp"

namespace lastmove {

/// For one thread.
class SumRules {
 public:
  enum class Simplify : std::uint8_t {
    nothing,
    /// For an impartial game of two players: small parts become their misère canonical forms, and `* + *` is dropped.
    misere_forms,
  };

  SumRules(Budget& budget, Simplify simplify);

  Key key_of(const Game& position, Player mover);

  /// Returns false if the visitor did. The visitor must not ask for other options.
  bool options(const Key& sum, FunctionRef<bool(Key)> visit);

  int difficulty(const Key& sum);
  bool can_move(const Key& sum);

  /// By the end of play or a theorem: whether the mover wins.
  std::optional<bool> verdict(const Key& sum, Convention convention);

  /// Their sizes, if every part is a Nim heap.
  static std::optional<std::vector<Integer>> nim_heaps(const Key& sum);

 private:
  struct Entry {
    PartSize size;
    /// As they stand for the next mover.
    std::optional<std::vector<Key>> options = {};
    std::optional<Key> simplified = {};
  };

  Entry& entry(Part part);
  const std::vector<Key>& options_of(Part part);
  Key simplified(std::string_view sum);
  Key key_of(std::vector<Part>& parts);
  void charge(std::size_t bytes);

  Budget& budget_;
  Simplify simplify_;
  PartRules rules_;
  std::size_t share_;
  Lease lease_;
  std::size_t bytes_ = 0;
  tsl::robin_map<Key, std::unique_ptr<Entry>, OwnHash> entries_;
  std::vector<Part> parts_;
  std::vector<Part> others_;
  std::vector<Part> option_;
};

}  // namespace lastmove
