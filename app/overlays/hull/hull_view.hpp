// Everything that the picture of a hull step depends on.
#pragma once

#include "app/document/hull_run.hpp"
#include "app/view/camera.hpp"
#include "app/view/palette.hpp"
#include "app/view/timeline.hpp"

namespace hullscope {

struct HullLayers {
    bool faces = true;
    bool edges = true;
    bool highlights = true;
    bool outside_points = true;
    bool discarded_points = true;
    bool color_by_owner = false;
    bool indices = false;
    bool normals = false;
    bool exact_tests = false;

    /// All the switches, as one number.
    [[nodiscard]] std::uint64_t bits() const {
        std::uint64_t all = 0;
        for (const bool on : {faces, edges, highlights, outside_points, discarded_points, color_by_owner, indices,
                              normals, exact_tests}) {
            all = 2 * all + (on ? 1 : 0);
        }
        return all;
    }
};

/// Of length 1, or 0 for a triangle with no area.
Vec3 normal_of(const std::array<Vec3, 3>& corners);
Vec3 middle_of(const std::array<Vec3, 3>& corners);

/// Positive if they go counter-clockwise on the screen.
double area_of(const std::array<WindowPoint, 3>& corners);

struct HullView {
    SharedRun run;
    Moment moment;
    double transition = 1;
    HullLayers layers;
    Theme theme = Theme::dark;
    double metres_per_unit = 1;
    View sight{.stage = {Vec3(0), 1}};

    [[nodiscard]] const HullHistory& history() const { return run->history; }
    [[nodiscard]] const StepSummary& summary() const { return history().steps()[moment.step]; }
    [[nodiscard]] const Palette& colors() const { return palette_of(theme); }
    [[nodiscard]] bool step_done() const { return moment.phase + 1 == phases_per_step; }
    [[nodiscard]] Index steps_done() const { return moment.step - (step_done() ? 0 : 1); }
    [[nodiscard]] std::array<Vec3, 3> corners_of(FaceId id) const {
        return run->positions(history().faces()[id].corners);
    }
    [[nodiscard]] bool faces_camera(const std::array<Vec3, 3>& corners) const;

    // For a `Phase` or a `FirstPhase`.
    [[nodiscard]] bool at(auto phase) const { return moment.phase == static_cast<Index>(phase); }
    [[nodiscard]] bool reached(auto phase) const { return moment.phase >= static_cast<Index>(phase); }

    /// 0 before the phase, 1 after it, and in between during its transition.
    [[nodiscard]] double shown(auto phase) const { return at(phase) ? transition : reached(phase) ? 1 : 0; }

    /// The steps whose faces and whose points are on show: the first change at the join, the second a phase later.
    [[nodiscard]] Index faces_step() const {
        return moment.step > 1 && reached(Phase::join_horizon) ? moment.step : points_step();
    }
    [[nodiscard]] Index points_step() const { return moment.step - (reached(Phase::reassign_orphans) ? 0 : 1); }

    [[nodiscard]] bool replays() const { return run->options.replays(); }

    /// The worst that the step did, once it is done. Null if it did nothing wrong.
    [[nodiscard]] const Finding* finding() const {
        const std::span<const Finding> all = run->verdict.in_step(moment.step);
        return step_done() && !all.empty() ? &all.front() : nullptr;
    }
    [[nodiscard]] bool shows_fault() const { return finding() != nullptr && finding()->severity == Severity::fault; }
};

} // namespace hullscope
