// Turns a moment of GJK into debug geometry and words: the bodies on the left, and their difference on the right.
#pragma once

#include "app/modes/collision/gjk_scene.hpp"
#include "app/view/palette.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// One half of the picture. Each has a space of its own, which turns about its own middle as the camera orbits.
struct Pane {
    Vec3 middle; ///< On the stage.
    Vec3 focus;  ///< The point of its space that is shown there.
    double scale;

    [[nodiscard]] Vec3 shown(const Vec3& point) const { return middle + (point - focus) * scale; }
    [[nodiscard]] Vec3 meant(const Vec3& on_stage) const { return focus + (on_stage - middle) / scale; }
};

/// What the two panes show. They have one scale, at which `radius` is the stage's unit.
struct GjkFraming {
    Vec3 bodies;
    Vec3 difference;
    double radius;

    /// The stage is a unit ball, with room for this many side by side.
    static constexpr double breadth = 2;

    /// Holds both bodies, and the difference with the origin.
    static GjkFraming around(const GjkScene& scene);

    /// Goes `share` of the way to `goal`. Returns whether there is still some way to go.
    bool approach(const GjkFraming& goal, double share);

    /// `right` is that of the camera.
    [[nodiscard]] Pane bodies_pane(const Vec3& right) const { return {-1.15 * right, bodies, 1 / radius}; }
    [[nodiscard]] Pane difference_pane(const Vec3& right) const { return {1.05 * right, difference, 1 / radius}; }
};

struct GjkLayers {
    bool difference = true;
};

struct GjkStyle {
    const Palette& colors;
    GjkLayers layers;
    GjkFraming framing;
    Vec3 right;            ///< The camera's.
    Vec3 backward;         ///< Towards the camera.
    double transition = 1; ///< How far the new corner's edges have grown.
};

void draw_bare_pair(DrawList& list, const GjkScene& scene, const GjkStyle& style);

/// With its legend.
void draw_gjk(Picture& picture, const GjkView& view, const GjkStyle& style);

Caption bare_gjk_caption(const GjkScene& scene);
Caption gjk_caption(const GjkView& view, const GjkLayers& layers);

} // namespace hullscope
