// Text that must stay text.
#pragma once

#include <string>
#include <string_view>

namespace lastmove {

std::string xml_text(std::string_view text);
/// For pdflatex with no package. A character that it would lack becomes a question mark.
std::string tex_text(std::string_view text);
std::string markdown_text(std::string_view text);
std::string csv_field(std::string_view text);
/// The same for a user's own words, which a spreadsheet must not take for a formula.
std::string csv_label(std::string_view text);

}  // namespace lastmove
