#include "app/document/questions.hpp"

#include "engine/core/progress.hpp"

#include <chrono>
#include <thread>

namespace hullscope {

StepFault::Result StepFault::work_out(const Asset& /*asset*/, Progress& progress) const {
    const HullHistory& history = run->history;
    // Checking a large cloud takes a core, so it waits to see whether the user stays at this step.
    for (int wait = 0; wait < 30 && history.points().size() > 20'000; ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        progress.report("Waiting", 0);
    }
    return history.fault() && step == history.last_step()
               ? history.fault()
               : find_fault(history.points(), history.triangles_at(step), history.discarded_by(step), &progress);
}

Loops SurfaceLoops::work_out(const Asset& asset, Progress& progress) const {
    return find_loops(asset.mesh, asset.measures->topology.value(), &progress);
}

CollisionHulls HullsToExport::work_out(const Asset& asset, Progress& progress) const {
    return collision_hulls(asset.mesh, request, metres_per_unit, &progress);
}

ShapesThatFit::Result ShapesThatFit::work_out(const Asset& asset, Progress& progress) const {
    constexpr std::size_t max_drawn_vertices = 2000;
    const std::span<const Vec3> points = asset.mesh.positions;
    return {fit_shapes(points, &progress), coarse_hull(points, {.max_vertices = max_drawn_vertices}, 1, &progress)};
}

} // namespace hullscope
