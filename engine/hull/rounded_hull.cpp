#include "engine/hull/rounded_hull.hpp"

#include "engine/hull/detail/coarse/coplanar.hpp"
#include "engine/hull/detail/coarse/coverage.hpp"
#include "engine/hull/detail/coarse/frame.hpp"

#include <algorithm>

namespace hullscope {
namespace {

using namespace coarse;

/// Drops the vertices that rounding leaves inside. How the rest are rounded may depend on which they are.
Polytope keep_extreme(std::vector<Vec3>& vertices, const Rounding& rounded, Progress* progress) {
    for (;;) {
        const std::vector<Vec3> stored = rounded(vertices);
        if (Polytope hull = polytope_of(stored, progress); hull.vertices.size() == vertices.size()) {
            return hull;
        }
        vertices = gathered(vertices, convex_hull(stored, progress).vertices);
    }
}

} // namespace

std::optional<CoarseHull> rounded_hull(CoarseHull hull, std::span<const Vec3> points, HullFit fit,
                                       const Rounding& rounded, Progress* progress) {
    if (rounded(hull.vertices) == hull.vertices) {
        return hull;
    }
    const Coverage input(polytope_of(points, progress).vertices);
    const Frame frame(hull.vertices);
    for (double room = 0; room <= 1; room = std::max(room * (room < 1e-3 ? 2 : 1.25), 0x1p-23)) {
        std::vector<Vec3> vertices = hull.vertices;
        for (Vec3& vertex : vertices) {
            vertex += room * (vertex - frame.center());
        }
        Polytope stored = keep_extreme(vertices, rounded, progress);
        const bool is_solid = stored.volume > 0;
        const double error = is_solid ? input.error_of(stored) : 0;
        if (is_solid && (fit == HullFit::inside || error == 0)) {
            MergedFaces merged = merged_faces(stored, frame.face_tolerance());
            return CoarseHull{std::move(vertices), std::move(stored.triangles),
                              merged.count,        std::move(merged.edges),
                              stored.volume,       stored.area,
                              hull.full_volume,    error,
                              hull.thickness};
        }
        if (fit == HullFit::inside) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace hullscope
