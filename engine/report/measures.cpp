#include "engine/report/measures.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/lod/foliage.hpp"
#include "engine/mesh/collision_parts.hpp"
#include "engine/report/weld_trial.hpp"
#include "engine/topology/see_through.hpp"

namespace hullscope {
namespace {

void measure_surface(const Mesh& mesh, Measures& measures, Progress* progress) {
    if (mesh.is_point_cloud()) {
        return;
    }
    measures.topology = measure_topology(mesh, progress);
    if (mesh.parts.size() > 1) {
        for (const Patch& patch : measures.topology->patches) {
            measures.part_names.push_back(part_name(mesh, patch));
        }
    }
    measures.near_seam = seam_worth_welding(mesh, *measures.topology, progress);
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        measures.surface_area += mesh.area(triangle);
    }
}

void measure_shape(const Mesh& mesh, const MeasureOptions& options, Measures& measures, Progress* progress) {
    const ConvexHull hull = convex_hull(mesh.positions, progress);
    measures.hull = {hull.dimension, hull.vertices.size(), hull.face_count(), hull.volume, hull.area};
    std::vector<Vec3> extremes;
    extremes.reserve(hull.vertices.size());
    for (const Index vertex : hull.vertices) {
        extremes.push_back(mesh.positions[vertex]);
    }
    measures.box = bounding_box(extremes);
    measures.sphere = smallest_enclosing_sphere(extremes);
    const std::optional<Mesh> visible = visible_parts(mesh);
    const Mesh& seen = visible ? *visible : mesh;
    const Cutouts cutouts(seen, progress);
    const std::vector<Card> cards = two_sided_cards(seen, cutouts);
    measures.foliage_share = share_of(cards);
    measures.foliage = judge_foliage(seen, cards, progress);
    measures.openings = find_openings(seen, cutouts, measures.sphere, options.openings, progress);
    measures.see_through = measure_see_through(seen, cutouts, measures.sphere, progress);
}

} // namespace

std::shared_ptr<const Measures> measure(const Mesh& mesh, const MeasureOptions& options, Progress* progress) {
    Measures measures{.points = mesh.positions.size(),
                      .dropped = mesh.dropped,
                      .stated_metres_per_unit = mesh.metres_per_unit,
                      .warnings = mesh.warnings,
                      .belongings = options.belongings};
    parallel_invoke([&] { measure_surface(mesh, measures, progress); },
                    [&] { measure_shape(mesh, options, measures, progress); });
    if (options.loops == FindLoops::yes) {
        measures.loops = measures.topology ? find_loops(mesh, *measures.topology, progress) : Loops{};
    }
    if (measures.topology && options.marks == KeepMarks::no) {
        measures.topology->marks = {};
    }
    return std::make_shared<const Measures>(std::move(measures));
}

} // namespace hullscope
