// How well convex hulls stand in for a mesh.
#pragma once

#include "engine/hull/coarse_hull.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/shapes/deviation.hpp"

#include <memory>

namespace hullscope {

/// In the mesh's unit.
struct CollisionFit {
    /// From the hulls' faces, where they are outside the mesh's solid, to the mesh. Or from a hollow that a hull fills,
    /// if that is over twice as far.
    Deviation excess;
    Deviation miss;                    ///< From the mesh to the hulls.
    bool fills_inward_surface = false; ///< An open one: a prop that is inside out, or a room with no thickness.

    [[nodiscard]] double error() const { return std::max(excess.distance, miss.distance); }

    /// Keeps the worse of each figure, as for several bodies.
    void add(const CollisionFit& other);
};

/// The share of the mesh's diagonal below which an excess or a miss may be given as 0.
inline constexpr double fit_resolution = 1e-3;

/// Each figure is found to about 1%. There must be a triangle and a hull, of which only the vertices and triangles
/// count.
CollisionFit measure_fit(const Mesh& mesh, std::span<const CoarseHull> hulls, Progress* progress = nullptr);

/// For a solid hull of the mesh's own positions.
CollisionFit measure_fit(const Mesh& mesh, const ConvexHull& hull, Progress* progress = nullptr);

/// Measures again and again against one mesh, and prepares that only once. Not for several threads at once.
class FitGauge {
public:
    /// `mesh` must have a triangle, and outlive this object.
    FitGauge(const Mesh& mesh, Progress* progress);
    ~FitGauge();
    FitGauge(const FitGauge&) = delete;
    FitGauge& operator=(const FitGauge&) = delete;

    CollisionFit measure(std::span<const CoarseHull> hulls);

    /// Whether the excess of one convex hull is below `limit`, or below what can be told.
    bool is_within(std::span<const Vec3> vertices, std::span<const Triangle> triangles, double limit);

private:
    struct Prepared;
    std::unique_ptr<Prepared> prepared_;
};

/// A small triangle, and how far it is from where it should be.
struct Misfit {
    std::array<Vec3, 3> corners;
    double distance;
};

/// Where the hulls' faces stand off the mesh, and where the mesh is left bare.
struct FitMap {
    CollisionFit fit;
    std::vector<Misfit> excess;
    std::vector<Misfit> miss;
};

/// Leaves out what is within a tenth of the error.
FitMap map_fit(const Mesh& mesh, std::span<const CoarseHull> hulls, Progress* progress = nullptr);

} // namespace hullscope
