// The pieces of one question, for a process that solves some of them while others solve the rest.
#pragma once

#include "lastmove/analysis/answers.hpp"
#include "lastmove/search/sum/form_search.hpp"

namespace lastmove {

/// Its tables last from one piece to the next. Every position must follow from the root by at least one move, or be an
/// impartial root with a Nim heap. Every member throws `Stopped`.
class Subproblems {
 public:
  struct Option {
    std::string move;
    std::string position;
    /// Options with one key have the same game tree.
    std::string key;
    /// As in `Prover::Candidate`.
    std::vector<std::uint64_t> proof_numbers;
  };

  Subproblems(Game root, Convention convention, Budget& budget);

  /// With a Nim heap beside the position, if it is impartial.
  bool is_lost(const Game& position, Player mover, Nimber heap);

  /// The most promising first. Unless `all` are asked for, only enough to hold a winning one if there is any. Here the
  /// position may also be the root.
  std::vector<Option> options(const Game& position, Player mover, Nimber heap, bool all);

  /// The canonical form, under normal play.
  std::string value(const Game& position);

 private:
  Prover* prover_for(Player player);

  Game root_;
  Convention convention_;
  Budget& budget_;
  std::array<std::optional<std::shared_ptr<Prover>>, 2> provers_;
  Forms forms_;
  FormSearch values_;
};

}  // namespace lastmove
