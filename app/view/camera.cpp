#include "app/view/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace hullscope {
namespace {

constexpr double framing_distance = 4.0; // in radii
constexpr double framed_slope = 0.2582;  // the tangent of half the angle that a sphere spans from there
constexpr double max_pitch = 1.55;
constexpr double radians_per_point = 0.007;

Sphere with_some_size(const Sphere& sphere) {
    return {sphere.center, sphere.radius > 0 ? sphere.radius : std::max(1.0, 1e-6 * length(sphere.center))};
}

} // namespace

std::optional<WindowPoint> View::project(const Vec3& position) const {
    const glm::dvec4 clip = eye_to_clip * (stage_to_eye * glm::dvec4(to_stage(position), 1));
    if (clip.z < -clip.w) {
        return std::nullopt;
    }
    return (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * size;
}

Ray View::ray_through(WindowPoint point) const {
    const glm::dmat4 clip_to_stage = inverse(eye_to_clip * stage_to_eye);
    const Vec2 clip = point / size * 2.0 - 1.0;
    const auto at_depth = [&](double depth) {
        const glm::dvec4 position = clip_to_stage * glm::dvec4(clip.x, -clip.y, depth, 1);
        return Vec3(position) / position.w;
    };
    return {stage.center + at_depth(-1) * stage.radius, normalize(at_depth(1) - at_depth(-1))};
}

bool View::operator==(const View& other) const {
    return stage.center == other.stage.center && stage.radius == other.stage.radius &&
           stage_to_eye == other.stage_to_eye && eye_to_clip == other.eye_to_clip && size == other.size;
}

void Camera::set_stage(const Sphere& stage) {
    stage_ = with_some_size(stage);
}

void Camera::frame(const Sphere& sphere) {
    pivot_ = sphere.center;
    distance_ = framing_distance * (sphere.radius > 0 ? sphere.radius : stage_.radius);
}

void Camera::frame_detail(const Sphere& detail) {
    const bool small = detail.radius > 0 && detail.radius < 0.4 * stage_.radius;
    frame(small ? Sphere{detail.center, std::max(1.6 * detail.radius, 0.002 * stage_.radius)} : stage_);
}

void Camera::reset_direction() {
    yaw_ = Camera().yaw_;
    pitch_ = Camera().pitch_;
}

bool Camera::turn_to_look_from(const Vec3& direction, double share) {
    const Vec3 y_up = up == UpAxis::y ? direction : Vec3(direction.x, direction.z, -direction.y);
    const double pitch = std::clamp(std::atan2(y_up.y, std::hypot(y_up.x, y_up.z)), -max_pitch, max_pitch);
    const Vec2 turn{std::remainder(std::atan2(y_up.x, y_up.z) - yaw_, 2 * std::numbers::pi), pitch - pitch_};
    const bool arrives = length(turn) * (1 - share) < 0.004;
    yaw_ += turn.x * (arrives ? 1 : share);
    pitch_ += turn.y * (arrives ? 1 : share);
    return !arrives;
}

Stance Camera::stance() const {
    const double yaw = glm::degrees(std::remainder(yaw_, 2 * std::numbers::pi));
    return {yaw < 0 ? yaw + 360 : yaw, glm::degrees(pitch_), framing_distance * stage_.radius / distance_,
            pivot_ == stage_.center ? std::nullopt : std::optional(pivot_)};
}

void Camera::take(const Stance& stance) {
    if (turns) {
        yaw_ = glm::radians(stance.yaw);
        pitch_ = std::clamp(glm::radians(stance.pitch), -max_pitch, max_pitch);
    }
    if (stance.zoom) {
        frame({stance.pivot.value_or(stage_.center), stage_.radius / *stance.zoom});
    }
}

void Camera::orbit(Vec2 dragged) {
    yaw_ -= dragged.x * radians_per_point;
    pitch_ = std::clamp(pitch_ + dragged.y * radians_per_point, -max_pitch, max_pitch);
}

void Camera::pan(Vec2 dragged, Vec2 view_size) {
    pivot_ -= across(dragged, view_size);
}

void Camera::zoom(double factor, WindowPoint cursor, Vec2 view_size) {
    const double distance = std::clamp(distance_ * factor, 1e-4 * stage_.radius, 100 * stage_.radius);
    pivot_ += across(cursor - middle_of(view_size), view_size) * (1 - distance / distance_);
    distance_ = distance;
}

void Camera::set_pivot(const Vec3& position) {
    if (projection == Projection::perspective) {
        distance_ = std::max(distance_ - dot(position - pivot_, backward()), 1e-4 * stage_.radius);
    }
    pivot_ = position;
}

View Camera::view(Vec2 size) const {
    View view{.stage = stage_, .size = size};
    const Vec3 pivot = view.to_stage(pivot_);
    const double distance = distance_ / stage_.radius;
    view.stage_to_eye = glm::lookAt(pivot + backward() * distance, pivot, up_direction());

    const double reach = length(pivot) + 4; // beyond the grid
    const double nearest = std::max(distance - reach, distance / 50);
    const bool perspective = projection == Projection::perspective;
    const double per_point = slope_per_point(size) * (perspective ? nearest : distance);
    const Vec2 before = middle_of(size) * per_point; // left of the middle, and above it
    const Vec2 after = size * per_point - before;
    view.eye_to_clip = perspective
                           ? glm::frustum(-before.x, after.x, -after.y, before.y, nearest, distance + reach)
                           : glm::ortho(-before.x, after.x, -after.y, before.y, distance - reach, distance + reach);
    return view;
}

Vec2 Camera::room_in(Vec2 size) const {
    return max(size - Vec2(margins.right, margins.top + margins.bottom), size / 5.0);
}

WindowPoint Camera::middle_of(Vec2 size) const {
    return Vec2(0, std::min(margins.top, size.y / 2)) + room_in(size) / 2.0;
}

double Camera::framed_radius(Vec2 size) const {
    const Vec2 half = Vec2(0.86, 0.95) * room_in(size) / 2.0; // with some air around it
    return std::min(half.x / breadth, half.y);
}

double Camera::slope_per_point(Vec2 size) const {
    return framed_slope / framed_radius(size);
}

Vec3 Camera::backward() const {
    const Vec3 y_up{std::sin(yaw_) * std::cos(pitch_), std::sin(pitch_), std::cos(yaw_) * std::cos(pitch_)};
    return up == UpAxis::y ? y_up : Vec3(y_up.x, -y_up.z, y_up.y);
}

Vec3 Camera::across(Vec2 offset, Vec2 view_size) const {
    const Vec3 right = right_direction();
    const double per_point = slope_per_point(view_size) * distance_;
    return (right * offset.x - cross(backward(), right) * offset.y) * per_point;
}

} // namespace hullscope
