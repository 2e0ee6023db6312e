// The searches for a polytope of few vertices inside a convex body and around it. `body` holds the body's extreme
// points, in a `Frame`'s local coordinates.
#pragma once

#include "engine/hull/detail/coarse/polytope.hpp"

namespace hullscope::coarse {

/// Improves `chosen`, which must span a solid, until no exchange of one vertex adds volume.
std::vector<Index> largest_inside(std::span<const Vec3> body, std::vector<Index> chosen, std::size_t budget,
                                  Progress* progress);

/// The best of several starts, one of which is `inner`. It contains the body up to rounding.
std::vector<Vec3> smallest_around(std::span<const Vec3> body, std::span<const Vec3> inner, std::size_t budget,
                                  Progress* progress);

/// Collapses edges outwards, the cheapest first. Gives nothing if no edge can go before the budget is met.
std::vector<Vec3> collapsed_around(std::span<const Vec3> body, std::size_t budget, Progress* progress);

} // namespace hullscope::coarse
