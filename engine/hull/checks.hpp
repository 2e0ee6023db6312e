// Checks, with exact arithmetic, that triangles form a convex hull, whoever built it.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/core/vec.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hullscope {

/// What is true of every solid convex hull.
enum class Invariant {
    closed,          ///< Each edge joins two faces that agree on the outside, and V − E + F = 2.
    convex,          ///< No vertex is in front of a face. A hull that is inside out breaks this.
    contains_points, ///< No point that should be inside is in front of a face.
    faces_have_area  ///< Without area a face has no front, and every test against it passes.
};

struct HullFault {
    Invariant broken = Invariant::closed;
    std::vector<Triangle> faces; ///< The faces at fault. None if it is only their count.
    Index point = no_index;      ///< The point that is in front of the first of them, if that is the fault.
};

/// Nothing if `faces` are the convex hull of `points`, and else the first broken invariant. There is no tolerance, and
/// the hull of flat input is not `closed`. On hulls of over 1,000 faces, convexity is checked across each edge rather
/// than between every vertex and every face. Throws `Error` if a face uses a point that does not exist, or a
/// coordinate is NaN or beyond `max_coordinate`.
std::optional<HullFault> find_fault(std::span<const Vec3> points, std::span<const Triangle> faces);

/// The same for a hull that is still growing: of all `points`, it need only hold those that `inside` lists.
std::optional<HullFault> find_fault(std::span<const Vec3> points, std::span<const Triangle> faces,
                                    std::span<const Index> inside, Progress* progress = nullptr);

} // namespace hullscope
