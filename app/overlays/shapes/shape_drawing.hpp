// Collision hulls and fitted shapes as geometry to draw.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "engine/collision/fit.hpp"
#include "engine/hull/coarse_hull.hpp"

namespace hullscope {

inline constexpr std::size_t hull_colors = 4;

/// They go round after `hull_colors`, and none is near those of the excess and the miss.
Color hull_color(std::size_t number, const Palette& colors);

/// Its faces as glass, and its edges.
void draw_hull(DrawList& list, const CoarseHull& hull, Color color);

/// The hulls take their colours in turn, and their vertices are marked.
DrawList hulls_drawing(std::span<const CoarseHull> hulls, const Palette& colors);
LegendEntry hulls_legend(std::size_t count, Color first);

DrawList shape_drawing(const ShapeFits& fits, const CoarseHull& hull, FittedShape shape, Color color);

LegendEntry shape_legend(std::string name, Color color);

} // namespace hullscope
