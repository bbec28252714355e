// The misère canonical forms of impartial positions. A question has one store, which its threads take turns at.
#pragma once

#include <tsl/robin_set.h>

#include "lastmove/search/sum/sum_coding.hpp"
#include "lastmove/theory/misere/forms.hpp"

namespace lastmove {

class MisereForms {
 public:
  explicit MisereForms(Budget& budget) : forms(budget), budget_(budget), lease_(budget.memory), rules_(budget) {}

  static Locked<MisereForms> of(Budget& budget) { return budget.tables.lock<MisereForms>("", budget); }

  /// Throws `Stopped`.
  misere::Form form_of(const Game& position, misere::Effort& effort) {
    return of_sum(rules_.parts_of(position).bytes(), effort);
  }

  /// The form of a position, if those of its parts are quick to find.
  std::optional<misere::Form> of_small(const Game& position);

  /// Writes the part, or if it is small its canonical form.
  void write_simplified(Part part, Packer& out);
  /// Writes a form as a Nim heap if it is one, and else as a handle and perhaps a `*`. The search cancels those in
  /// pairs.
  void write(misere::Form form, Packer& out);

  misere::Forms forms;

 private:
  misere::Form of_sum(std::string_view sum, misere::Effort& effort);
  misere::Form of_part(Part part, misere::Effort& effort);
  std::optional<misere::Form> of_small(Part part);

  Budget& budget_;
  Lease lease_;
  PartRules rules_;
  tsl::robin_map<Key, misere::Form, OwnHash> known_;
  std::size_t depth_ = 0;
  /// The parts that were being worked out when a quick attempt gave up.
  tsl::robin_set<Key, OwnHash> large_;
  bool quick_ = false;
};

}  // namespace lastmove
