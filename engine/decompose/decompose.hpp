// Convex decomposition: a few hulls that follow a concave mesh. It starts from the connected parts, splits the worst
// piece until all fit closely, and then merges the neighbours whose union costs least, refitting those around them.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/deviation.hpp"

namespace hullscope {

/// With both, the count wins. With neither, it splits to about 0.5% of the size, and merges until each body is one
/// hull.
struct DecompositionGoal {
    std::optional<std::size_t> max_hulls; ///< For all bodies together, though each gets one.
    std::vector<double> tolerances;       ///< Empty, or the excess that each body may have.
};

struct CuttingPlane {
    Vec3 normal{0}; ///< Of unit length.
    double offset = 0;

    [[nodiscard]] double height_of(const Vec3& point) const { return dot(normal, point) - offset; }
};

/// The hull of a piece of one body. It may be flat.
struct PieceHull {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
    Deviation excess;
    Index body = 0;
    std::vector<Vec3> points; ///< Of the piece, for a hull of more vertices. Before the last step, only some.
};

/// Its numbers are places among the decomposition's hulls.
struct DecompositionStep {
    enum class Kind {
        parts, ///< The first step: a hull for each connected part.
        split, ///< One piece becomes two.
        merge, ///< Two become one.
    };

    Kind kind = Kind::parts;
    std::vector<Index> removed;
    std::vector<Index> made;
    CuttingPlane plane;       ///< Of a split.
    std::size_t refitted = 0; ///< How many of `alive` were then cut anew, because that lowered their excess.
    std::vector<Index> alive; ///< All hulls after the step.
    Deviation worst;          ///< The greatest excess among those.
};

struct Decomposition {
    std::vector<PieceHull> hulls; ///< All that some step has.
    std::vector<DecompositionStep> steps;
    std::size_t buried_parts = 0; ///< They are inside others, and get no hull.
};

/// A body is a mesh that moves as one, and no hull spans two. Each must have a triangle. The last step is the result,
/// which is the same for any number of threads.
Decomposition decompose(std::span<const Mesh> bodies, const DecompositionGoal& goal, Progress* progress = nullptr);

} // namespace hullscope
