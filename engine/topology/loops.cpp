#include "engine/topology/loops.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/topology/detail/loop_families.hpp"
#include "engine/topology/detail/self_crossing.hpp"
#include "engine/topology/detail/straightener.hpp"

#include <algorithm>
#include <utility>

namespace hullscope {
namespace {

/// Above this genus, a patch's loops are shortened less.
constexpr std::int64_t most_thorough_genus = 100;

/// How hard to try for short loops.
struct Effort {
    int rounds;
    std::size_t arcs_per_search;
    std::size_t edges_per_line; ///< That a straightened stretch may cross.
};

constexpr Effort thorough{
    .rounds = 40, .arcs_per_search = std::numeric_limits<std::size_t>::max(), .edges_per_line = 20};

/// The loops share work that is in proportion to the size of the surface.
Effort brief(const Surface& surface, const LoopBasis& basis) {
    return {.rounds = 2, .arcs_per_search = 2000 + 100 * surface.triangles.size() / basis.size(), .edges_per_line = 8};
}

/// Where to search next for a shorter curve. A loop that is found passes near its source, so where the curve's own
/// points have failed, the vertices beside it let all of it slide sideways.
std::vector<Index> sources_for(const Curve& curve, std::size_t failures, const CurveSearch& search) {
    const std::size_t count = curve.arcs.size();
    if (failures == 0) {
        return {curve.arcs[count / 2].from};
    }
    return failures == 1 ? search.vertices_beside(curve.arcs[count / 4]) : std::vector<Index>{};
}

/// Searches from a few vertices, then again and again from points on the best curves so far.
Curves short_curves(const Surface& surface, const LoopBasis& basis, const LoopFamilies& families, const Effort& effort,
                    Progress* progress) {
    report_progress(progress, "Shortening loops");
    CurveSearch search(surface, basis, effort.arcs_per_search);
    Curves curves = search.first_curves();
    Random random(1);
    for (int seed = 0; seed < 6; ++seed) {
        search.search(random.below(surface.positions.size()), std::numeric_limits<double>::max(), curves, progress);
    }
    struct Record {
        double length = std::numeric_limits<double>::infinity();
        std::size_t failures = 0; ///< Searches since the curve last got shorter.
    };
    std::unordered_map<Fingerprint, Record> records;
    for (int round = 0, active = 1; round < effort.rounds && active > 0; ++round) {
        const std::vector<Curve> useful = families.useful(curves);
        curves.clear();
        for (const Curve& curve : useful) {
            curves.emplace(curve.fingerprint, curve);
        }
        active = 0;
        double done = round;
        for (const Curve& curve : useful) {
            done += 1 / static_cast<double>(useful.size());
            report_progress(progress, "Shortening loops", std::max(done / effort.rounds, done / (done + 4)));
            Record& record = records[curve.fingerprint];
            record = {curve.length, curve.length < 0.998 * record.length ? 0 : record.failures + 1};
            for (const Index source : sources_for(curve, record.failures, search)) {
                search.search(source, 0.6 * curve.length, curves, progress);
                ++active;
            }
        }
    }
    return curves;
}

/// By kind, then shortest first.
std::vector<Loop> short_loops(const Surface& surface, const LoopBasis& basis, const LoopFamilies& families,
                              const Effort& effort, Progress* progress) {
    const Curves curves = short_curves(surface, basis, families, effort, progress);
    Straightener straightener(surface, basis, effort.edges_per_line);
    std::vector<Loop> loops;
    for (const LoopKind kind : families.kinds()) {
        for (const Candidate& chosen : families.basis_of(curves, kind)) {
            report_progress(progress, "Straightening loops", static_cast<double>(loops.size()) / basis.size());
            Loop& loop = loops.emplace_back(Loop{kind});
            for (const Curve* curve : chosen.curves) {
                loop.length += length_around(loop.curves.emplace_back(straightener.points_of(*curve)));
            }
        }
    }
    std::ranges::sort(loops, {}, [](const Loop& loop) { return std::pair(loop.kind, loop.length); });
    return loops;
}

enum class Obstacle { open, one_sided, self_crossing };

std::string note_on(Obstacle obstacle, std::size_t patches) {
    constexpr std::array faults{"open", "non-orientable", "self-intersecting"};
    return counted(patches, "patch is", "patches are") + " " + faults.at(static_cast<std::size_t>(obstacle)) +
           ", with no inside and outside to tell handles from tunnels, so plain generators are shown";
}

std::string note_on_high_genus(std::size_t patches) {
    return counted(patches, "patch has", "patches have") + " a genus above " + format_count(most_thorough_genus) +
           ", where loops are shortened less to save time: none is missing, but some may be longer than they need be";
}

} // namespace

Loops find_loops(const Mesh& mesh, Progress* progress) {
    return mesh.is_point_cloud() ? Loops{} : find_loops(mesh, measure_topology(mesh, progress), progress);
}

Loops find_loops(const Mesh& mesh, const Topology& topology, Progress* progress) {
    Loops result;
    if (topology.genus == 0) {
        return result;
    }
    const Gluing gluing = glue(mesh, progress);
    const Buckets<> triangles_of(gluing.first_triangles.size(), [&](auto put) {
        for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            put(gluing.patch_of_triangle[triangle], triangle);
        }
    });
    std::map<Obstacle, std::size_t> obstacles;
    std::size_t high_genus_patches = 0;
    for (Index index = 0; index < topology.patches.size(); ++index) {
        const Patch& patch = topology.patches[index];
        if (patch.genus == 0) {
            continue;
        }
        const Surface surface =
            extract_surface(mesh, gluing, triangles_of[gluing.patch_of_triangle[patch.first_triangle]]);
        const LoopBasis basis(surface, progress);
        std::optional<TunnelProjection> tunnel_part;
        if (!patch.orientable) {
            ++obstacles[Obstacle::one_sided];
        } else if (patch.boundary_loops > 0) {
            ++obstacles[Obstacle::open];
        } else {
            tunnel_part =
                crosses_itself(surface, progress) ? std::nullopt : find_tunnel_projection(surface, basis, progress);
            if (!tunnel_part) {
                ++obstacles[Obstacle::self_crossing];
            }
        }
        const LoopFamilies families(basis, std::move(tunnel_part), progress);
        const bool high_genus = patch.genus > most_thorough_genus;
        high_genus_patches += high_genus ? 1 : 0;
        for (Loop& loop :
             short_loops(surface, basis, families, high_genus ? brief(surface, basis) : thorough, progress)) {
            loop.patch = index;
            result.loops.push_back(std::move(loop));
        }
    }
    for (const auto& [obstacle, patches] : obstacles) {
        result.notes.push_back(note_on(obstacle, patches));
    }
    if (high_genus_patches > 0) {
        result.notes.push_back(note_on_high_genus(high_genus_patches));
    }
    return result;
}

} // namespace hullscope
