#include "lastmove/search/sum/multiplayer_search.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "lastmove/rules/compound/star.hpp"
#include "lastmove/support/error.hpp"
#include "lastmove/theory/li_nim.hpp"

namespace lastmove {
namespace {

std::string key_of(const Atoms& atoms) {
  std::string key;
  for (const auto& atom : atoms) key.append("+").append(atom->key);
  return key;
}

}  // namespace

struct MultiplayerSearch::Frame {
  std::string key;
  std::uint64_t nodes_before;
  int best;
  /// The options whose rank was not known at first.
  std::vector<Atoms> open;
};

std::optional<int> MultiplayerSearch::known_rank(const Atoms& atoms) const {
  if (misere_) return atoms.empty() ? std::optional(0) : std::nullopt;
  std::vector<Integer> heaps;
  for (const auto& atom : atoms) {
    const Star* star = atom->game.as<Star>();
    if (star == nullptr) return {};
    heaps.push_back(star->size);
  }
  return BinaryColumns(heaps, players_).balanced() ? std::optional(players_ - 1) : std::nullopt;
}

std::optional<int> MultiplayerSearch::looked_up(const Atoms& atoms) const {
  const std::string key = key_of(atoms);
  const ValueSet stored = table_.find(key, TextTable::hash(key));
  return stored.exact() ? static_cast<int>(stored.least()) : known_rank(atoms);
}

MultiplayerSearch::Frame MultiplayerSearch::expand(const Atoms& atoms) {
  Frame frame{key_of(atoms), budget_.progress.nodes(), players_ - 1, {}};
  budget_.spend(1);
  for (auto atom = atoms.begin(); atom != atoms.end() && frame.best > 0; ++atom) {
    if (atom != atoms.begin() && (*atom)->key == atom[-1]->key) continue;
    const auto options = cache_.options_of(**atom, either_player);
    for (Atoms sum : options->list) {
      sum.insert(sum.end(), atoms.begin(), atom);
      sum.insert(sum.end(), atom + 1, atoms.end());
      std::sort(sum.begin(), sum.end(), [](const auto& a, const auto& b) { return a->key < b->key; });
      if (const auto rank = looked_up(sum)) {
        frame.best = std::min(frame.best, rank_before(*rank));
      } else {
        frame.open.push_back(std::move(sum));
      }
    }
    budget_.check();
  }
  return frame;
}

int MultiplayerSearch::rank(const Game& position) {
  const Atoms root = cache_.atoms_of(position);
  if (const auto rank = looked_up(root)) return *rank;

  std::vector<Frame> path;
  std::deque<Ledger::Entry> memory;
  std::set<std::string> on_path;
  const auto enter = [&](const Atoms& atoms) {
    const Frame& frame = path.emplace_back(expand(atoms));
    if (!on_path.insert(frame.key).second)
      throw input_error("play can go on for ever here, so the players have no ranks");
    const std::size_t for_each_option = 2 * sizeof(Atoms) + 2 * (atoms.size() + 2) * sizeof(atoms[0]);
    memory.emplace_back(cache_.ledger(),
                        4 * sizeof(Frame) + 2 * frame.key.size() + frame.open.size() * for_each_option);
  };

  for (enter(root);;) {
    Frame& frame = path.back();
    if (frame.best > 0 && !frame.open.empty()) {
      const Atoms option = std::move(frame.open.back());
      frame.open.pop_back();
      if (const auto rank = looked_up(option)) {
        frame.best = std::min(frame.best, rank_before(*rank));
      } else {
        enter(option);
      }
      continue;
    }
    const int rank = frame.best;
    table_.store(frame.key, TextTable::hash(frame.key), ValueSet::exactly(static_cast<Nimber>(rank)),
                 budget_.progress.nodes() - frame.nodes_before);
    on_path.erase(frame.key);
    path.pop_back();
    memory.pop_back();
    if (path.empty()) return rank;
    path.back().best = std::min(path.back().best, rank_before(rank));
  }
}

}  // namespace lastmove
