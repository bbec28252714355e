#include "lastmove/search/sum/atoms.hpp"

#include <algorithm>
#include <set>

#include "lastmove/search/sum/misere_forms.hpp"

namespace lastmove {
namespace {

// An erased position cannot tell its size, so it is reckoned from its text: the position, two copies of the key, and
// the cache's buckets.
std::size_t bytes_of_atom(const std::string& key) { return 600 + 5 * key.size(); }

}  // namespace

Ledger::Entry::Entry(Ledger& ledger, std::size_t bytes) : ledger_(ledger), bytes_(bytes) {
  constexpr std::size_t step = 1U << 14U;
  const std::size_t total = ledger.bytes_ + bytes;
  if (total > ledger.lease_.bytes() || total + 2 * step < ledger.lease_.bytes()) ledger.lease_.resize(total + step);
  ledger.bytes_ = total;
}

AtomCache::AtomCache(Budget& budget, bool simplify)
    : budget_(budget),
      simplify_(simplify),
      share_(std::min(64 * megabyte, budget.memory.for_caches() / 32 / static_cast<std::size_t>(budget.threads))),
      ledger_(budget) {}

Atoms AtomCache::atoms_of(const Game& position) {
  if (ledger_.bytes() > bytes_when_dropped_ + share_) {
    atoms_ = {};
    options_ = {};
    bytes_when_dropped_ = ledger_.bytes();
  }
  bytes_when_dropped_ = std::min(bytes_when_dropped_, ledger_.bytes());

  Atoms atoms;
  for (const Game& part : simplify_ ? simplified_parts(position, budget_) : position.parts()) {
    const std::string key = part.text();
    std::shared_ptr<const Atom>& atom = atoms_[key];
    if (!atom) {
      constexpr std::size_t most_counted = 4096;
      constexpr int difficulty_of_a_move = 8;
      const std::array moves{static_cast<int>(part.move_count(Player::left, most_counted)),
                             static_cast<int>(part.move_count(Player::right, most_counted))};
      atom.reset(
          new Atom{part, key, difficulty_of_a_move * (moves[0] + moves[1]), moves, {ledger_, bytes_of_atom(key)}});
    }
    if (atom->difficulty > 0 || part.finisher()) atoms.push_back(atom);
  }
  std::sort(atoms.begin(), atoms.end(), [](const auto& a, const auto& b) { return a->key < b->key; });
  return atoms;
}

std::shared_ptr<const AtomCache::Options> AtomCache::options_of(const Atom& atom, Player player) {
  const auto side = static_cast<std::size_t>(player);
  if (const auto found = options_[side].find(atom.key); found != options_[side].end()) return found->second;

  std::vector<Atoms> list;
  std::set<Atoms> seen;
  std::size_t bytes = bytes_of_atom(atom.key);
  for (const Game::Move& move : atom.game.move_list(player)) {
    budget_.check();
    Atoms option = atoms_of(atom.game.after(move));
    if (!seen.insert(option).second) continue;
    bytes += 3 * sizeof(Atoms) + 2 * option.size() * sizeof(option[0]);
    list.push_back(std::move(option));
  }
  std::shared_ptr<const Options> options(new Options{std::move(list), {ledger_, bytes}});
  options_[side].emplace(atom.key, options);
  return options;
}

}  // namespace lastmove
