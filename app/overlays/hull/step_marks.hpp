// The marks that the first step and the later ones share. Each enters itself in the legend as it is drawn.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// More marks than this would hide the picture, and slow it.
inline constexpr std::size_t max_marks = 400;

/// The first `share` of the way.
void draw_growing_line(DrawList& list, const Vec3& from, const Vec3& to, const Pen& pen, double share);

/// How far a point is from a line or a plane.
void draw_height(Picture& picture, const HullView& view, const Vec3& from, const Vec3& to, const char* name);

/// They rise from their first edge to their last corner. In the legend, `numbers` follows their name.
void draw_new_faces(Picture& picture, const HullView& view, double risen, const std::string& numbers = "");

/// Ties each point that the step gave to a new face to that face.
void draw_tethers(Picture& picture, const HullView& view);

/// Step 1, in any of its phases.
void draw_first_step(Picture& picture, const HullView& view);

} // namespace hullscope
