// The collision hulls of a mesh's bodies, within what a game engine and a file format can hold.
#pragma once

#include "engine/decompose/collision_fit.hpp"
#include "engine/decompose/decompose.hpp"
#include "engine/decompose/simple_shape.hpp"
#include "engine/export/bodies.hpp"
#include "engine/export/engine_limits.hpp"
#include "engine/export/write_scene.hpp"
#include "engine/hull/tolerance.hpp"

namespace hullscope {

enum class HullScope { whole, per_part, decomposed };
enum class Primitives { never, where_they_fit };
enum class FoliageCards { left_out, kept };

struct HullRequest {
    std::optional<std::size_t> max_vertices; ///< For each hull. Without it, the engine's whole budget or no limit.
    HullFit fit = HullFit::inside;
    HullScope scope = HullScope::whole;
    std::optional<GameEngine> engine;
    SceneFormat format = SceneFormat::obj; ///< The figures hold for the hulls as this format rounds them.

    // These shape a decomposition. With neither of the first two, the tolerance is 2%.
    std::optional<std::size_t> max_hulls; ///< For all bodies together.
    std::optional<Tolerance> tolerance;   ///< A share is of each body's own diagonal.
    Primitives primitives = Primitives::never;
    FoliageCards foliage = FoliageCards::left_out;

    /// The tighter of what was asked for and what the engine takes.
    [[nodiscard]] HullBudget budget() const;

    /// Whether it is a decomposition that has a tolerance to meet.
    [[nodiscard]] bool heeds_tolerance() const { return scope == HullScope::decomposed && (tolerance || !max_hulls); }

    bool operator==(const HullRequest&) const = default;
};

/// What a file says of a hull beside its faces.
struct HullRole {
    Index body = 0;                       ///< Which of the bodies it belongs to.
    std::optional<SimpleShape> primitive; ///< What it stands for. The hull is then a mesh of that shape.
};

/// Lengths are in the mesh's unit.
struct CollisionHulls {
    std::vector<CoarseHull> hulls;   ///< Parts are in the order of their first vertices.
    std::vector<HullRole> roles;     ///< One for each hull.
    std::vector<Index> body_members; ///< `Bodies::members`, by which a file finds the objects.
    std::vector<std::string> notes;  ///< Where the result is not simply what was asked for.

    // Sums over the hulls.
    std::size_t vertices = 0;
    std::size_t faces = 0;
    double volume = 0;
    double area = 0;
    double full_volume = 0;

    double error = 0;                ///< The largest of the hulls' errors.
    std::optional<CollisionFit> fit; ///< The worst among the bodies. None for a point cloud.
    std::size_t bodies_beyond_tolerance = 0;
};

/// In the body's unit: the request's, or else 2% of its diagonal.
double tolerance_of(const Mesh& body, const HullRequest& request, double metres_per_unit);

/// What it has left out.
std::vector<std::string> notes_on(const Decomposition& decomposition);

/// A part is a piece of one object that is connected through vertices and is not a cavity; a point cloud is one part.
/// Uses all cores. Throws `Error` if the format is too coarse for a hull.
CollisionHulls collision_hulls(const Bodies& bodies, const HullRequest& request, double metres_per_unit = 1,
                               Progress* progress = nullptr);

/// The hulls that a step of the bodies' decomposition leaves, whatever count the request names.
CollisionHulls collision_hulls(const Bodies& bodies, const Decomposition& decomposition, std::size_t step,
                               HullRequest request, double metres_per_unit, Progress* progress = nullptr);

/// For a mesh that is one body.
inline CollisionHulls collision_hulls(const Mesh& mesh, const HullRequest& request, double metres_per_unit = 1,
                                      Progress* progress = nullptr) {
    return collision_hulls(Bodies(mesh, request, progress), request, metres_per_unit, progress);
}

} // namespace hullscope
