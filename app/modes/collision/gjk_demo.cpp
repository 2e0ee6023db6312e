#include "app/modes/collision/gjk_demo.hpp"

#include "app/modes/collision/gjk_clarity.hpp"

#include <cmath>
#include <utility>

namespace hullscope {
namespace {

constexpr double max_distance = 6; // between the bodies' origins
constexpr double radians_per_unit = 1.2;
constexpr double easing_seconds = 0.12;

Vec3 turn_of(const glm::dquat& rotation) {
    return axis(rotation) * std::remainder(angle(rotation), 2 * glm::pi<double>());
}

} // namespace

GjkDemo::GjkDemo(const ModeContext& context, const Arrangement& arrangement)
    : Demo(context), scene_(arrangement), framing_(GjkFraming::around(scene_)) {
    camera_.breadth = GjkFraming::breadth;
    start(arrangement);
}

void GjkDemo::start(const Arrangement& arrangement) {
    rearrange(arrangement);
    timeline_.go_to(0);
    grip_.reset();
    framing_ = GjkFraming::around(scene_);
    frame();
}

void GjkDemo::frame() {
    camera_.frame_stage();
    camera_.turn_to_look_from(
        clear_direction(scene_.run.steps, normalize(usual_gjk_view), scene_.difference.skin.vertices));
    turning_to_.reset();
    faced_step_.reset();
}

void GjkDemo::rearrange(const Arrangement& arrangement) {
    scene_ = GjkScene(arrangement);
    timeline_.replace_run(static_cast<Index>(scene_.run.steps.size()), gjk_phases);
    faced_step_.reset();
}

bool GjkDemo::update(double seconds) {
    if (grip_) { // nothing slips away under the mouse
        return false;
    }
    const double share = 1 - std::exp(-seconds / easing_seconds);
    const bool slides = framing_.approach(GjkFraming::around(scene_), share);
    return turn_to_step(share) || slides;
}

bool GjkDemo::turn_to_step(double share) {
    const bool is_new = std::exchange(faced_step_, timeline_.step()) != timeline_.step();
    if (is_new && view().started() && context_.viewing.turning != Turning::never) {
        turning_to_ = clear_direction({&view().step(), 1}, camera_.backward(), scene_.difference.skin.vertices);
    }
    if (turning_to_ && !camera_.turn_to_look_from(*turning_to_, share)) {
        turning_to_.reset();
    }
    return turning_to_.has_value();
}

GjkStyle GjkDemo::style() const {
    return {context_.viewing.palette(), layers_, framing_, camera_.right_direction(), camera_.backward(),
            timeline_.transition()};
}

Picture GjkDemo::scene() const {
    Picture picture{{.backdrop = context_.viewing.palette().backdrop}, bare_gjk_caption(scene_)};
    draw_bare_pair(picture.scenery.overlay, scene_, style());
    return picture;
}

void GjkDemo::debug_draw(Picture& picture) const {
    picture.scenery.overlay = {};
    picture.caption = gjk_caption(view(), layers_);
    draw_gjk(picture, view(), style());
}

std::optional<std::size_t> GjkDemo::body_along(const Ray& ray) const {
    const auto reach = [&](std::size_t body) {
        return scene_.bodies[body].skin.hit(ray, scene_.arrangement[body].pose()).value_or(HUGE_VAL);
    };
    const std::size_t nearer = reach(0) < reach(1) ? 0 : 1;
    return reach(nearer) < HUGE_VAL ? std::optional(nearer) : std::nullopt;
}

bool GjkDemo::pointer(const PointerEvent& event, const View& camera_view) {
    using Kind = PointerEvent::Kind;
    Ray ray = camera_view.ray_through(event.position);
    ray.origin = framing_.bodies_pane(camera_.right_direction()).meant(ray.origin);
    if (event.kind == Kind::press) {
        turning_to_.reset();
        if (const std::optional<std::size_t> body = body_along(ray)) {
            grip_ = {*body, scene_.arrangement[*body], ray.origin};
        }
    } else if (event.kind == Kind::drag && grip_) {
        drag(ray.origin);
    } else if (event.kind == Kind::release) {
        grip_.reset();
    }
    return grip_.has_value();
}

void GjkDemo::drag(const Vec3& cursor) {
    const Vec3 backward = camera_.backward();
    const Vec3 moved = cursor - grip_->cursor - backward * dot(cursor - grip_->cursor, backward);
    Arrangement arrangement = scene_.arrangement;
    Placement& placement = arrangement[grip_->body];
    if (tool_ == Tool::turn) {
        const Pose turned = advanced(grip_->placement.pose(), {.angular = cross(backward, moved)}, radians_per_unit);
        placement.turn = to_hundredths(turn_of(turned.rotation));
    } else {
        const Vec3& other = arrangement[1 - grip_->body].position;
        const Vec3 offset = grip_->placement.position + moved - other;
        placement.position = to_hundredths(other + offset * (max_distance / std::max(length(offset), max_distance)));
    }
    rearrange(arrangement);
}

std::vector<double> GjkDemo::poses() const {
    std::vector<double> numbers;
    if (scene_.arrangement != overlapping_arrangement) {
        for (const auto& [position, turn] : scene_.arrangement) {
            numbers.insert(numbers.end(), {position.x, position.y, position.z, turn.x, turn.y, turn.z});
        }
    }
    return numbers;
}

} // namespace hullscope
