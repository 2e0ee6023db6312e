// The count is a persistent Betti number: the rank of the map from the loops in the air around the thickened object to
// those in the air around the object itself. Of those it keeps what straight lines of sight account for.
#include "engine/topology/openings.hpp"

#include "engine/core/progress.hpp"
#include "engine/topology/detail/opening_places.hpp"
#include "engine/topology/detail/sight_lines.hpp"
#include "engine/topology/same_grid.hpp"

#include <algorithm>

namespace hullscope {

namespace {

bool has_size(const Mesh& mesh, const Sphere& bounds) {
    return !mesh.is_point_cloud() && bounds.radius >= 1e-150;
}

Openings openings_of(const Voxelized& voxels, OpeningDetail detail, Progress* progress) {
    Openings openings;
    AirClasses classes(voxels.seen);
    if (!classes.has_loops()) {
        return openings;
    }
    Basis found = classes.relations();
    const auto add_openings_of = [&](const Voxels& solid, OpeningCause cause) {
        report_progress(progress, "Finding openings", 1);
        const Voxels thick = thickened(solid);
        const Basis before = found;
        Basis wide = found;
        classes.add_loops_around(thick, wide);
        add_sight_lines(classes, solid, wide, found, progress);
        const auto added = static_cast<std::int64_t>(found.rank() - before.rank());
        openings.count += added;
        openings.from_materials += cause == OpeningCause::material ? added : 0;
        if (added > 0 && detail == OpeningDetail::places) {
            for (Opening& place : locate_openings(classes, thick, voxels.frame, {before, found}, progress)) {
                place.cause = cause;
                openings.places.push_back(std::move(place));
            }
        }
    };
    if (voxels.whole) {
        add_openings_of(*voxels.whole, OpeningCause::geometry);
    }
    add_openings_of(voxels.seen, voxels.whole ? OpeningCause::material : OpeningCause::geometry);
    return openings;
}

} // namespace

Openings find_openings(const Mesh& mesh, OpeningDetail detail, Progress* progress) {
    return find_openings(mesh, Cutouts(mesh, progress), smallest_enclosing_sphere(mesh.positions), detail, progress);
}

Openings find_openings(const Mesh& mesh, const Cutouts& cutouts, const Sphere& bounds, OpeningDetail detail,
                       Progress* progress) {
    return has_size(mesh, bounds)
               ? openings_of(voxelize(mesh, cutouts, frame_of(mesh, bounds), progress), detail, progress)
               : Openings{};
}

std::int64_t count_openings_on_grid_of(const Mesh& original, const Mesh& mesh, Progress* progress) {
    const Sphere bounds = smallest_enclosing_sphere(original.positions);
    const auto is_near = [&](const Vec3& position) { return distance(position, bounds.center) < 1.5 * bounds.radius; };
    if (!has_size(original, bounds) || !std::ranges::all_of(mesh.positions, is_near)) {
        return find_openings(mesh, OpeningDetail::count, progress).count;
    }
    return openings_of(voxelize(mesh, Cutouts(mesh, progress), frame_of(original, bounds), progress),
                       OpeningDetail::count, progress)
        .count;
}

} // namespace hullscope
