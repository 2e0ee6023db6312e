// Other libraries' hulls. They have a file of their own because they are slow to compile.
#pragma once

#include "engine/core/vec.hpp"

#include <span>

namespace hullscope::bench {

struct QhullAnswer {
    bool solid = false; ///< Qhull refuses flat input.
    double volume = 0;
    double seconds = 0; ///< For the hull alone.
};

enum class WithVolume { no, yes };

/// With Qhull's default options.
QhullAnswer qhull_hull(std::span<const Vec3> points, WithVolume with_volume = WithVolume::no);

/// These return the number of vertices.
std::size_t cgal_inexact_constructions_hull(std::span<const Vec3> points);
std::size_t bullet_hull(std::span<const Vec3> points);

} // namespace hullscope::bench
