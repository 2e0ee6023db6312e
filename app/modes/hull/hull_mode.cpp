#include "app/modes/hull/hull_mode.hpp"

#include "app/modes/hull/hull_pieces.hpp"
#include "app/modes/hull/step_caption.hpp"
#include "app/modes/hull/step_overlay.hpp"
#include "app/view/picking.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <thread>
#include <utility>

namespace hullscope {
namespace {

/// With more vertices than this, the hull's enclosing sphere is as good as the whole cloud's.
constexpr Index max_vertices_for_own_sphere = 2000;

double radius_at(const HullRun& run, Index step) {
    if (run.history.flat() || run.history.steps()[step].vertices > max_vertices_for_own_sphere) {
        return run.document->measures->sphere.radius;
    }
    std::vector<Vec3> added;
    for (const Index corner : run.history.simplex().corners) {
        added.push_back(run.position(corner));
    }
    for (Index earlier = 2; earlier <= step; ++earlier) {
        added.push_back(run.position(run.history.steps()[earlier].eye));
    }
    return smallest_enclosing_sphere(added).radius;
}

} // namespace

HullMode::HullMode(Workspace& workspace) : workspace_(workspace) {
    workspace.on_open([this]() -> Preparation {
        return [this, chosen = arithmetic_](const SharedDocument& document, Arrival arrival, Progress& progress) {
            return [this, arrival, run = std::make_shared<const HullRun>(document, chosen, &progress)] {
                adopt(run, arrival);
            };
        };
    });
}

void HullMode::adopt(SharedRun run, Arrival arrival) {
    const Moment kept = arrival == Arrival::reload ? timeline_.moment() : Moment{};
    run_ = std::move(run);
    timeline_.restart(run_->history.last_step(), phases_per_step);
    timeline_.go_to(kept);
    last_moment_ = timeline_.moment();
    selection_.reset();
    checks_.cancel();
    checking_step_.reset();
    checked_.reset();
}

void HullMode::set_arithmetic(Arithmetic chosen) {
    arithmetic_ = chosen;
    if (run_) {
        workspace_.run("Running the hull again", [this, chosen, document = run_->document](Progress& progress) {
            return [this, run = std::make_shared<const HullRun>(document, chosen, &progress)] {
                adopt(run, Arrival::reload);
            };
        });
    }
}

HullView HullMode::view() const {
    return {run_,   timeline_.moment(),        timeline_.transition(),
            layers, workspace_.settings.theme, workspace_.report().metres_per_unit};
}

bool HullMode::update(double seconds) {
    if (checking_step_ != timeline_.steps_done()) {
        start_checks();
    }
    if (tools != nullptr && std::exchange(last_moment_, timeline_.moment()) != timeline_.moment()) {
        tools->end_preview();
    }
    workspace_.attempt([&] { checks_.poll(0.002); }); // a small hull's verdict is in time for this frame

    const std::optional<Vec3> direction =
        follow_camera && followed_step_ != timeline_.step() ? step_direction(view()) : std::nullopt;
    const bool turning = direction && workspace_.camera.turn_to_look_from(*direction, 1 - std::exp(-9 * seconds));
    followed_step_ = follow_camera && !turning ? std::optional(timeline_.step()) : std::nullopt;
    const bool tools_busy = tools != nullptr && tools->update();
    return turning || checks_.running() || tools_busy;
}

void HullMode::export_controls(Ui& ui) {
    if (tools != nullptr) {
        tools->export_controls(ui);
    }
}

void HullMode::start_checks() {
    const Index step = timeline_.steps_done();
    checking_step_ = step;
    if (step == 0 || run_->history.flat()) {
        checks_.cancel();
        return;
    }
    checks_.start([this, step, run = run_](Progress& progress) {
        const HullHistory& history = run->history;
        // Checking a large cloud takes a core, so it waits to see whether the user stays at this step.
        for (int wait = 0; wait < 30 && history.points().size() > 20'000; ++wait) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            progress.report("Waiting", 0);
        }
        const std::optional<HullFault> fault =
            history.fault() && step == history.last_step()
                ? history.fault()
                : find_fault(history.points(), history.triangles_at(step), history.discarded_by(step), &progress);
        return [this, step, fault] { checked_ = Checked{step, fault}; };
    });
}

Picture HullMode::picture() const {
    const HullView current = view();
    const Document& document = *run_->document;
    if (std::optional<Picture> preview = tools != nullptr ? tools->preview() : std::nullopt) {
        if (document.mesh.is_point_cloud()) {
            std::ranges::move(bare_point_pieces(current), std::back_inserter(preview->scenery.pieces));
        }
        draw_guides(preview->scenery.overlay, *document.measures, workspace_.camera, guides, current.colors());
        return *preview;
    }
    Picture picture{
        {.backdrop = current.colors().backdrop, .mesh = document.mesh.is_point_cloud() ? nullptr : run_->document},
        step_caption(current)};
    if (!workspace_.debug_geometry) {
        picture.scenery.pieces = bare_point_pieces(current);
        return picture;
    }
    picture.scenery.pieces = hull_pieces(current);
    picture.legend = step_legend(current);
    draw_guides(picture.scenery.overlay, *document.measures, workspace_.camera, guides, current.colors());
    draw_step(picture.scenery.overlay, current);
    if (selection_) {
        draw_selection(picture.scenery.overlay, current, *selection_);
    }
    return picture;
}

bool HullMode::pointer(const PointerEvent& event, const View& camera_view) {
    if (event.kind == PointerEvent::Kind::click) {
        selection_ = workspace_.debug_geometry ? pick(view(), camera_view, event.position) : std::nullopt;
    }
    return false;
}

std::optional<Vec3> HullMode::surface_under(WindowPoint cursor, const View& camera_view) const {
    const Mesh& mesh = run_->document->mesh;
    const Ray ray = camera_view.ray_through(cursor);
    if (const std::optional<Vec3> hit = first_hit(ray, mesh.positions, mesh.triangles)) {
        return hit;
    }
    const std::optional<Index> point = point_under(camera_view, cursor, mesh.positions);
    return point ? mesh.positions[*point]
                 : first_hit(ray, mesh.positions, run_->history.triangles_at(timeline_.steps_done()));
}

std::optional<HullSoFar> HullMode::hull_so_far() const {
    const Index step = timeline_.steps_done();
    if (step == 0) {
        return std::nullopt;
    }
    const StepSummary& summary = run_->history.steps()[step];
    const int dimension = run_->history.simplex().dimension;
    const Report& report = workspace_.report();
    const double radius = radius_at(*run_, step) * report.metres_per_unit;
    const LodFacts facts{.radius = radius, .triangles = summary.faces, .shading = report.shading, .path = report.path};
    return HullSoFar{{summary.vertices, summary.edges, summary.faces, dimension == 2 ? 1 : 0},
                     dimension,
                     radius,
                     suggest_lod(facts, workspace_.report_settings().rules)};
}

} // namespace hullscope
