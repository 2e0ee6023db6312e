// The triangles with which a collision shape is drawn and picked.
#pragma once

#include "app/view/camera.hpp"
#include "engine/debug_draw/draw_list.hpp"
#include "engine/shapes/shape.hpp"

namespace hullscope {

/// A plane is drawn as a rectangle around its origin, this far along x and z.
inline constexpr Vec2 plane_patch{5, 4};

/// In the shape's own coordinates.
struct Skin {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;

    void draw(DrawList& list, const Pose& pose, Color color, Fill fill) const;

    /// How far along the ray it is met.
    [[nodiscard]] std::optional<double> hit(const Ray& ray, const Pose& pose) const;
};

/// Without its margin.
Skin skin_of(const Shape& shape);

/// The outside of the margin around `skin`, which is that of `shape`. Empty if there is no margin.
Skin margin_skin(const Shape& shape, const Skin& skin);

/// The edges of `skin` that are edges of the shape too, and not just of its facets.
std::vector<Edge> creases_of(const Shape& shape, const Skin& skin);

/// A shape with all that it is drawn from.
struct DressedShape {
    Shape shape;
    Skin skin;
    Skin margin;
    std::vector<Edge> creases;
    Skin contents; ///< The mesh whose hull it is, if that is shown.

    explicit DressedShape(Shape bare);

    void draw_creases(DrawList& list, const Pose& pose, const Pen& pen) const;
};

} // namespace hullscope
