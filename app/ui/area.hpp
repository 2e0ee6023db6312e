#pragma once

#include <imgui.h>

namespace hullscope {

/// A rectangle in ImGui's units.
struct Area {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] ImVec2 size() const { return {max.x - min.x, max.y - min.y}; }
    [[nodiscard]] bool contains(ImVec2 p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
    [[nodiscard]] Area grown(float by) const { return {{min.x - by, min.y - by}, {max.x + by, max.y + by}}; }

    [[nodiscard]] bool overlaps(const Area& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

} // namespace hullscope
