// The simple shapes that contain a set of points, to be compared by volume.
#pragma once

#include "engine/shapes/bounds.hpp"

namespace hullscope {

class Progress;

struct FittedBox {
    Vec3 center{0};
    std::array<Vec3, 3> axes{}; ///< Orthonormal and right-handed.
    Vec3 half_sides{0};
};

/// All points within `radius` of a segment.
struct FittedCapsule {
    std::array<Vec3, 2> ends{};
    double radius = 0;
};

/// From the cheapest to test against to the dearest.
enum class FittedShape { sphere, aabb, capsule, oriented_box, hull };

inline constexpr std::array fitted_shapes{FittedShape::sphere, FittedShape::aabb, FittedShape::capsule,
                                          FittedShape::oriented_box, FittedShape::hull};

/// "Oriented box".
const char* name_of(FittedShape shape);

struct ShapeFits {
    Sphere sphere;
    Aabb aabb;
    FittedCapsule capsule;
    FittedBox oriented_box;
    double hull_volume = 0;

    [[nodiscard]] double volume_of(FittedShape shape) const;

    /// The first shape whose volume is at most `good_fit` times the hull's.
    [[nodiscard]] FittedShape cheapest_that_fits() const;
    static constexpr double good_fit = 1.25;
};

/// The sphere and the AABB are the smallest. The capsule and the oriented box are the best of a local search, and
/// never larger than those two. Throws `Error` where `convex_hull` does.
ShapeFits fit_shapes(std::span<const Vec3> points, Progress* progress = nullptr);

} // namespace hullscope
