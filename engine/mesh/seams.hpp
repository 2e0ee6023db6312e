// Finds seams that were meant to be closed and miss by rounding.
#pragma once

#include "engine/core/deprecated.hpp"
#include "engine/core/vec.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hullscope {

class Progress;

/// Lengths are in the mesh's own unit.
struct NearSeam {
    std::size_t edges = 0;    ///< The boundary edges that welding would close.
    double gap = 0;           ///< The widest miss.
    double weld_distance = 0; ///< A round number that closes it.
};

/// Looks for boundary edges that nearly lie on each other, and for loops that are nearly a point. A miss is near if it
/// is below 1/5,000 of `diameter` and well below the edges beside it.
HULLSCOPE_DEPRECATED("use find_near_seam(mesh), of engine/topology/near_seam.hpp")
std::optional<NearSeam> find_near_seam(std::span<const Vec3> positions,
                                       std::span<const std::vector<Index>> boundary_loops, double diameter,
                                       Progress* progress = nullptr);

} // namespace hullscope
