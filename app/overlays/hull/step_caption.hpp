// What a phase of a step does, in words and with its own numbers.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

struct CodeLine {
    const char* text;
    int indent;
    bool lit;
};

Caption step_caption(const HullView& view);

/// A sentence to add where the camera does not see all of the step from the front; otherwise nothing.
std::string far_side_remark(const HullView& view);

/// During step 1 it spells out the first tetrahedron, and otherwise the loop. A whole step lights the line above its
/// phases.
std::vector<CodeLine> pseudocode(const HullView& view);

/// "0.314 m", from a length in the mesh's unit.
std::string length_text(const HullView& view, double length);

} // namespace hullscope
