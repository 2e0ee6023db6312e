#include "app/modes/plane/plane_mode.hpp"

#include "app/document/saver.hpp"
#include "app/view/picking.hpp"
#include "engine/core/even_pick.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace hullscope {
namespace {

/// In the order of `PlanarAlgorithm`.
constexpr std::array planar_names{"quickhull", "graham", "gift-wrapping", "chan"};
constexpr ModeFlag algorithm_flag{"--algorithm", "The plane mode's algorithm", planar_names};

/// An even sample of the asset's points, seen along the axis in which they are thinnest.
std::vector<Vec2> flatten(const Asset& asset) {
    const std::vector<Vec3>& positions = asset.mesh.positions;
    const Vec3 size = asset.measures->box.size();
    const int dropped = size.z <= std::min(size.x, size.y) ? 2 : size.y <= size.x ? 1 : 0;
    const auto* recipe = std::get_if<CloudRecipe>(&asset.source);
    const bool on_circle = recipe != nullptr && recipe->shape == CloudShape::sphere; // the worst case stays the worst
    std::vector<Vec2> points(std::min(positions.size(), PlaneMode::max_points));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3& position = positions[even_pick(i, points.size(), positions.size())];
        const Vec2 point{position[dropped == 0 ? 1 : 0], position[dropped == 2 ? 1 : 2]};
        points[i] = on_circle && point != Vec2(0) ? normalize(point) : point;
    }
    return points;
}

std::vector<Vec3> lifted(std::span<const Vec2> points) {
    std::vector<Vec3> positions;
    positions.reserve(points.size());
    for (const Vec2& point : points) {
        positions.emplace_back(point, 0);
    }
    return positions;
}

} // namespace

PlaneMode::Sheet::Sheet(std::vector<Vec2> given, PlanarAlgorithm algorithm)
    : points(std::move(given)), run(planar_hull(points, algorithm)) {
    for (std::size_t i = 0; i < tests.size(); ++i) {
        tests[i] = planar_hull(points, static_cast<PlanarAlgorithm>(i), Recording::count_only).tests;
    }
}

ModeKind PlaneMode::kind() {
    return {.name = "Plane",
            .make = make_mode<PlaneMode>,
            .flags = {algorithm_flag},
            .home_of = InputKind::points_in_the_plane};
}

PlaneMode::PlaneMode(const ModeContext& context, const ModeFlags& flags)
    : Mode(context), algorithm_(flags.choice<PlanarAlgorithm>(algorithm_flag)) {
    camera_.projection = Projection::orthographic;
    camera_.turns = false;
    camera_.turn_to_look_from({0, 0, 1});
}

void PlaneMode::open(Arrival arrival) {
    const Moment kept = arrival == Arrival::reload ? timeline_.moment() : Moment{};
    if (edited()) { // so that undo brings them back
        edits_.record(sheet_.points);
    }
    input_ = flatten(*context_.document.asset());
    sheet_ = Sheet(input_, algorithm_);
    held_.reset();
    timeline_.restart(static_cast<Index>(sheet_.run.steps.size()), plane_phases);
    timeline_.go_to(kept);
    camera_.set_stage(smallest_enclosing_sphere(lifted(sheet_.points)));
    if (arrival != Arrival::reload) {
        camera_.frame_stage();
    }
}

void PlaneMode::edit(PlanePoints points) {
    edits_.record(sheet_.points);
    show(std::move(points));
}

bool PlaneMode::restore(std::optional<PlanePoints> points) {
    if (!points) {
        return false;
    }
    held_.reset();
    show(std::move(*points));
    const Sphere around = smallest_enclosing_sphere(lifted(sheet_.points));
    const Sphere stage = camera_.view({1, 1}).stage;
    if (around.radius > 0 && (distance(around.center, stage.center) + around.radius > 3 * stage.radius ||
                              20 * around.radius < stage.radius)) { // they were another input's
        camera_.set_stage(around);
        camera_.frame_stage();
    }
    return true;
}

bool PlaneMode::save() {
    if (!sheet_.points.empty()) {
        context_.saver.save(Saver::Place::beside_input, "-points.txt",
                            [points = sheet_.points] { return plane_points_file(points); });
    }
    return !sheet_.points.empty();
}

void PlaneMode::show(PlanePoints points) {
    sheet_ = Sheet(std::move(points), algorithm_);
    timeline_.replace_run(static_cast<Index>(sheet_.run.steps.size()), plane_phases);
}

PlaneView PlaneMode::view() const {
    return {sheet_.points,
            sheet_.run,
            algorithm_,
            timeline_.moment(),
            timeline_.transition(),
            context_.viewing.palette(),
            context_.viewing.labels};
}

Picture PlaneMode::scene() const {
    const char* algorithm = planar_titles[static_cast<std::size_t>(algorithm_)];
    Picture picture{{.backdrop = context_.viewing.palette().backdrop}, // a step's caption names debug geometry
                    timeline_.step() == 0 ? plane_caption(view())
                                          : Caption{fmt::format("{}, step {}", algorithm, timeline_.step())}};
    picture.subject = edited() ? std::nullopt : context_.document.selected_name();
    draw_bare_points(picture.scenery.overlay, view());
    return picture;
}

void PlaneMode::debug_draw(Picture& picture) const {
    if (timeline_.step() > 0) {
        picture.scenery.overlay = {};
        picture.caption = plane_caption(view());
        draw_plane_step(picture, view());
    } else if (context_.viewing.labels) {
        label_points(picture.scenery.overlay, view());
    }
}

void PlaneMode::annotate(Ui& ui, const Area& area, const View& /*camera_view*/, std::optional<WindowPoint> /*cursor*/) {
    if (algorithm_ == PlanarAlgorithm::graham_scan && timeline_.step() > 0 && context_.viewing.debug_geometry) {
        draw_stack_card(ui, area, view());
    }
}

bool PlaneMode::pointer(const PointerEvent& event, const View& camera_view) {
    using Kind = PointerEvent::Kind;
    const std::optional<Index> under = point_under(camera_view, event.position, lifted(sheet_.points));
    const Vec2 position = camera_view.ray_through(event.position).origin;
    std::vector<Vec2> points = sheet_.points;
    if (event.kind == Kind::press) {
        held_ = under;
        held_has_moved_ = false;
        return held_.has_value();
    }
    if (event.kind == Kind::drag && held_ && *held_ < points.size()) {
        points[*held_] = position;
    } else if (event.kind == Kind::click && !under && points.size() < max_points) {
        points.push_back(position);
    } else if (event.kind == Kind::right_click && under) {
        points.erase(points.begin() + *under);
    } else {
        return false;
    }
    const bool same_drag = event.kind == Kind::drag && std::exchange(held_has_moved_, true);
    same_drag ? show(std::move(points)) : edit(std::move(points));
    return false;
}

std::optional<std::vector<std::string>> PlaneMode::arguments() const {
    std::optional<std::vector<std::string>> words = edited() ? std::nullopt : Mode::arguments();
    if (words) {
        words->insert(words->end(), {algorithm_flag.name, planar_names[static_cast<std::size_t>(algorithm_)]});
    }
    return words;
}

std::optional<std::string> PlaneMode::input_name() const {
    return edited() ? std::optional(counted(sheet_.points.size(), "edited point")) : std::nullopt;
}

} // namespace hullscope
