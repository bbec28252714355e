// Who wins a partizan sum under normal play, without the canonical forms of its large parts. The small parts are kept
// as one value, and a position with no large part left is decided by comparing that with 0.
#pragma once

#include "lastmove/search/sum/form_search.hpp"
#include "lastmove/search/tables/part_table.hpp"

namespace lastmove {

class OutcomeSearch {
 public:
  struct Position {
    Key large;
    Form small = Form::zero;
    /// Long multiples of up and large nimbers. Adding one to another form takes long, and comparing with it seldom
    /// does.
    Form tall = Form::zero;

    bool is_value() const { return large.size() == 0; }
  };

  OutcomeSearch(Forms& forms, Budget& budget)
      : forms_(forms), budget_(budget), values_(forms, budget), rules_(budget), table_(budget) {}

  /// All these throw `Stopped`.
  Position split(const Game& position);
  Position sum(const Position& a, const Position& b);
  bool wins(const Position& position, Player mover);

  /// In the table Left is always to move. The position of a move by Right is negated.
  Key key_of(const Position& position, Player mover);

  void save(Encoder& out) const;
  void load(Decoder& in);

 private:
  struct Problem;

  void add(Position& position, Form value);

  Forms& forms_;
  Budget& budget_;
  FormSearch values_;
  PartRules rules_;
  PartTable table_;
};

}  // namespace lastmove
