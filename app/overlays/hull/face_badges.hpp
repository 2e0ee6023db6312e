// The numbers of a step's new faces and the letters of its seen ones, which make them countable.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "engine/debug_draw/draw_list.hpp"

namespace hullscope {

struct FaceBadges {
    std::vector<DrawLabel> labels;

    // For the legend, as " A–C" and " 1–5". Empty unless every face of that kind has its badge.
    std::string letters;
    std::string numbers;
};

/// Those of the faces that this phase is about. Each goes where it covers no edge of the step: in its face or, for a
/// sliver, just beyond the horizon. A face that looks away has none, and nor has a step that is too small or has too
/// many.
FaceBadges face_badges(const HullView& view);

} // namespace hullscope
