#include "lastmove/report/markup/escaping.hpp"

#include <array>

#include <fmt/format.h>

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

std::string_view tex_character(std::string_view character) {
  constexpr std::string_view letters =
      "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝāēīōūćčěğłńňőřśšşťůűźżžĆČĞİŁŃŐŘŚŠŞŰŹŻŽăıțșȚȘœ‘’“”–—…";
  constexpr auto signs = std::to_array<std::array<std::string_view, 2>>({{"×", R"($\times$)"},
                                                                         {"−", "$-$"},
                                                                         {"φ", R"($\varphi$)"},
                                                                         {"·", R"($\cdot$)"},
                                                                         {"⌊", R"($\lfloor$)"},
                                                                         {"⌋", R"($\rfloor$)"},
                                                                         {"≥", R"($\ge$)"},
                                                                         {"≤", R"($\le$)"},
                                                                         {"²", "$^2$"},
                                                                         {"±", R"($\pm$)"},
                                                                         {"↑", R"($\uparrow$)"},
                                                                         {"∗", R"($\ast$)"}});
  for (const auto& [sign, tex] : signs) {
    if (sign == character) return tex;
  }
  return character.size() > 1 && is_utf8(character) && letters.find(character) != std::string_view::npos ? character
                                                                                                         : "?";
}

}  // namespace

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    const std::size_t special = std::string_view("&<>\"").find(c);
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;"};
    escaped += special < entities.size() ? entities[special] : std::string{c};
  }
  return escaped;
}

// The typewriter font has every ASCII character at its own code, which the text fonts do not.
std::string tex_text(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size()) {
    const char c = text[at];
    if (c < ' ' || c > '~') {
      escaped += tex_character(character_at(text, at));
    } else if (c == '%' || c == '&' || c == '#') {
      escaped += {'\\', c};
    } else if (std::string_view(R"(\{}$^_~|<>"`[*)").find(c) != std::string_view::npos) {
      escaped += fmt::format(R"(\texttt{{\char{}}})", static_cast<int>(c));
    } else {
      escaped += c == '-' ? "{-}" : std::string{c};
    }
  }
  return escaped;
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (std::string_view(R"(\`*_[]<>|&~$#!)").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string csv_field(std::string_view text) {
  if (text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_label(std::string_view text) {
  const bool is_formula = text.find_first_of("=+-@\t\r") == 0 && !is_made_of(text, "-.0123456789");
  return csv_field(is_formula ? "'" + std::string(text) : text);
}

}  // namespace lastmove
