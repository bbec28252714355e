// Who wins a partizan sum under normal play, without the canonical forms of its large parts. The small parts are kept
// as one value, and a position with no large part left is decided by comparing that with 0.
#pragma once

#include <map>

#include "lastmove/search/sum/atoms.hpp"
#include "lastmove/search/sum/form_search.hpp"
#include "lastmove/search/tables/text_table.hpp"

namespace lastmove {

class OutcomeSearch {
 public:
  struct Position {
    Atoms large;
    Form small = Form::zero;
    /// Long multiples of up and large nimbers. Adding one to another form takes long, and comparing with it seldom
    /// does.
    Form tall = Form::zero;
  };

  OutcomeSearch(Forms& forms, Budget& budget)
      : forms_(forms), budget_(budget), values_(forms, budget), cache_(budget), table_(budget) {}

  /// All these throw `Stopped`.
  Position split(const Game& position);
  Position sum(const Position& a, const Position& b);
  bool wins(const Position& position, Player mover);

  void save(Encoder& out) const;
  void load(Decoder& in);

 private:
  struct Frame;

  void add(Position& position, Form value);
  void add(Position& position, const std::shared_ptr<const Atom>& atom);
  static std::string key_of(const Position& position, Player mover);
  std::optional<bool> looked_up(const Position& position, Player mover);
  Frame expand(const Position& position, Player mover);

  Forms& forms_;
  Budget& budget_;
  FormSearch values_;
  AtomCache cache_;
  TextTable table_;
};

}  // namespace lastmove
