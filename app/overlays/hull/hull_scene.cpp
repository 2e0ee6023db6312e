#include "app/overlays/hull/hull_scene.hpp"

#include "app/overlays/hull/finding_marks.hpp"
#include "app/overlays/hull/hull_legend.hpp"
#include "app/overlays/hull/hull_pieces.hpp"
#include "app/overlays/hull/step_caption.hpp"
#include "app/overlays/hull/step_overlay.hpp"
#include "app/view/picking.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope {
namespace {

/// With more vertices than this, the hull's enclosing sphere is as good as the whole cloud's.
constexpr Index max_vertices_for_own_sphere = 2000;

double radius_at(const HullRun& run, Index step) {
    if (run.history.flat() || run.history.steps()[step].vertices > max_vertices_for_own_sphere) {
        return run.asset->measures->sphere.radius;
    }
    std::set<Index> vertices;
    for (const Triangle& face : run.history.triangles_at(step)) {
        vertices.insert(face.begin(), face.end());
    }
    std::vector<Vec3> added(vertices.size());
    std::ranges::transform(vertices, added.begin(), [&](Index vertex) { return run.position(vertex); });
    return smallest_enclosing_sphere(added).radius;
}

} // namespace

void HullScene::open(Arrival arrival) {
    const Moment kept = arrival == Arrival::reload || arrival == Arrival::rerun ? timeline_.moment() : Moment{};
    const HullRun& run = *document_.hull_run();
    timeline_.restart(run.history.last_step(), phases_per_step, run.options.replays() ? 2 : 1); // its start is given
    timeline_.marks = {run.verdict.steps_with(Severity::fault), run.verdict.steps_with(Severity::slip)};
    timeline_.go_to(kept);
    selection.reset();
    if (arrival != Arrival::reload) {
        turner_.forget();
    }
}

void HullScene::show_finding(Index step) {
    const HullRun& run = *document_.hull_run();
    timeline_.go_to(step);
    std::vector<Vec3> subject = positions_in(run.verdict.in_step(step).front(), run);
    for (const FaceLife& face : run.verdict.in_step(step).front().mistake != Mistake::points_outside
                                    ? run.new_faces(step)
                                    : std::span<const FaceLife>()) {
        std::ranges::copy(run.positions(face.corners), std::back_inserter(subject));
    }
    viewing_.camera.frame_detail(smallest_enclosing_sphere(subject));
}

HullView HullScene::view() const {
    HullLayers shown = layers;
    shown.indices = viewing_.labels;
    return {document_.hull_run(),
            timeline_.moment(),
            timeline_.transition(),
            shown,
            viewing_.settings.theme,
            document_.report().metres_per_unit,
            viewing_.camera.view(viewing_.scene_size)};
}

std::optional<HullSoFar> HullScene::so_far() const {
    const Index step = timeline_.steps_done();
    if (step == 0) {
        return std::nullopt;
    }
    const HullRun& run = *document_.hull_run();
    const StepSummary& summary = run.history.steps()[step];
    const int dimension = run.history.simplex().dimension;
    const Report& report = document_.report();
    const double radius = radius_at(run, step) * report.metres_per_unit;
    const LodFacts facts{.radius = radius,
                         .triangles = summary.faces,
                         .shading = report.shading,
                         .path = report.path,
                         .see_through = 0,
                         .counts = {{Quantity::vertices, summary.vertices},
                                    {Quantity::edges, summary.edges},
                                    {Quantity::euler, dimension == 3 ? 2 : 1},
                                    {Quantity::components, 1},
                                    {Quantity::patches, 1},
                                    {Quantity::orientable, 1}}};
    return HullSoFar{{summary.vertices, summary.edges, summary.faces, dimension == 2 ? 1 : 0},
                     dimension,
                     radius,
                     suggest_lod(facts, document_.report_settings().rules)};
}

bool HullScene::update(double seconds) {
    const bool racing = timeline_.playing() && timeline_.steps_per_second > 2;
    return !racing && turner_.update(view(), viewing_.camera, viewing_.turning, seconds);
}

Picture HullScene::scene() const {
    const SharedAsset& asset = document_.asset();
    return {{.backdrop = viewing_.palette().backdrop,
             .meshes = asset->mesh.is_point_cloud() ? std::vector<ShownMesh>() : std::vector{ShownMesh{asset}},
             .pieces = bare_point_pieces(view()),
             .theme = viewing_.settings.theme},
            timeline_.step() == 0 ? step_caption(view()) : Caption{fmt::format("Step {}", timeline_.step())}};
}

void HullScene::debug_draw(Picture& picture) const {
    const HullView current = view();
    const bool growing = timeline_.step() > 0 && (!timeline_.at_end() || current.shows_fault());
    for (ShownMesh& mesh : picture.scenery.meshes) {
        if (growing && mesh.drawable == document_.asset()) {
            mesh.finish = Finish::translucent;
        }
    }
    picture.scenery.pieces = hull_pieces(current);
    if (timeline_.step() > 0 && (layers.highlights || current.finding() != nullptr)) {
        picture.caption = step_caption(current);
        picture.caption.sentence += far_side_remark(current);
    } else if (timeline_.step() > 0) {
        picture.caption.title +=
            timeline_.at_end() && timeline_.marks.faults.empty() ? ": the hull is complete" : ": the hull so far";
    }
    draw_step(picture, current);
    explain_hull(picture, current);
    if (selection) {
        draw_selection(picture, current, *selection);
    }
}

void HullScene::draw_guides(Picture& picture, const Measures& ground) const {
    hullscope::draw_guides(picture, *document_.asset()->measures, ground, viewing_.camera, guides, viewing_.palette());
}

void HullScene::draw_surface(Picture& picture) const {
    SurfaceLayers shown = surface;
    shown.back_faces &= timeline_.step() == 0; // the hull's colours have other meanings
    draw_surface_layers(picture, document_.asset(), shown, viewing_);
}

void HullScene::select_under(WindowPoint cursor, const View& camera_view) {
    selection = pick(view(), camera_view, cursor);
}

std::optional<Vec3> HullScene::surface_under(WindowPoint cursor, const View& camera_view) const {
    const Mesh& mesh = document_.asset()->mesh;
    const Ray ray = camera_view.ray_through(cursor);
    if (const std::optional<Vec3> hit = first_hit(ray, mesh.positions, mesh.triangles)) {
        return hit;
    }
    const std::optional<Index> point = point_under(camera_view, cursor, mesh.positions);
    return point ? mesh.positions[*point]
                 : first_hit(ray, mesh.positions, document_.hull_run()->history.triangles_at(timeline_.steps_done()));
}

} // namespace hullscope
