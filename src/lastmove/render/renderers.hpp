#pragma once

#include "lastmove/render/scene.hpp"

namespace lastmove {

/// Some renderers draw very small fonts badly, so a cell is not the unit of the SVG.
constexpr double pixels_per_cell = 48;

/// Each shape has its style's name as its class, and `data-spot` if it shows one.
std::string svg_of(const Scene& scene);

/// A `tikzpicture`, which needs only the package tikz.
std::string tikz_of(const Scene& scene);

/// A LaTeX document of one page, as large as that picture.
std::string latex_of(const Scene& scene);

}  // namespace lastmove
