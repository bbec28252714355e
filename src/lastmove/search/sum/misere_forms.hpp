// The misère canonical forms of impartial positions. A question has one store, which its threads take turns at.
#pragma once

#include <tsl/robin_set.h>

#include "lastmove/rules/game.hpp"
#include "lastmove/theory/misere/forms.hpp"

namespace lastmove {

class MisereForms {
 public:
  explicit MisereForms(Budget& budget) : forms(budget), budget_(budget), lease_(budget.memory) {}

  /// Calls `use` on the question's store.
  static decltype(auto) with(Budget& budget, const auto& use) {
    return use(budget.tables.lock<MisereForms>("", budget).table);
  }

  /// Throws `Stopped`.
  misere::Form of(const Game& position, misere::Effort& effort);

  /// The form of a position that does not split, if that is quick to find.
  std::optional<misere::Form> of_small(const Game& part);

  misere::Forms forms;

 private:
  misere::Form of_part(const Game& part, misere::Effort& effort);

  Budget& budget_;
  Lease lease_;
  tsl::robin_map<std::string, misere::Form> known_;
  std::size_t depth_ = 0;
  /// The parts that were being worked out when a quick attempt gave up.
  tsl::robin_set<std::string> large_;
  bool quick_ = false;
};

constexpr char handle_mark = '#';
inline std::string handle_text(misere::Form form) {
  return handle_mark + std::to_string(static_cast<std::size_t>(form));
}

/// The position's parts, with each small one replaced by its canonical form. Their texts are only handles.
std::vector<Game> simplified_parts(const Game& position, Budget& budget);

}  // namespace lastmove
