// The exact convex hull of a set of points, in one call.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <vector>

namespace hullscope {

class Progress;

/// All indices refer to the input points. Of equal points, the first is used.
struct ConvexHull {
    int dimension = 0;           ///< 0 a point, 1 a segment, 2 a polygon, 3 a solid.
    std::vector<Index> vertices; ///< The strictly extreme points, ascending.
    double volume = 0;           ///< Exactly 0 below dimension 3.
    double area = 0;             ///< In dimension 2, of one side.

    std::vector<Index> corners;   ///< The corners of every face, one face after another.
    std::vector<Index> face_ends; ///< Where each face ends in `corners`.

    /// Faces are the maximal flat polygons: a cube has 6, a flat hull 1.
    [[nodiscard]] std::size_t face_count() const { return face_ends.size(); }

    /// The corners of one face, counter-clockwise from outside.
    [[nodiscard]] std::span<const Index> face(std::size_t index) const {
        const Index begin = index == 0 ? 0 : face_ends[index - 1];
        return {corners.data() + begin, face_ends[index] - begin};
    }

    /// The faces, cut into outward-facing triangles.
    [[nodiscard]] std::vector<Triangle> triangles() const;
};

/// Throws `Error` if there are no points, or a coordinate is NaN or beyond `max_coordinate`.
ConvexHull convex_hull(std::span<const Vec3> points, Progress* progress = nullptr);

} // namespace hullscope
