// The numbers of a step's new faces and the letters of its seen ones, which make them countable.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "engine/debug_draw/draw_list.hpp"

namespace hullscope {

enum class Badged { seen_faces, new_faces, both };

/// Each goes where it covers no edge of the step: in its face or, for a sliver, just beyond the horizon. A face that
/// looks away has none, and nor has a step that is too small or has too many.
void draw_face_badges(DrawList& list, const HullView& view, Badged which);

} // namespace hullscope
