#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lastmove/render/renderers.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/markup/mathematics.hpp"

namespace lastmove {
namespace {

/// Writes every length in points itself, and y upwards, so that nothing overflows TeX's arithmetic.
class TikzWriter {
 public:
  explicit TikzWriter(const Extent& extent)
      : corner_{extent.low.x, extent.high.y},
        unit_(std::min(24.0, 14'000 / std::max({extent.width(), extent.height(), 1.0}))) {}

  std::string command_for(const Shape& shape) const {
    const Style& style = shape.style;
    if (shape.kind == Shape::Kind::text) {
      const std::optional<std::string> formula = shape.is_value ? mathematics(shape.text, Markup::latex) : std::nullopt;
      return fmt::format("\\node[text=c{}, scale={:.3f}] at {} {{{}}};\n", style.fill,
                         std::max(shape.size * unit_ / 10, 0.01), place(shape.points[0] + Point{0, 0.35 * shape.size}),
                         formula.value_or(tex_text(shape.text)));
    }
    std::vector<std::string> options;
    if (!style.fill.empty()) options.push_back(fmt::format("fill=c{}", style.fill));
    if (!style.stroke.empty())
      options.push_back(fmt::format("draw=c{}, line width={}", style.stroke, length(style.width)));
    if (style.dashed)
      options.push_back(
          fmt::format("dash pattern=on {} off {}", length(style.width), length(1.6 * style.width + 0.02)));
    if (shape.kind == Shape::Kind::box && shape.size > 0) options.push_back("rounded corners=" + length(shape.size));
    return fmt::format("\\path[{}] {};\n", fmt::join(options, ", "), path_of(shape));
  }

 private:
  std::string length(double cells) const { return fmt::format("{:.2f}pt", cells * unit_); }
  std::string place(Point point) const {
    return fmt::format("({},{})", length(point.x - corner_.x), length(corner_.y - point.y));
  }

  std::string path_of(const Shape& shape) const {
    std::vector<std::string> places;
    places.reserve(shape.points.size());
    for (const Point point : shape.points) places.push_back(place(point));
    switch (shape.kind) {
      case Shape::Kind::box: return places[0] + " rectangle " + places[1];
      case Shape::Kind::circle: return fmt::format("{} circle[radius={}]", places[0], length(shape.size));
      case Shape::Kind::curve:
        return fmt::format("{} .. controls {} and {} .. {}", places[0], places[1], places[2], places[3]);
      default:
        return fmt::format("{}{}", fmt::join(places, "\n  -- "), shape.kind == Shape::Kind::polygon ? " -- cycle" : "");
    }
  }

  Point corner_;
  double unit_;
};

}  // namespace

std::string tikz_of(const Scene& scene) {
  std::string tikz = R"(\begin{tikzpicture}[line cap=round, line join=round, anchor=base, inner sep=0pt,
  font=\fontsize{10}{12}\sffamily]
)";
  std::set<std::string_view> colours;
  for (const Shape& shape : scene.shapes) colours.insert({shape.style.fill, shape.style.stroke});
  colours.erase("");
  // xcolor reads only capitals.
  for (const std::string_view colour : colours)
    tikz +=
        fmt::format("\\definecolor{{c{}}}{{HTML}}{{{:06X}}}\n", colour, std::stoul(std::string(colour), nullptr, 16));
  const TikzWriter writer(scene.extent());
  for (const Shape& shape : scene.shapes) tikz += writer.command_for(shape);
  return tikz + "\\end{tikzpicture}%\n";
}

std::string latex_of(const Scene& scene) {
  return R"(\documentclass{article}
\usepackage{tikz}
\begin{document}
\setbox0=\hbox{%
)" + tikz_of(scene) +
         R"(}
% LuaTeX has other names for the page's size.
\ifdefined\pdfpagewidth\else\let\pdfpagewidth\pagewidth\let\pdfpageheight\pageheight\fi
\pdfpagewidth=\dimexpr\wd0+12pt\relax
\pdfpageheight=\dimexpr\ht0+\dp0+12pt\relax
\hoffset=\dimexpr6pt-1in\relax
\voffset=\hoffset
\shipout\box0
\end{document}
)";
}

}  // namespace lastmove
