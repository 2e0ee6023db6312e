#include "app/overlays/hull/step_overlay.hpp"

#include "app/overlays/hull/face_badges.hpp"
#include "app/overlays/hull/finding_marks.hpp"
#include "app/overlays/hull/hull_pieces.hpp"
#include "app/overlays/hull/step_marks.hpp"
#include "engine/hull/horizon.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t max_labels = 2000;

/// The same triangle with its sides moved in by that many window points, so that it shares none with a neighbour.
std::array<Vec3, 3> inset(const std::array<Vec3, 3>& corners, const View& sight, double points) {
    std::array<WindowPoint, 3> at{};
    std::ranges::transform(corners, at.begin(),
                           [&](const Vec3& corner) { return sight.project(corner).value_or(Vec2(0)); });
    const Vec3 sides{distance(at[1], at[2]), distance(at[2], at[0]), distance(at[0], at[1])};
    const double perimeter = std::max(sides.x + sides.y + sides.z, 1e-9);
    const Vec3 incentre =
        corners[0] + (sides.y * (corners[1] - corners[0]) + sides.z * (corners[2] - corners[0])) / perimeter;
    // A sliver's sharp corners would retreat a long way.
    const double share = points / std::max({2 * std::abs(area_of(at)) / perimeter, perimeter / 16, 3 * points});
    return {mix(corners[0], incentre, share), mix(corners[1], incentre, share), mix(corners[2], incentre, share)};
}

class StepPainter {
public:
    StepPainter(Picture& picture, const HullView& view)
        : picture_(picture), list_(picture.scenery.overlay), view_(view), run_(*view.run), history_(view.history()),
          colors_(view.colors()), pens_(view), step_(view.moment.step), badges_(face_badges(view)) {}

    void paint() {
        if (!view_.layers.highlights) {
            paint_without_highlights();
        } else if (step_ == 1) {
            draw_first_step(picture_, view_);
        } else if (step_ > 1) {
            paint_eye();
            view_.step_done() ? paint_whole_step() : paint_phase();
            if (view_.transition == 1) {
                list_.labels.insert(list_.labels.end(), badges_.labels.begin(), badges_.labels.end());
            }
        }
        if (view_.finding() != nullptr) {
            draw_finding(picture_, view_);
        }
        if (view_.layers.exact_tests) {
            paint_exact_tests();
        }
        if (view_.layers.indices) {
            label_points();
        }
        for (Index point = 0; history_.points().size() <= max_marks && point < history_.points().size(); ++point) {
            if (const PointLife& life = history_.lives()[point]; life.settled >= step_ || life.vertex_at(step_)) {
                picture_.landmarks.push_back(run_.position(point));
            }
        }
    }

private:
    /// What U shows. It arrives by way of the phases.
    void paint_whole_step() {
        const auto between = [&](double from, double to) {
            return std::clamp((view_.transition - from) / (to - from), 0.0, 1.0);
        };
        const double risen = view_.summary().new_faces > 0 ? between(0.75, 1) : 0;
        if (risen == 0) {
            paint_seen_faces(between(0, 0.4), "removed");
        } else {
            paint_removed_faces();
        }
        paint_horizon(between(0.45, 0.75));
        if (view_.summary().new_faces > 0) {
            draw_new_faces(picture_, view_, risen, badges_.numbers);
        }
    }

    void paint_phase() {
        const bool joined = view_.reached(Phase::join_horizon) && view_.summary().new_faces > 0;
        if (view_.at(Phase::pick_eye)) {
            paint_owner();
        } else if (!joined) {
            paint_seen_faces(view_.shown(Phase::find_seen_faces), "seen");
        }
        if (view_.at(Phase::find_seen_faces)) {
            paint_sight_lines();
        }
        if (view_.reached(Phase::find_horizon)) {
            paint_horizon(view_.shown(Phase::find_horizon));
        }
        if (joined) {
            draw_new_faces(picture_, view_, std::max(view_.shown(Phase::join_horizon), 0.01), badges_.numbers);
        }
        if (joined && view_.at(Phase::reassign_orphans)) {
            paint_orphans();
        }
    }

    void paint_without_highlights() {
        if (view_.reached(Phase::reassign_orphans) && view_.summary().new_faces > 0) {
            for (Index i = 0; i < view_.summary().new_faces; ++i) {
                draw_plain_face(list_, view_, pens_, view_.summary().first_new_face + i);
            }
            return;
        }
        for (const FaceId id : history_.seen_in(step_)) {
            draw_plain_face(list_, view_, pens_, id);
        }
    }

    /// On the far side it fades, as the rest of the step does.
    void paint_eye() {
        const Vec3& eye = run_.position(view_.summary().eye);
        const double arrival = view_.step_done() ? std::min(3 * view_.transition, 1.0) : view_.shown(Phase::pick_eye);
        const auto width = static_cast<float>(13 + 10 * (1 - arrival));
        const WhenHidden hidden = view_.finding() != nullptr ? WhenHidden::show : WhenHidden::dim; // it may be inside
        list_.point(eye, {colors_.vermilion.faded(0.25), 2 * width, hidden});
        list_.point(eye, {colors_.vermilion, width, hidden});
        list_.label(eye, fmt::format("eye: point {}", view_.summary().eye), colors_.vermilion, LabelPlace::apart);
        picture_.explain({"eye", colors_.vermilion, Swatch::beacon});
    }

