#include "engine/report/weld_trial.hpp"

#include "engine/shapes/bounds.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr int most_trials = 4;

std::size_t boundary_edges(const Topology& topology) {
    std::size_t count = 0;
    for (const std::vector<Index>& loop : topology.marks.boundary_loops) {
        count += loop.size();
    }
    return count;
}

/// The triangles that are only lines, such as those around a pole: one side is below `width` and far below the others.
std::size_t needles(const Mesh& mesh, double width) {
    std::size_t count = 0;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto [a, b, c] = mesh.corners(triangle);
        const auto [shortest, longest] = std::minmax({distance(a, b), distance(b, c), distance(c, a)});
        count += shortest <= std::min(width, longest / 1000) ? 1 : 0;
    }
    return count;
}

bool weld_helps(const Mesh& mesh, const Topology& before, double reach, double diameter, Progress* progress) {
    const Mesh welded = weld({.positions = mesh.positions, .triangles = mesh.triangles}, Weld::within(reach), progress);
    if (welded.is_point_cloud() ||
        mesh.triangles.size() - welded.triangles.size() > needles(mesh, std::min(reach, 1e-6 * diameter))) {
        return false;
    }
    const Topology after = measure_topology(welded, progress);
    // Parts that touch at a corner become one there, which is a small price for many closed edges.
    const std::int64_t closed =
        static_cast<std::int64_t>(boundary_edges(before)) - static_cast<std::int64_t>(boundary_edges(after));
    return closed > 0 && after.nonmanifold_edges <= before.nonmanifold_edges &&
           after.nonmanifold_vertices <= before.nonmanifold_vertices + closed / 10;
}

} // namespace

std::optional<NearSeam> seam_worth_welding(const Mesh& mesh, const Topology& topology, Progress* progress) {
    if (topology.marks.boundary_loops.empty() || mesh.welded_by.mode == Weld::Mode::off) {
        return std::nullopt;
    }
    const double diameter = length(bounding_box(mesh.positions).size());
    double scale = diameter;
    for (int trial = 0; trial < most_trials; ++trial) {
        const std::optional<NearSeam> seam =
            find_near_seam(mesh.positions, topology.marks.boundary_loops, scale, progress);
        if (!seam || weld_helps(mesh, topology, seam->weld_distance, diameter, progress)) {
            return seam;
        }
        // Gaps that are meant may hide a narrower one that is not. This scale finds those below a tenth of the last.
        scale = 500 * seam->gap;
    }
    return std::nullopt;
}

} // namespace hullscope
