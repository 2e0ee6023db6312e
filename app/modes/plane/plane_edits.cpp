#include "app/modes/plane/plane_edits.hpp"

#include <fmt/core.h>

namespace hullscope {

void PlaneEdits::record(PlanePoints before) {
    past_.push_back(std::move(before));
    future_.clear();
}

std::optional<PlanePoints> PlaneEdits::move_one(std::vector<PlanePoints>& from, std::vector<PlanePoints>& to,
                                                const PlanePoints& now) {
    if (from.empty()) {
        return std::nullopt;
    }
    PlanePoints points = std::move(from.back());
    from.pop_back();
    to.push_back(now);
    return points;
}

std::string plane_points_file(std::span<const Vec2> points) {
    std::string text = "# hullscope points in the plane, format 1\nx y\n";
    for (const Vec2& point : points) {
        text += fmt::format("{} {}\n", point.x, point.y);
    }
    return text;
}

} // namespace hullscope
