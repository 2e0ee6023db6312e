#include "engine/topology/detail/self_crossing.hpp"

#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/shapes/box_tree.hpp"

#include <algorithm>

namespace hullscope {
namespace {

bool pierces(const Vec3& p, const Vec3& q, const std::array<Vec3, 3>& triangle) {
    const auto& [a, b, c] = triangle;
    if (p == a || p == b || p == c || q == a || q == b || q == c) {
        return false;
    }
    const Sign side = orient3d(a, b, c, p);
    if (side == Sign::zero || static_cast<int>(orient3d(a, b, c, q)) != -static_cast<int>(side)) {
        return false;
    }
    const auto [least, most] = std::minmax({orient3d(p, q, a, b), orient3d(p, q, b, c), orient3d(p, q, c, a)});
    return least != Sign::negative || most != Sign::positive;
}

} // namespace

bool crosses_itself(const Surface& surface, Progress* progress) {
    constexpr const char* stage = "Looking for self-intersections";
    report_progress(progress, stage);
    const BoxTree tree(surface.positions, surface.triangles, progress);
    const auto pierces_any = [&](Index edge) {
        const Vec3& p = surface.at(edge);
        const Vec3& q = surface.at(next_side(edge));
        bool found = false;
        tree.each_near(p, q, [&](Index t) {
            found = found || pierces(p, q, {surface.at(3 * t), surface.at(3 * t + 1), surface.at(3 * t + 2)});
        });
        return found;
    };
    double done = 0;
    for (const Index triangle : tree.order()) {
        report_progress(progress, stage, ++done / static_cast<double>(surface.triangles.size()));
        for (Index side = 3 * triangle; side < 3 * triangle + 3; ++side) {
            if (surface.edge_at(side) == side && pierces_any(side)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace hullscope
