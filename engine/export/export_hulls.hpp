// A mesh's collision hulls, and the file that carries them to a game engine.
#pragma once

#include "engine/decompose/collision_fit.hpp"
#include "engine/decompose/simple_shape.hpp"
#include "engine/export/engine_limits.hpp"
#include "engine/export/write_scene.hpp"
#include "engine/hull/tolerance.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/mesh/outline.hpp"

namespace hullscope {

enum class HullScope { whole, per_part, decomposed };
enum class Primitives { never, where_they_fit };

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

    /// The tighter of what was asked for and what the engine takes.
    [[nodiscard]] HullBudget budget() const;

    bool operator==(const HullRequest&) const = default;
};

/// What a file says of a hull beside its faces.
struct HullRole {
    Index body = 0;                       ///< Which of the bodies it belongs to.
    std::optional<SimpleShape> primitive; ///< What it stands for. The hull is then a mesh of that shape.
};

/// Lengths are in the mesh's unit.
struct CollisionHulls {
    std::vector<CoarseHull> hulls;  ///< Parts are in the order of their first vertices.
    std::vector<HullRole> roles;    ///< One for each hull.
    std::vector<std::string> notes; ///< Where the result is not simply what was asked for.

    // Sums over the hulls.
    std::size_t vertices = 0;
    std::size_t faces = 0;
    double volume = 0;
    double area = 0;
    double full_volume = 0;

    double error = 0; ///< The largest of the hulls' errors.
    std::optional<CollisionFit> fit; ///< The worst among the bodies. None for a point cloud.
};

/// A part is a piece of one object that is connected through vertices and is not a cavity; a point cloud is one part.
/// `objects` are those of the mesh, from `weld_each`, if it has several. Uses all cores. Throws `Error` if the format
/// is too coarse for a hull.
CollisionHulls collision_hulls(const Mesh& mesh, const HullRequest& request, double metres_per_unit = 1,
                               std::span<const Mesh> objects = {}, Progress* progress = nullptr);

/// What a mesh's file leaves unsaid.
struct MeshOrigin {
    std::string name;
    double metres_per_unit = 1;
    UpAxis up = UpAxis::y;
};

/// The name is that of the mesh's one named object, or else the file's stem. Up is what the file states, or else what
/// is usual for its format: Z for STL and PLY, Y for the rest. Without a file, `file` may be any name.
MeshOrigin origin_of(const Mesh& mesh, const std::filesystem::path& file, double metres_per_unit);

/// Names it after its object, if the mesh is made of one of a file's several members.
void name_after_object(MeshOrigin& origin, const Outline& outline, std::span<const Index> members);

/// The hulls under the engine's node names, after the render mesh if the engine needs it and the format has nodes.
std::string hulls_file(const Mesh& mesh, const MeshOrigin& origin, std::span<const CoarseHull> hulls,
                       std::optional<GameEngine> engine, SceneFormat format);

/// What the user must know before importing such a file. Empty if nothing.
std::string format_caveat(const Mesh& mesh, const HullRequest& request, double metres_per_unit);

} // namespace hullscope
