#pragma once

#include "lastmove/search/tables/text_table.hpp"

namespace lastmove {

/// The table for whole sums, whose keys are their parts' texts in order, each after a plus. A misère form's text is
/// only its handle, so a checkpoint needs the form itself.
class SumTable : public TextTable {
 public:
  explicit SumTable(Budget& budget) : TextTable(budget), budget_(budget) {}

  void save(Encoder& out) const { write(out, 0); }
  void summarise(Encoder& out) const { write(out, least_summarised_cost); }
  void load(Decoder& in);

 private:
  void write(Encoder& out, std::uint32_t least_cost) const;

  Budget& budget_;
};

}  // namespace lastmove
