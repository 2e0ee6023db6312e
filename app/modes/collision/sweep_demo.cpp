#include "app/modes/collision/sweep_demo.hpp"

#include <cmath>

namespace hullscope {

SweepDemo::SweepDemo(const ModeContext& context, const Places& places) : Demo(context), scene_(places) {
    timeline_.restart(sweep_bodies, sweep_phases);
    camera_.turns = false;
    camera_.breadth = sweep_sheet.size().x / sweep_sheet.size().y;
    camera_.set_stage({sweep_sheet.center(), sweep_sheet.size().y / 2});
    camera_.frame_stage();
    camera_.turn_to_look_from({0, 0, 1});
}

void SweepDemo::start(const Places& places) {
    scene_.arrange(places);
    timeline_.go_to(0);
    grip_.reset();
}

bool SweepDemo::update(double /*seconds*/) {
    if (timeline_.moment() != shown_) {
        slides_ = timeline_.step() != shown_.step;
        shown_ = timeline_.moment();
    }
    return false;
}

Picture SweepDemo::scene() const {
    Picture picture{{.backdrop = context_.viewing.palette().backdrop}, bare_sweep_caption()};
    draw_bare_yard(picture.scenery.overlay, scene_, context_.viewing.palette());
    return picture;
}

void SweepDemo::debug_draw(Picture& picture) const {
    const SweepView now = view();
    picture.scenery.overlay = {};
    picture.caption = sweep_caption(now);
    draw_sweep(picture, now, {context_.viewing.palette(), layers_, slides_ ? timeline_.transition() : 1});
}

std::optional<Index> SweepDemo::box_at(Vec2 point) const {
    std::optional<Index> nearest;
    double least = HUGE_VAL;
    for (Index body = 0; body < sweep_bodies; ++body) {
        const Aabb& box = scene_.box(body);
        const double away = distance(point, Vec2(box.center()));
        if (clamp(point, Vec2(box.min), Vec2(box.max)) == point && away < least) {
            least = away;
            nearest = body;
        }
    }
    return nearest;
}

bool SweepDemo::pointer(const PointerEvent& event, const View& camera_view) {
    using Kind = PointerEvent::Kind;
    const Vec2 cursor = camera_view.ray_through(event.position).origin;
    if (event.kind == Kind::press) {
        if (const std::optional<Index> body = box_at(cursor)) {
            grip_ = {*body, scene_.places()[*body] - cursor};
        }
    } else if (event.kind == Kind::drag && grip_) {
        Places places = scene_.places();
        places[grip_->body] = cursor + grip_->offset;
        scene_.arrange(places);
    } else if (event.kind == Kind::release) {
        grip_.reset();
    }
    return grip_.has_value();
}

std::vector<double> SweepDemo::poses() const {
    std::vector<double> numbers;
    if (scene_.places() != usual_places) {
        for (const Vec2& place : scene_.places()) {
            numbers.insert(numbers.end(), {place.x, place.y});
        }
    }
    return numbers;
}

} // namespace hullscope
