// Games and series in plain English.
#pragma once

#include "lastmove/play/review.hpp"
#include "lastmove/play/series.hpp"

namespace lastmove {

std::string series_text(const Series& series, const SeriesResult& result);

/// `names` says who is in each seat, as a sentence would start: "You", "Left".
std::string review_text(const Match& match, const Review& review, const std::array<std::string, 2>& names);

}  // namespace lastmove
