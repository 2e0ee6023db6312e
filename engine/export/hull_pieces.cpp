#include "engine/export/hull_pieces.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"
#include "engine/core/union_find.hpp"
#include "engine/topology/topology.hpp"

#include <algorithm>
#include <numeric>

namespace hullscope {
namespace {

/// Returns how many it leaves out, since they are nothing but the wall of a hollow in another.
std::size_t add_connected_parts(const Mesh& mesh, Index body, std::vector<PieceHull>& parts, Progress* progress) {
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
    std::size_t cavities = 0;
    std::vector<std::size_t> part_of(mesh.positions.size());
    for (Index vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const Index root = sets.find(vertex);
        if (!is_solid[root]) {
            cavities += root == vertex ? 1 : 0;
            continue;
        }
        if (root == vertex) {
            part_of[vertex] = parts.size();
            parts.push_back({.body = body});
        }
        parts[part_of[root]].points.push_back(mesh.positions[vertex]);
    }
    return cavities;
}

HullPieces connected_parts(const Bodies& bodies, Progress* progress) {
    HullPieces result;
    std::size_t cavities = 0;
    for (Index body = 0; body < bodies.meshes().size(); ++body) {
        for (const Mesh& object : bodies.objects_of(body)) {
            cavities += add_connected_parts(object, body, result.pieces, progress);
        }
    }
    if (cavities > 0) {
        result.notes.push_back(counted(cavities, "cavity gets", "cavities get") + " no hull");
    }
    return result;
}

/// With no count to share, each body is a job of its own.
HullPieces decomposed_apart(std::span<const Mesh> meshes, std::span<const double> tolerances, Progress* progress) {
    std::vector<HullPieces> each(meshes.size());
    std::vector<std::size_t> buried(meshes.size());
    parallel_jobs(meshes.size(), [&](std::size_t body) {
        const Decomposition run = decompose(meshes.subspan(body, 1), {.tolerances = {tolerances[body]}}, progress);
        each[body] = pieces_at_step(run, run.steps.size() - 1);
        buried[body] = run.buried_parts;
    });
    HullPieces result{.notes =
                          notes_on({.buried_parts = std::accumulate(buried.begin(), buried.end(), std::size_t{0})})};
    for (Index body = 0; body < meshes.size(); ++body) {
        for (PieceHull& piece : each[body].pieces) {
            result.pieces.emplace_back(std::move(piece)).body = body;
        }
    }
    return result;
}

HullPieces decomposed(std::span<const Mesh> meshes, const HullRequest& request, double metres_per_unit,
                      Progress* progress) {
    DecompositionGoal goal{request.max_hulls};
    if (request.heeds_tolerance()) {
        std::ranges::transform(meshes, std::back_inserter(goal.tolerances),
                               [&](const Mesh& body) { return tolerance_of(body, request, metres_per_unit); });
    }
    if (!request.max_hulls) {
        return decomposed_apart(meshes, goal.tolerances, progress);
    }
    const Decomposition run = decompose(meshes, goal, progress);
    HullPieces result = pieces_at_step(run, run.steps.size() - 1);
    if (meshes.size() > *request.max_hulls) {
        result.notes.push_back("each of the " + counted(meshes.size(), "object") + " needs a hull of its own");
    }
    return result;
}

} // namespace

std::vector<std::string> notes_on(const Decomposition& decomposition) {
    if (decomposition.buried_parts == 0) {
        return {};
    }
    return {counted(decomposition.buried_parts, "buried part gets", "buried parts get") + " no hull"};
}

HullPieces pieces_at_step(const Decomposition& decomposition, std::size_t step) {
    HullPieces result{.notes = notes_on(decomposition)};
    std::vector<Index> alive = decomposition.steps.at(step).alive;
    std::ranges::sort(alive, {}, [&](Index hull) { return std::pair(decomposition.hulls[hull].body, hull); });
    std::ranges::transform(alive, std::back_inserter(result.pieces),
                           [&](Index hull) { return decomposition.hulls[hull]; });
    return result;
}

HullPieces pieces_for(const Bodies& bodies, const HullRequest& request, double metres_per_unit, Progress* progress) {
    const std::span<const Mesh> meshes = bodies.meshes();
    if (request.scope == HullScope::whole || meshes.front().is_point_cloud()) {
        HullPieces result;
        for (Index body = 0; body < meshes.size(); ++body) {
            result.pieces.push_back({.body = body, .points = meshes[body].positions});
        }
        if (request.scope != HullScope::whole) {
            result.notes.emplace_back("a point cloud has no parts, so it gets one hull");
        }
        return result;
    }
    return request.scope == HullScope::per_part ? connected_parts(bodies, progress)
                                                : decomposed(meshes, request, metres_per_unit, progress);
}

} // namespace hullscope
