#include <span>

#include <fmt/format.h>

#include "lastmove/render/renderers.hpp"
#include "lastmove/report/markup/escaping.hpp"
#include "lastmove/report/markup/mathematics.hpp"

namespace lastmove {
namespace {

double pixels(double length) { return std::round(length * pixels_per_cell * 100) / 100 + 0.0; }

std::string point_list(std::span<const Point> points) {
  std::string list;
  for (const Point point : points)
    list += fmt::format("{}{},{}", list.empty() ? "" : " ", pixels(point.x), pixels(point.y));
  return list;
}

std::string geometry_of(const Shape& shape) {
  const Point first = shape.points[0];
  const Point span = shape.points.back() - first;
  switch (shape.kind) {
    case Shape::Kind::box:
      return fmt::format(R"(rect x="{}" y="{}" width="{}" height="{}" rx="{}")", pixels(first.x), pixels(first.y),
                         pixels(span.x), pixels(span.y), pixels(shape.size));
    case Shape::Kind::image:
      return fmt::format(
          R"(image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" style="image-rendering:optimizeSpeed;image-rendering:pixelated" href="{}")",
          pixels(first.x), pixels(first.y), pixels(span.x), pixels(span.y), shape.text);
    case Shape::Kind::circle:
      return fmt::format(R"(circle cx="{}" cy="{}" r="{}")", pixels(first.x), pixels(first.y), pixels(shape.size));
    case Shape::Kind::polygon: return fmt::format(R"(polygon points="{}")", point_list(shape.points));
    case Shape::Kind::line: return fmt::format(R"(polyline points="{}")", point_list(shape.points));
    case Shape::Kind::curve:
      return fmt::format(R"(path d="M{} C{}")", point_list({&first, 1}),
                         point_list(std::span(shape.points).subspan(1)));
    case Shape::Kind::text:
      return fmt::format(R"(text x="{}" y="{}" font-size="{}")", pixels(first.x), pixels(first.y + 0.35 * shape.size),
                         pixels(shape.size));
  }
  return {};
}

std::string element_of(const Shape& shape) {
  const Style& style = shape.style;
  std::string element = fmt::format(R"(<{} class="{}" fill="{}{}")", geometry_of(shape), style.name,
                                    style.fill.empty() ? "none" : "#", style.fill);
  if (!style.stroke.empty())
    element += fmt::format(R"( stroke="#{}" stroke-width="{}")", style.stroke, pixels(style.width));
  if (style.dashed)
    element += fmt::format(R"( stroke-dasharray="{} {}")", pixels(style.width), pixels(1.6 * style.width + 0.02));
  if (shape.spot >= 0) element += fmt::format(R"( data-spot="{}")", shape.spot);
  if (shape.kind != Shape::Kind::text) return element + "/>\n";
  const std::optional<std::string> formula = shape.is_value ? mathematics(shape.text, Markup::svg) : std::nullopt;
  return element + ">" + formula.value_or(xml_text(shape.text)) + "</text>\n";
}

}  // namespace

std::string svg_of(const Scene& scene) {
  constexpr double margin = 0.3;
  const Extent extent = scene.extent();
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}" width="{2}" height="{3}" role="img" )"
      R"(font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">)"
      "\n<title>{4}</title>\n",
      pixels(extent.low.x - margin), pixels(extent.low.y - margin), pixels(extent.width() + 2 * margin),
      pixels(extent.height() + 2 * margin), xml_text(scene.title));
  for (const Shape& shape : scene.shapes) svg += element_of(shape);
  return svg + "</svg>\n";
}

}  // namespace lastmove
