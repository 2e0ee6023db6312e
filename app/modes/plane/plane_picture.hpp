// The picture and the words of one step of a planar algorithm.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "app/view/timeline.hpp"
#include "engine/hull/planar.hpp"

namespace hullscope {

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

    /// Needs a step from 1.
    [[nodiscard]] const PlanarStep& step() const { return run.steps[moment.step - 1]; }
    [[nodiscard]] bool testing() const { return moment.phase == static_cast<Index>(PlanePhase::test); }
};

inline constexpr std::array planar_titles{"QuickHull", "Graham scan", "Gift wrapping", "Chan's algorithm"};

void draw_bare_points(DrawList& list, const PlaneView& view);
void draw_plane_step(DrawList& list, const PlaneView& view);
std::vector<LegendEntry> plane_legend(const PlaneView& view);
Caption plane_caption(const PlaneView& view);

} // namespace hullscope
