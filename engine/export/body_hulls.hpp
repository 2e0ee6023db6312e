// Turns the pieces of one body into hulls that can be exported, and measures their fit.
#pragma once

#include "engine/export/export_hulls.hpp"

namespace hullscope {

struct BodyHulls {
    std::vector<CoarseHull> hulls;
    std::vector<std::optional<SimpleShape>> shapes; ///< One for each hull.
    std::optional<CollisionFit> fit;                ///< None for a point cloud.
    bool is_beyond_tolerance = false;
};

/// There must be a piece.
BodyHulls hulls_of_body(const Mesh& body, std::span<const PieceHull> pieces, const HullRequest& request,
                        double metres_per_unit, Progress* progress);

} // namespace hullscope