    void paint_owner() {
        const StepSummary& summary = view_.summary();
        const Vec3& eye = run_.position(summary.eye);
        for (const FaceId id : history_.seen_in(step_)) {
            draw_plain_face(list_, view_, pens_, id);
        }
        if (summary.eye_face == no_index) {
            return;
        }
        const std::array<Vec3, 3> owner = view_.corners_of(summary.eye_face);
        list_.loop(owner, {colors_.vermilion, 2.5F});
        picture_.explain({"its face", pens_.face, Swatch::face, Pen{colors_.vermilion}});
        draw_height(picture_, view_, eye, eye - normal_of(owner) * summary.eye_distance * view_.transition,
                    "its distance from that plane");
    }

    [[nodiscard]] std::string seen_name(const char* adjective) const {
        return fmt::format("{} face{}{}", adjective, history_.seen_in(step_).size() == 1 ? "" : "s", badges_.letters);
    }

    void paint_seen_faces(double lit, const char* adjective) {
        const Pen edge{colors_.amber, 2};
        for (const FaceId id : history_.seen_in(step_)) {
            list_.triangle(view_.corners_of(id), colors_.amber.faded(0.15 + 0.4 * lit));
            list_.loop(view_.corners_of(id), edge);
            picture_.explain({seen_name(adjective), colors_.amber.faded(0.55), Swatch::face, edge});
        }
    }

    void paint_sight_lines() {
        const std::span<const FaceId> seen = history_.seen_in(step_);
        for (const FaceId id : seen.first(std::min(seen.size(), max_marks))) {
            draw_growing_line(list_, run_.position(view_.summary().eye), middle_of(view_.corners_of(id)),
                              {colors_.vermilion, 2, WhenHidden::dim, Stroke::dashed}, view_.transition);
            picture_.explain({"lines of sight", colors_.vermilion, Swatch::dashes});
        }
    }

    /// They lie under the new faces, and show through those only from the front.
    void paint_removed_faces() {
        const Color fill = colors_.amber.faded(0.07);
        const Pen edge{colors_.amber, 2, WhenHidden::show, Stroke::dashed};
        for (const FaceId id : history_.seen_in(step_)) {
            const std::array<Vec3, 3> tile = inset(view_.corners_of(id), view_.sight, 6);
            const bool in_front = view_.faces_camera(tile);
            list_.triangle(tile, fill.faded(in_front ? 1 : 0.3), Fill::ghost);
            list_.loop(tile, {edge.color, edge.width, in_front ? WhenHidden::show : WhenHidden::dim, edge.stroke});
            picture_.explain({seen_name("removed"), fill, Swatch::face, edge});
        }
    }

    void paint_horizon(double share) {
        if (view_.finding() != nullptr && view_.finding()->mistake == Mistake::torn_horizon) {
            return; // the finding's mark takes its place
        }
        for (const auto& [from, to] : horizon_in(history_, step_)) {
            draw_growing_line(list_, run_.position(from), run_.position(to), {colors_.yellow, 4}, share);
            picture_.explain({"horizon", colors_.yellow, Swatch::line});
        }
    }

    void paint_orphans() {
        if (view_.summary().reassigned + view_.summary().discarded > max_marks) {
            return;
        }
        for (const FaceId id : history_.seen_in(step_)) {
            for (const Index point : history_.owned_by(id)) {
                if (point != view_.summary().eye && history_.lives()[point].waits_at(step_ - 1)) {
                    list_.point(run_.position(point),
                                {colors_.pink, pens_.outside.width + 8, WhenHidden::show, Stroke::dashed});
                    picture_.explain({"orphans", colors_.pink, Swatch::ring});
                }
            }
        }
        draw_tethers(picture_, view_);
    }

    void paint_exact_tests() {
        const std::span<const Index> tested = history_.exact_tests_in(step_);
        for (const Index point : tested.first(std::min(tested.size(), 10 * max_marks))) {
            list_.point(run_.position(point), {colors_.amber, pens_.outside.width + 3, WhenHidden::show});
            picture_.explain({"needed exact arithmetic", colors_.amber});
        }
    }

    /// In a large cloud, only the corners of the step's faces.
    void label_points() {
        const auto label = [&](Index point) {
            list_.label(run_.position(point), std::to_string(point), colors_.soft_text);
        };
        if (history_.points().size() > max_labels) {
            for (const FaceLife& face : run_.new_faces(step_)) {
                label(face.corners[0]);
            }
            return;
        }
        for (Index point = 0; point < history_.points().size(); ++point) {
            if (point != view_.summary().eye) {
                label(point);
            }
        }
    }

    Picture& picture_;
    DrawList& list_;
    const HullView& view_;
    const HullRun& run_;
    const HullHistory& history_;
    const Palette& colors_;
    HullPens pens_;
    Index step_;
    FaceBadges badges_;
};

} // namespace

void draw_step(Picture& picture, const HullView& view) {
    StepPainter(picture, view).paint();
}

} // namespace hullscope
