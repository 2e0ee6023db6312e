#include "app/document/collision_questions.hpp"

#include "app/document/collision_export.hpp"

#include <iterator>

namespace hullscope {
namespace {

/// Each body is measured against its own hulls.
FitMap map_bodies(std::span<const Mesh> bodies, std::span<const std::vector<CoarseHull>> hulls, Progress& progress) {
    FitMap all;
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        if (bodies[body].is_point_cloud() || hulls[body].empty()) {
            continue;
        }
        const FitMap map = map_fit(bodies[body], hulls[body], &progress);
        all.fit.add(map.fit);
        all.excess.insert(all.excess.end(), map.excess.begin(), map.excess.end());
        all.miss.insert(all.miss.end(), map.miss.begin(), map.miss.end());
    }
    return all;
}

} // namespace

DecomposedAsset decompose_asset(const Asset& asset, std::optional<GameEngine> engine, FoliageCards foliage,
                                Progress& progress) {
    DecomposedAsset result{
        bodies_of(asset, {.scope = HullScope::decomposed, .engine = engine, .foliage = foliage}, &progress)};
    result.decomposition = decompose(result.bodies.meshes(), {}, &progress);
    result.notes = result.bodies.notes();
    std::ranges::copy(notes_on(result.decomposition), std::back_inserter(result.notes));
    const std::vector<Index>& members = result.bodies.members();
    const auto is_placed_again = [&](Index member) {
        const Outline& outline = asset.contents->outline;
        return outline.members[member].object != no_index &&
               std::ranges::count_if(asset.members, [&](Index other) {
                   return outline.members[other].object == outline.members[member].object;
               }) > 1;
    };
    if (members.size() < asset.members.size() && std::ranges::any_of(members, is_placed_again)) {
        result.notes.emplace_back("an object that is placed several times shows its hulls at its first place");
    }
    return result;
}

CollisionHulls HullsToExport::work_out(const Asset& asset, Progress& progress) const {
    if (step) {
        return collision_hulls(step->of->bodies, step->of->decomposition, step->number, request, metres_per_unit,
                               &progress);
    }
    return collision_hulls(bodies_of(asset, request, &progress), request, metres_per_unit, &progress);
}

FitMap FitOfStep::work_out(const Asset& /*asset*/, Progress& progress) const {
    const Decomposition& decomposition = step.of->decomposition;
    std::vector<std::vector<CoarseHull>> hulls(step.of->bodies.meshes().size());
    for (const Index number : decomposition.steps[step.number].alive) {
        const PieceHull& hull = decomposition.hulls[number];
        hulls[hull.body].push_back({.vertices = hull.vertices, .triangles = hull.triangles});
    }
    return map_bodies(step.of->bodies.meshes(), hulls, progress);
}

FitMap FitOfExport::work_out(const Asset& asset, Progress& progress) const {
    const Bodies bodies = asked.step ? asked.step->of->bodies : bodies_of(asset, asked.request, &progress);
    std::vector<std::vector<CoarseHull>> of_body(bodies.meshes().size());
    for (std::size_t number = 0; number < hulls->hulls.size(); ++number) {
        of_body[hulls->roles[number].body].push_back(hulls->hulls[number]);
    }
    return map_bodies(bodies.meshes(), of_body, progress);
}

} // namespace hullscope
