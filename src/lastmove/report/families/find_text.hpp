// What `find` found, written out.
#pragma once

#include "lastmove/families/find/find.hpp"
#include "lastmove/report/families/rows.hpp"

namespace lastmove {

/// The matches; or for a count or a sum, one row of those.
void visit_rows(const FindQuestion& question, const FindAnswer& answer, RowVisitor visit);

std::string find_text(const FindQuestion& question, const FindAnswer& answer);

/// How many match, and what the answer does not cover.
std::string find_remark(const FindQuestion& question, const FindAnswer& answer);

}  // namespace lastmove
