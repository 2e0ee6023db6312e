#include "app/modes/decompose/decompose_mode.hpp"

#include "app/overlays/objects/object_scene.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"
#include "app/view/picking.hpp"
#include "engine/core/text.hpp"

#include <utility>

namespace hullscope {
namespace {

/// A shorter wait has no progress card, which would only flicker.
constexpr double patient_seconds = 0.25;

} // namespace

ModeKind DecomposeMode::kind() {
    return {.name = "Decompose", .make = make_mode<DecomposeMode>};
}

void DecomposeMode::open(Arrival arrival) {
    answer_ = {};
    fit_ = {};
    cancelled_ = false;
    merged_count_.reset();
    timeline_.await_run(arrival == Arrival::reload ? timeline_.awaited_step().value_or(timeline_.step()) : 0);
}

Index DecomposeMode::result_step() const {
    return answer_.result ? answer_.result->fewest_within(tolerance_) : 0;
}

void DecomposeMode::frame() {
    context_.objects.frame();
}

void DecomposeMode::ask_for_course() {
    const Decomposing question = Decomposing::of(*context_.document.asset(), context_.shapes.engine(), foliage_);
    if (answer_.question && answer_.question != question) {
        if (answer_.result && timeline_.step() > 0) {
            merged_count_ = answer_.result->stages[timeline_.step()].hulls;
        }
        timeline_.await_run(0);
    }
    answer_ = context_.document.results().ask(question);
    if (working()) {
        answer_ = {.progress = answer_.progress, .stage = answer_.stage};
    } else if (timeline_.awaited_step()) {
        timeline_.take_run(answer_.result ? static_cast<Index>(answer_.result->stages.size() - 1) : 0);
        if (const std::optional<std::size_t> count = std::exchange(merged_count_, std::nullopt);
            count && answer_.result) {
            timeline_.go_to(answer_.result->merged_to(static_cast<double>(*count)));
        }
    }
}

void DecomposeMode::cancel() {
    context_.document.results().withdraw<Decomposing>();
    answer_ = {};
    cancelled_ = true;
}

bool DecomposeMode::update(double seconds) {
    if (context_.document.asset()->mesh.is_point_cloud()) {
        timeline_.take_run(0);
    } else if (!cancelled_) {
        ask_for_course();
    }
    seconds_waited_ = working() ? seconds_waited_ + seconds : 0;
    context_.shapes.update(timeline_.moment());
    if (answer_.result) {
        fit_ = context_.document.results().ask(FitOfStep{step()});
    }
    return false;
}

std::optional<CourseView> DecomposeMode::view() const {
    if (!answer_.result) {
        return std::nullopt;
    }
    return CourseView{answer_.result, timeline_.step(), tolerance_, context_.document.report().metres_per_unit};
}

std::shared_ptr<const FitMap> DecomposeMode::fit() const {
    return fit_.result && fit_.question->step == step() ? fit_.result : nullptr;
}

Caption DecomposeMode::caption_without_course() const {
    if (context_.document.asset()->mesh.is_point_cloud()) {
        return {"Nothing to decompose", "A point cloud has no surface for hulls to follow.",
                "Drop a mesh here, or press O to choose one."};
    }
    if (cancelled_) {
        return {"The decomposition was cancelled", "", "The panel has a button that starts it again."};
    }
    return answer_.failure.empty() ? Caption{"Decomposing…"}
                                   : Caption{"It could not be decomposed", as_sentence(answer_.failure)};
}

Picture DecomposeMode::scene() const {
    const SharedAsset& asset = context_.document.asset();
    Picture picture{{.backdrop = context_.viewing.palette().backdrop, .theme = context_.viewing.settings.theme}};
    if (!asset->mesh.is_point_cloud()) {
        picture.scenery.meshes = {{asset}};
    }
    const std::optional<CourseView> course = view();
    picture.caption = course ? Caption{course_caption(*course).title} : caption_without_course();
    picture.subject = context_.document.selected_name();
    context_.objects.draw_surroundings(picture);
    return picture;
}

void DecomposeMode::debug_draw(Picture& picture) const {
    const std::optional<CourseView> course = view();
    if (!course) {
        return;
    }
    std::vector<ShownMesh>& meshes = picture.scenery.meshes;
    meshes.front().marks.clay = true; // its own colours would be taken for the hulls'
    if (!layers_.mesh) {
        meshes.erase(meshes.begin());
    }
    if (context_.shapes.previewing()) {
        return context_.shapes.draw_preview(picture);
    }
    picture.caption = course_caption(*course, fit() ? fit()->fit.miss.distance : 0);
    draw_step_hulls(picture, *course);
    if (layers_.fit && fit()) {
        draw_fit_map(picture, fit(), course->scale());
    }
    draw_greatest_excess(picture, course->worst().excess, course->scale());
    if (layers_.step) {
        draw_step_change(picture, *course, context_.viewing.camera.position());
    }
}

std::vector<LayerSwitch> DecomposeMode::layers() {
    return {{"mesh", layers_.mesh}, {"step", layers_.step}, {"fit", layers_.fit}, {"plot", layers_.plot}};
}

void DecomposeMode::annotate(Ui& ui, const Area& area, const View& /*view*/, std::optional<WindowPoint> /*cursor*/) {
    if (seconds_waited_ > patient_seconds && working() && !context_.status.busy()) {
        const ImVec2 anchor{(area.min.x + area.max.x) / 2, area.min.y};
        if (progress_card(ui, "decomposing", anchor, "Decomposing " + context_.document.name(), answer_.stage,
                          *answer_.progress)) {
            cancel();
        }
    }
    const std::optional<CourseView> course = view();
    if (course && course->course->stages.size() > 1 && layers_.plot && context_.viewing.debug_geometry) {
        if (const std::optional<Index> chosen = draw_error_card(ui, area, *course)) {
            timeline_.go_to(*chosen);
        }
    }
}

std::optional<Vec3> DecomposeMode::surface_under(WindowPoint cursor, const View& view) const {
    const Mesh& mesh = context_.document.asset()->mesh;
    return first_hit(view.ray_through(cursor), mesh.positions, mesh.triangles);
}

void DecomposeMode::back_out() {
    timeline_.awaited_step() && !cancelled_ ? cancel() : context_.objects.select(std::nullopt);
}

} // namespace hullscope
