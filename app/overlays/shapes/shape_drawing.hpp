// Collision hulls and fitted shapes as geometry to draw.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "engine/collision/fit.hpp"
#include "engine/hull/coarse_hull.hpp"

namespace hullscope {

/// The hulls take the palette's colours in turn.
DrawList hulls_drawing(std::span<const CoarseHull> hulls, const Palette& colors);

DrawList shape_drawing(const ShapeFits& fits, const CoarseHull& hull, FittedShape shape, Color color);

LegendEntry shape_legend(std::string name, Color color);

} // namespace hullscope
