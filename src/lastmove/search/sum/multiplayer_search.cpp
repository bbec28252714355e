#include "lastmove/search/sum/multiplayer_search.hpp"

#include <tsl/robin_set.h>

#include "lastmove/search/depth_first.hpp"
#include "lastmove/support/error.hpp"
#include "lastmove/theory/li_nim.hpp"

namespace lastmove {

/// The tally is the best rank so far.
struct MultiplayerSearch::Problem {
  using Node = Key;
  using Value = int;
  using Tally = int;

  MultiplayerSearch& search;
  tsl::robin_set<Key, OwnHash> on_path = {};

  std::optional<int> known(const Key& sum) const {
    const ValueSet stored = search.table_.find(sum, sum.hash());
    return stored.exact() ? static_cast<int>(stored.least()) : search.known_rank(sum);
  }

  void expand(const Key& sum, int& best, FunctionRef<bool(Key)> visit) {
    if (!on_path.insert(sum).second) throw input_error("play can go on for ever here, so the players have no ranks");
    best = search.players_ - 1;
    search.rules_.options(sum, visit);
  }

  bool add(int& best, const Key& /*option*/, int rank) const {
    best = std::min(best, search.rank_before(rank));
    return best == 0;
  }

  int finish(const Key& sum, int best, std::uint64_t nodes) {
    search.table_.store(sum, sum.hash(), ValueSet::exactly(static_cast<Nimber>(best)), nodes);
    on_path.erase(sum);
    return best;
  }

  static void order(std::span<Key> /*options*/) {}
  static std::size_t bytes(const Key& sum) { return sum.allocated() + sizeof(Key); }
};

std::optional<int> MultiplayerSearch::known_rank(const Key& sum) const {
  if (misere_) return sum.size() == 0 ? std::optional(0) : std::nullopt;
  const auto heaps = SumRules::nim_heaps(sum);
  return heaps && BinaryColumns(*heaps, players_).balanced() ? std::optional(players_ - 1) : std::nullopt;
}

int MultiplayerSearch::rank(const Game& position) {
  Problem problem{*this};
  return depth_first(problem, rules_.key_of(position, either_player), budget_);
}

}  // namespace lastmove
