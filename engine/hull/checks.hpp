// Checks, with exact arithmetic, that triangles form a convex hull. The tests and the panel share them.
#pragma once

#include "engine/core/vec.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hullscope {

class Progress;

enum class Invariant {
    closed,            ///< Each edge joins two faces that agree on the outside, and V − E + F = 2.
    convex,            ///< No vertex is in front of a face.
    contains_discards, ///< No discarded point is in front of a face.
    faces_have_area    ///< Without area a face has no front, and every test against it passes.
};

struct HullFault {
    Invariant broken;
    std::vector<Triangle> faces; ///< The faces at fault.
    Index point = no_index;      ///< The point that is in front of the first of them, if that is the fault.
};

/// The first broken invariant, if any. On hulls of over 1,000 faces, convexity is checked across each edge rather than
/// between every vertex and every face.
std::optional<HullFault> find_fault(std::span<const Vec3> points, std::span<const Triangle> faces,
                                    std::span<const Index> discarded, Progress* progress = nullptr);

} // namespace hullscope
