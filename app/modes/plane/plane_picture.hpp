// The picture and the words of one step of a planar algorithm.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "app/view/timeline.hpp"
#include "engine/hull/planar.hpp"

namespace hullscope {

class Ui;
struct Area;

/// A step first makes its orientation tests, and then acts on them.
enum class PlanePhase : Index { test, act };
inline constexpr Index plane_phases = 2;

struct PlaneView {
    std::span<const Vec2> points;
    const PlanarRun& run;
    PlanarAlgorithm algorithm;
    Moment moment;
    double transition;
    const Palette& colors;
    bool labels = false;

    /// Needs a step from 1.
    [[nodiscard]] const PlanarStep& step() const { return run.steps[moment.step - 1]; }
    [[nodiscard]] bool testing() const { return moment.phase == static_cast<Index>(PlanePhase::test); }
    [[nodiscard]] Vec3 at(Index point) const { return {points[point], 0}; }

    /// The step whose hull is on show, if any: while the tests are made, the one before.
    [[nodiscard]] const PlanarStep* shown() const;
    [[nodiscard]] std::span<const Index> chain() const;
};

inline constexpr std::array planar_titles{"QuickHull", "Graham scan", "Gift wrapping", "Chan's algorithm"};

void draw_bare_points(DrawList& list, const PlaneView& view);
void label_points(DrawList& list, const PlaneView& view);

enum class Closure { open, closed };

/// `fill` is the opacity of its inside.
void draw_chain(DrawList& list, const PlaneView& view, std::span<const Index> chain, Closure closure, const Pen& pen,
                double fill);

// These need a step from 1. Each mark enters itself in the legend.
void draw_plane_step(Picture& picture, const PlaneView& view);
void draw_chan_groups(Picture& picture, const PlaneView& view);
void draw_stack_card(Ui& ui, const Area& scene, const PlaneView& view);

Caption plane_caption(const PlaneView& view);

} // namespace hullscope
