#pragma once

#include <imgui.h>

namespace hullscope {

/// A rectangle in ImGui's units.
struct Area {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] ImVec2 size() const { return {max.x - min.x, max.y - min.y}; }
    [[nodiscard]] bool contains(ImVec2 p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
};

} // namespace hullscope
