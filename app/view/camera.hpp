// The orbit camera, and the view that it gives of a scene.
#pragma once

#include "app/view/stance.hpp"
#include "engine/mesh/soup.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/mat4x4.hpp>

namespace hullscope {

/// A position in the scene's part of the window, in window points from its top left corner.
using WindowPoint = Vec2;

struct Ray {
    Vec3 origin;
    Vec3 direction;
};

/// What the subject leaves free of the scene, for the caption, the legend and cards. In window points.
struct Margins {
    double top = 60;
    double right = 0;
    double bottom = 0;

    bool operator==(const Margins&) const = default;
};

/// The matrices work on stage coordinates, in which the scene is the unit ball. Only those are narrowed to float, so
/// a 2 mm screw and a 2 km terrain in map coordinates are equally sharp.
struct View {
    Sphere stage;
    glm::dmat4 stage_to_eye{1};
    glm::dmat4 eye_to_clip{1};
    Vec2 size{1}; ///< In window points.

    [[nodiscard]] Vec3 to_stage(const Vec3& position) const { return (position - stage.center) / stage.radius; }

    /// None for a position behind the camera.
    [[nodiscard]] std::optional<WindowPoint> project(const Vec3& position) const;
    [[nodiscard]] Ray ray_through(WindowPoint point) const;

    bool operator==(const View& other) const;
};

class Camera {
public:
    UpAxis up = UpAxis::y;
    Projection projection = Projection::perspective;
    bool turns = true;  ///< If not, dragging pans it.
    double breadth = 1; ///< A framed sphere fills the view's height, with room for this many of it side by side.
    Margins margins;

    /// Says what the scene's size and place are, without moving the camera.
    void set_stage(const Sphere& stage);

    /// Fills the view with `sphere`, from the same direction.
    void frame(const Sphere& sphere);
    void frame_stage() { frame(stage_); }

    /// Comes close to something small, with some of what is around it. What is large is shown with the whole stage.
    void frame_detail(const Sphere& detail);

    /// Looks from the usual three-quarter direction.
    void reset_direction();

    /// Turns `share` of the way to looking from `direction`. Returns whether there is still some way to go.
    bool turn_to_look_from(const Vec3& direction, double share = 1);

    [[nodiscard]] Stance stance() const;
    void take(const Stance& stance);

    void orbit(Vec2 dragged);
    void pan(Vec2 dragged, Vec2 view_size);

    /// Keeps what is under `cursor` there. A factor below 1 moves closer.
    void zoom(double factor, WindowPoint cursor, Vec2 view_size);

    /// Centres the view on `position` and orbits around it from now on.
    void set_pivot(const Vec3& position);

    [[nodiscard]] View view(Vec2 size) const;

    /// Where the pivot is shown, and how large a framed sphere is, in a view of that size.
    [[nodiscard]] WindowPoint middle_of(Vec2 size) const;
    [[nodiscard]] double framed_radius(Vec2 size) const;

    /// The direction from which it looks.
    [[nodiscard]] Vec3 backward() const;
    [[nodiscard]] Vec3 position() const { return pivot_ + backward() * distance_; }
    [[nodiscard]] Vec3 up_direction() const { return up == UpAxis::y ? Vec3(0, 1, 0) : Vec3(0, 0, 1); }

    [[nodiscard]] Vec3 right_direction() const { return normalize(cross(up_direction(), backward())); }

private:
    /// What the margins leave, which is never less than a fifth.
    [[nodiscard]] Vec2 room_in(Vec2 size) const;

    /// The tangent of the angle that one window point spans.
    [[nodiscard]] double slope_per_point(Vec2 size) const;

    /// The move, in the plane of the pivot, that a point makes when its picture moves by `offset`.
    [[nodiscard]] Vec3 across(Vec2 offset, Vec2 view_size) const;

    Sphere stage_{Vec3(0), 1};
    Vec3 pivot_{0};
    double distance_ = 4;
    double yaw_ = 0.55;
    double pitch_ = 0.36;
};

} // namespace hullscope
