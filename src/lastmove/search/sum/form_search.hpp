#pragma once

#include <string>
#include <string_view>

#include <tsl/robin_map.h>

#include "lastmove/rules/game.hpp"
#include "lastmove/support/files/coding.hpp"

namespace lastmove {

/// The canonical forms of any positions under normal play. Each part is evaluated once: by its ruleset if that knows
/// how, and else from its options.
class FormSearch {
 public:
  FormSearch(Forms& forms, Budget& budget) : forms_(forms), budget_(budget), lease_(budget.memory) {}

  /// Throws `Stopped`.
  Form of(const Game& position);

  /// The theorem that gave every part so far, if one did.
  std::string_view method() const { return method_.empty() ? canonical_forms : method_; }

  void save(Encoder& out) const;
  void load(Decoder& in);

 private:
  struct Frame;

  std::optional<Form> without_options(const Game& part);
  void note_method(std::string_view method) {
    method_ = method_.empty() || method_ == method ? method : canonical_forms;
  }
  void remember(std::string key, Form form);

  Forms& forms_;
  Budget& budget_;
  Lease lease_;
  std::string_view method_;
  tsl::robin_map<std::string, Form> known_;
};

}  // namespace lastmove
