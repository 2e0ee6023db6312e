#include "app/document/questions.hpp"

#include "app/platform/platform.hpp"

namespace hullscope {
namespace {

/// Checking a large cloud takes a core, so the work first waits to see whether the user stays at this step.
bool waits_first(const HullHistory& history) {
    return history.points().size() > 20'000;
}

} // namespace

Start StepFault::start() const {
    const HullHistory& history = run->history;
    const std::uint64_t tests = std::uint64_t{history.points().size()} * history.steps()[step].faces;
    return tests <= 500'000 && !waits_first(history) ? Start::in_place : Start::now;
}

StepFault::Result StepFault::work_out(const Asset& /*asset*/, Progress& progress) const {
    const HullHistory& history = run->history;
    for (int wait = 0; wait < 30 && waits_first(history); ++wait) {
        sleep_for(0.01);
        progress.report("Waiting", 0);
    }
    return find_fault(history.points(), history.triangles_at(step), history.discarded_by(step), &progress);
}

Loops SurfaceLoops::work_out(const Asset& asset, Progress& progress) const {
    return find_loops(asset.mesh, asset.measures->topology.value(), &progress);
}

LevelsOfDetail::Result LevelsOfDetail::work_out(const Asset& asset, Progress& progress) const {
    LodChain chain =
        group ? chain_of_group(asset.mesh, *group, &progress)
              : chain_of_file(asset.mesh, asset.contents->soup, asset.contents->outline, asset.members, &progress);
    Result result{std::move(chain.levels)};
    for (Mesh& mesh : chain.later) {
        result.later.push_back(
            std::make_shared<const Drawable>(make_drawable(std::move(mesh), asset.measures->sphere, &progress)));
    }
    return result;
}

ShapesThatFit::Result ShapesThatFit::work_out(const Asset& asset, Progress& progress) const {
    constexpr std::size_t max_drawn_vertices = 2000;
    const std::span<const Vec3> points = asset.mesh.positions;
    return {fit_shapes(points, &progress), coarse_hull(points, {.max_vertices = max_drawn_vertices}, 1, &progress)};
}

} // namespace hullscope
