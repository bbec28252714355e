#include "lastmove/rules/compound/literals.hpp"

#include <algorithm>
#include <set>

#include "lastmove/rules/compound/negative.hpp"
#include "lastmove/theory/partizan/printing.hpp"

namespace lastmove {

bool Canonical::moves(Player player, FunctionRef<bool(const Move&)> visit) const {
  std::unique_lock lock(store->mutex);
  const std::span<const Form> options = store->forms.options(value, player);
  lock.unlock();
  return std::all_of(options.begin(), options.end(), visit);
}

std::string Canonical::text() const {
  const std::lock_guard lock(store->mutex);
  return text_of(store->forms, value);
}

Canonical Canonical::negative() const {
  const std::lock_guard lock(store->mutex);
  return {store, store->forms.negative(value)};
}

std::optional<Proved<Form>> Canonical::form(NormalPlay /*play*/, Forms& forms, Budget& /*budget*/) const {
  const std::lock_guard lock(store->mutex);
  return {{forms.imported(store->forms, value), canonical_forms}};
}

Braces::Braces(const std::array<std::vector<Game>, 2>& given) {
  for (const Player player : both_players) {
    std::set<std::string> seen;
    for (const Game& option : given[index_of(player)]) {
      const auto [text, is_new] = seen.insert(option.text());
      if (!is_new) continue;
      text_.append(seen.size() > 1 ? "," : "").append(*text);
      options_[index_of(player)].push_back(option);
      small_ = small_ && option.is_small();
    }
    text_ += player == Player::left ? '|' : '}';
  }
}

Braces Braces::plus_or_minus(const std::vector<Game>& left) {
  std::vector<Game> right(left);
  for (Game& option : right) option = negative_of(option);
  Braces game({left, right});
  std::string list;
  for (const Game& option : game.options_[0]) list.append(list.empty() ? "" : ",").append(option.text());
  const bool is_number = !list.empty() && list.find_first_not_of("0123456789/") == std::string::npos;
  game.text_ = is_number ? "+-" + list : "+-{" + list + "}";
  return game;
}

Braces Braces::impartial(const std::vector<Game>& options) {
  Braces game({options, {}});
  game.options_[1] = game.options_[0];
  game.text_.erase(game.text_.size() - 2, 1);
  game.impartial_ = true;
  return game;
}

bool Braces::moves(Player player, FunctionRef<bool(const Move&)> visit) const {
  for (std::size_t index = 0; index < options_[index_of(player)].size(); ++index) {
    if (!visit({player, index})) return false;
  }
  return true;
}

}  // namespace lastmove
