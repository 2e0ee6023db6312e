#include "app/viewer/mouse_control.hpp"

#include <cmath>

namespace hullscope {
namespace {

constexpr double click_slack = 4; // window points
constexpr double zoom_per_notch = 0.87;

bool on_bare_scene() {
    return !ImGui::GetIO().WantCaptureMouse && ImGui::IsMousePosValid();
}

} // namespace

void MouseControl::handle(const InputEvent& event, Mode& mode, const View& view, float scale) {
    if (const auto* moved = std::get_if<MouseMove>(&event)) {
        move(WindowPoint(moved->position.x / scale, moved->position.y / scale), mode, view);
    } else if (const auto* scroll = std::get_if<Scroll>(&event); scroll != nullptr && on_bare_scene()) {
        mode.camera().zoom(std::pow(zoom_per_notch, scroll->notches), cursor_, view.size);
    } else if (const auto* change = std::get_if<MouseChange>(&event)) {
        if (change->down && grip_ == Grip::none && on_bare_scene()) {
            press(*change, mode, view);
        } else if (!change->down && grip_ != Grip::none && change->button == held_) {
            release(*change, mode, view);
        }
    }
}

std::optional<WindowPoint> MouseControl::resting_cursor() const {
    return grip_ == Grip::none && on_bare_scene() ? std::optional(cursor_) : std::nullopt;
}

void MouseControl::move(WindowPoint position, Mode& mode, const View& view) {
    const Vec2 offset = position - (dragged_ ? cursor_ : pressed_at_);
    cursor_ = position;
    dragged_ |= distance(position, pressed_at_) > click_slack;
    if (!dragged_) {
        return;
    }
    if (grip_ == Grip::orbit) {
        mode.camera().orbit(offset);
    } else if (grip_ == Grip::pan) {
        mode.camera().pan(offset, view.size);
    } else if (grip_ == Grip::mode) {
        mode.pointer({PointerEvent::Kind::drag, cursor_}, view);
    }
}

void MouseControl::press(const MouseChange& change, Mode& mode, const View& view) {
    held_ = change.button;
    pressed_at_ = cursor_;
    dragged_ = false;
    if (change.button != MouseButton::left || change.shift) {
        grip_ = Grip::pan;
    } else if (mode.pointer({PointerEvent::Kind::press, cursor_}, view)) {
        grip_ = Grip::mode;
    } else {
        grip_ = mode.camera().turns ? Grip::orbit : Grip::pan;
    }
}

void MouseControl::release(const MouseChange& change, Mode& mode, const View& view) {
    if (std::exchange(grip_, Grip::none) == Grip::mode) {
        mode.pointer({PointerEvent::Kind::release, cursor_}, view);
    }
    if (dragged_ || change.button == MouseButton::middle) {
        return;
    }
    if (change.button == MouseButton::right) {
        mode.pointer({PointerEvent::Kind::right_click, cursor_}, view);
    } else if (change.time - click_time_ < double_click_seconds && distance(cursor_, clicked_at_) <= click_slack) {
        click_time_ = -1;
        if (const std::optional<Vec3> pivot = mode.surface_under(cursor_, view)) {
            mode.clear_selection();
            mode.camera().set_pivot(*pivot);
        }
    } else {
        click_time_ = change.time;
        clicked_at_ = cursor_;
        mode.pointer({PointerEvent::Kind::click, cursor_}, view);
    }
}

} // namespace hullscope
