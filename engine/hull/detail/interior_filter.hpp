// Discards most interior points of a large cloud in one pass, against the hull of a sample.
#pragma once

#include "engine/core/vec.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hullscope {

struct Survivors {
    std::vector<Vec3> positions;
    std::vector<Index> indices; ///< Ascending.
};

/// Only points strictly inside the hull are dropped, and which they are does not depend on the number of threads. Gives
/// nothing where the pass would not pay: on few points, nearly flat ones, or when most are on the hull. A point with a
/// NaN or a huge coordinate always survives.
std::optional<Survivors> drop_interior_points(std::span<const Vec3> points);

} // namespace hullscope
