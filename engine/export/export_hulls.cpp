#include "engine/export/export_hulls.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/core/union_find.hpp"
#include "engine/hull/rounded_hull.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/topology/topology.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace hullscope {
namespace {

struct ConnectedParts {
    std::vector<std::vector<Vec3>> solids;
    std::size_t cavities = 0; ///< Those that are nothing but the wall of a hollow in another.
};

void add_connected_parts(const Mesh& mesh, ConnectedParts& parts, Progress* progress) {
    UnionFind sets(mesh.positions.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        sets.join(a, b);
        sets.join(a, c);
    }
    std::vector<bool> is_solid(mesh.positions.size());
    for (const Patch& patch : measure_topology(mesh, progress).patches) {
        if (patch.facing != Facing::cavity) {
            is_solid[sets.find(mesh.triangles[patch.first_triangle][0])] = true;
        }
    }
    std::vector<std::size_t> part_of(mesh.positions.size());
    for (Index vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const Index root = sets.find(vertex);
        if (!is_solid[root]) {
            parts.cavities += root == vertex ? 1 : 0;
            continue;
        }
        if (root == vertex) {
            part_of[vertex] = parts.solids.size();
            parts.solids.emplace_back();
        }
        parts.solids[part_of[root]].push_back(mesh.positions[vertex]);
    }
}

/// A GLB's floats count from its node's own origin.
const char* finer_format(SceneFormat format) {
    return format == SceneFormat::glb ? "write .obj instead" : "write .glb or .obj instead";
}

CoarseHull hull_as_written(std::span<const Vec3> points, const HullRequest& request, double metres_per_unit,
                           Progress* progress) {
    const auto rounded = [&](std::vector<Vec3> vertices) {
        return as_written(std::move(vertices), request.format, metres_per_unit);
    };
    std::optional<CoarseHull> hull = rounded_hull(coarse_hull(points, request.budget(), metres_per_unit, progress),
                                                  points, request.fit, rounded, progress);
    if (!hull) {
        const Aabb box = bounding_box(points);
        throw Error(fmt::format("this format's 32-bit floats are too coarse for a hull {} m across and {} m from the "
                                "origin; {}",
                                format_number(length(box.size()) * metres_per_unit),
                                format_number(length(box.center()) * metres_per_unit), finer_format(request.format)));
    }
    return std::move(*hull);
}

/// The furthest that the format moves a vertex, of those that it moves by over 1/1,000 of their hull's size.
double visible_rounding(std::span<const CoarseHull> hulls, SceneFormat format, double metres_per_unit) {
    double furthest = 0;
    for (const CoarseHull& hull : hulls) {
        const double least = length(bounding_box(hull.vertices).size()) / 1000;
        const std::vector<Vec3> written = as_written(hull.vertices, format, metres_per_unit);
        for (std::size_t vertex = 0; vertex < written.size(); ++vertex) {
            const double moved = distance(written[vertex], hull.vertices[vertex]);
            furthest = std::max(furthest, moved > least ? moved : 0);
        }
    }
    return furthest;
}

/// Whether floats would move a vertex by over 1/1,000 of the hull's size.
bool is_far_out(const CoarseHull& hull) {
    const Aabb box = bounding_box(hull.vertices);
    return 0x1p-24 * length(box.center()) > length(box.size()) / 1000;
}

std::vector<std::string> notes_on(const Mesh& mesh, const HullRequest& request, std::span<const CoarseHull> hulls,
                                  double metres_per_unit) {
    std::vector<std::string> notes;
    if (const std::size_t allowed = request.budget().max_vertices; request.max_vertices > allowed) {
        notes.push_back(fmt::format("{} takes at most {} vertices in a hull, so that is the budget",
                                    limits_of(*request.engine).title, allowed));
    }
    if (request.scope == HullScope::per_part && mesh.is_point_cloud()) {
        notes.emplace_back("a point cloud has no parts, so it gets one hull");
    }
    const auto flat = std::ranges::count_if(hulls, [](const CoarseHull& hull) { return hull.thickness > 0; });
    if (flat > 0) {
        const double most = std::ranges::max_element(hulls, {}, &CoarseHull::thickness)->thickness * metres_per_unit;
        notes.push_back(fmt::format("{} given a thickness of {}{} m", counted(flat, "flat part was", "flat parts were"),
                                    flat > 1 ? "up to " : "", format_number(most)));
    }
    if (const double moved = visible_rounding(hulls, request.format, metres_per_unit); moved > 0) {
        notes.push_back(
            fmt::format("this format's 32-bit floats move vertices by up to {} m, which the figures include; {}",
                        format_number(moved * metres_per_unit), finer_format(request.format)));
    }
    if (request.format == SceneFormat::fbx && std::ranges::any_of(hulls, is_far_out)) {
        notes.push_back(
            fmt::format("the figures hold for the file's doubles, but an importer that uses 32-bit floats will "
                        "deform a hull this far from the origin; {}",
                        finer_format(request.format)));
    }
    if (const std::size_t faces = std::ranges::max_element(hulls, {}, &CoarseHull::faces)->faces;
        faces > request.budget().max_faces) {
        notes.push_back(fmt::format("rounding to 32-bit floats leaves a hull with {} faces, more than {} takes; lower "
                                    "the budget",
                                    faces, limits_of(*request.engine).title));
    }
    return notes;
}

} // namespace

HullBudget HullRequest::budget() const {
    if (!engine) {
        return {.max_vertices = max_vertices.value_or(HullBudget::unlimited), .fit = fit};
    }
    const EngineLimits& limits = limits_of(*engine);
    return {std::min(max_vertices.value_or(limits.whole_budget), limits.max_vertices), limits.max_faces, fit};
}

CollisionHulls collision_hulls(const Bodies& bodies, const HullRequest& request, double metres_per_unit,
                               Progress* progress) {
    const std::span<const Mesh> meshes = bodies.meshes();
    CollisionHulls result{.body_members = bodies.members()};
    ConnectedParts parts;
    std::vector<std::span<const Vec3>> pieces;
    for (Index body = 0; body < meshes.size(); ++body) {
        if (request.scope == HullScope::whole || meshes[body].is_point_cloud()) {
            pieces.emplace_back(meshes[body].positions);
        } else {
            for (const Mesh& object : bodies.objects_of(body)) {
                add_connected_parts(object, parts, progress);
            }
        }
        result.roles.resize(pieces.size() + parts.solids.size(), {.body = body});
    }
    pieces.insert(pieces.end(), parts.solids.begin(), parts.solids.end());
    result.hulls.resize(pieces.size());
    parallel_for(pieces.size(), [&](std::size_t piece) {
        result.hulls[piece] = hull_as_written(pieces[piece], request, metres_per_unit, progress);
    });
    for (const CoarseHull& hull : result.hulls) {
        result.vertices += hull.vertices.size();
        result.faces += hull.faces;
        result.volume += hull.volume;
        result.area += hull.area;
        result.full_volume += hull.full_volume;
        result.error = std::max(result.error, hull.error);
    }
    result.notes = notes_on(meshes.front(), request, result.hulls, metres_per_unit);
    if (parts.cavities > 0) {
        result.notes.push_back(counted(parts.cavities, "cavity gets", "cavities get") + " no hull");
    }
    return result;
}

} // namespace hullscope
