// A box, sphere or capsule in place of a hull.
#pragma once

#include "engine/collision/fit.hpp"
#include "engine/mesh/mesh.hpp"

#include <variant>

namespace hullscope {

using SimpleShape = std::variant<FittedBox, Sphere, FittedCapsule>;

enum class Roundness {
    for_a_file, ///< Enough for an importer to tell the shape and its size.
    to_measure, ///< Within 0.2% of the radius.
};

/// Points on its surface, whose hull stands for it. They include the poles.
std::vector<Vec3> points_on(const SimpleShape& shape, Roundness roundness);

/// For each of `hulls`, which are given by their points: the smallest of the three shapes around it, among those whose
/// excess over `mesh` is within `tolerance`.
std::vector<std::optional<SimpleShape>> simple_shapes_for(const Mesh& mesh, std::span<const std::vector<Vec3>> hulls,
                                                          double tolerance, Progress* progress = nullptr);

} // namespace hullscope
