// A box, sphere or capsule in place of a hull.
#pragma once

#include "engine/collision/fit.hpp"

#include <variant>
#include <vector>

namespace hullscope {

using SimpleShape = std::variant<FittedBox, Sphere, FittedCapsule>;

enum class Roundness {
    for_a_file, ///< Enough for an importer to tell the shape and its size.
    to_measure, ///< Within 0.2% of the radius.
};

/// Points on its surface, whose hull stands for it. They include the poles.
std::vector<Vec3> points_on(const SimpleShape& shape, Roundness roundness);

/// The three shapes around some points, the smallest first. A capsule that is hardly smaller than the sphere comes
/// after that.
std::array<SimpleShape, 3> shapes_around(std::span<const Vec3> points, Progress* progress = nullptr);

} // namespace hullscope
