#include "app/overlays/hull/step_overlay.hpp"

#include "app/overlays/hull/hull_pieces.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <set>

namespace hullscope {
namespace {

/// More marks than this would hide the picture, and slow it.
constexpr std::size_t max_marks = 400;
constexpr std::size_t max_labels = 2000;

Vec3 normal_of(const std::array<Vec3, 3>& corners) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return length(normal) > 0 ? normalize(normal) : Vec3(0);
}

Vec3 middle_of(const std::array<Vec3, 3>& corners) {
    return corners[0] + (corners[1] - corners[0] + corners[2] - corners[0]) / 3.0;
}

class StepPainter {
public:
    StepPainter(DrawList& list, const HullView& view)
        : list_(list), view_(view), run_(*view.run), history_(view.history()), colors_(view.colors()), pens_(view),
          step_(view.moment.step) {}

    void paint() {
        if (!view_.layers.highlights) {
            paint_without_highlights();
        } else if (step_ == 1) {
            paint_first_step();
        } else if (step_ > 1) {
            paint_later_step();
        }
        if (view_.shows_fault()) {
            paint_fault();
        }
        if (view_.layers.exact_tests) {
            const std::span<const Index> tested = history_.exact_tests_in(step_);
            for (const Index point : tested.first(std::min(tested.size(), 10 * max_marks))) {
                list_.point(run_.position(point), {colors_.amber, pens_.outside.width + 3, WhenHidden::show});
            }
        }
        if (view_.layers.indices) {
            label_points();
        }
    }

private:
    /// 0 before the phase, 1 after it, and in between during its transition.
    template <class AnyPhase>
    [[nodiscard]] double shown(AnyPhase phase) const {
        const auto number = static_cast<Index>(phase);
        return view_.moment.phase == number ? view_.transition : view_.moment.phase > number ? 1 : 0;
    }

    template <class AnyPhase>
    [[nodiscard]] bool reached(AnyPhase phase) const {
        return view_.moment.phase >= static_cast<Index>(phase);
    }

    template <class AnyPhase>
    [[nodiscard]] bool at(AnyPhase phase) const {
        return view_.moment.phase == static_cast<Index>(phase);
    }

    [[nodiscard]] std::array<Vec3, 3> corners_of(FaceId id) const {
        return run_.positions(history_.faces()[id].corners);
    }

    void growing_line(const Vec3& from, const Vec3& to, const Pen& pen, double share) {
        list_.line(from, mix(from, to, share), pen);
    }

    [[nodiscard]] static Pen dashes(Color color) { return {color, 1.6F, WhenHidden::show, Stroke::dashed}; }

    void paint_without_highlights() {
        if (view_.step_done() && view_.summary().new_faces > 0) {
            for (Index i = 0; i < view_.summary().new_faces; ++i) {
                draw_plain_face(list_, view_, pens_, view_.summary().first_new_face + i);
            }
            return;
        }
        for (const FaceId id : history_.seen_in(step_)) {
            draw_plain_face(list_, view_, pens_, id);
        }
    }

    void paint_extremes() {
        constexpr std::array names{"least x", "greatest x", "least y", "greatest y", "least z", "greatest z"};
        const std::array<Index, 6>& extremes = history_.simplex().extremes;
        for (const Index point : std::set(extremes.begin(), extremes.end())) {
            list_.point(run_.position(point),
                        {colors_.amber, 11 * static_cast<float>(shown(FirstPhase::extremes)), WhenHidden::show});
            std::string roles;
            for (std::size_t i = 0; i < extremes.size() && at(FirstPhase::extremes); ++i) {
                roles += extremes[i] != point ? "" : (roles.empty() ? "" : ", ") + std::string(names[i]);
            }
            if (!roles.empty()) {
                list_.label(run_.position(point), roles, colors_.amber);
            }
        }
    }

    void name_corner(Index point) {
        list_.beacon(run_.position(point), colors_.vermilion);
        list_.label(run_.position(point), fmt::format("point {}", point), colors_.vermilion);
    }

    void paint_first_step() {
        const Simplex& simplex = history_.simplex();
        const auto corner = [&](std::size_t i) { return run_.position(simplex.corners[i]); };
        if (view_.step_done()) {
            paint_new_faces(1);
            return;
        }
        if (!reached(FirstPhase::fourth_point)) {
            paint_extremes();
        }
        const Pen bold{colors_.yellow, 3.5F, WhenHidden::show};
        if (reached(FirstPhase::longest_pair) && simplex.dimension >= 1) {
            growing_line(corner(0), corner(1), bold, shown(FirstPhase::longest_pair));
            if (at(FirstPhase::longest_pair)) {
                name_corner(simplex.corners[0]);
                name_corner(simplex.corners[1]);
            }
        }
        if (reached(FirstPhase::third_point) && simplex.dimension >= 2) {
            const Vec3 along = normalize(corner(1) - corner(0));
            const Vec3 foot = corner(0) + along * dot(corner(2) - corner(0), along);
            const std::array base{corner(0), corner(1), mix(foot, corner(2), shown(FirstPhase::third_point))};
            list_.triangle(base, colors_.green.faded(0.3), Fill::ghost);
            list_.line(base[0], base[2], at(FirstPhase::third_point) ? Pen{colors_.green, 2} : bold);
            list_.line(base[1], base[2], at(FirstPhase::third_point) ? Pen{colors_.green, 2} : bold);
            if (at(FirstPhase::third_point)) {
                list_.line(foot, base[2], dashes(colors_.vermilion));
                name_corner(simplex.corners[2]);
            }
        }
        if (at(FirstPhase::fourth_point) && simplex.dimension == 3) {
            const Vec3 normal = normal_of({corner(0), corner(1), corner(2)});
            const Vec3 foot = corner(3) - normal * dot(corner(3) - corner(0), normal);
            const Vec3 apex = mix(foot, corner(3), view_.transition);
            for (std::size_t i = 0; i < 3; ++i) {
                list_.triangle({corner(i), corner((i + 1) % 3), apex}, colors_.green.faded(0.12), Fill::ghost);
                list_.line(corner(i), apex, {colors_.green, 2});
            }
            list_.line(foot, apex, dashes(colors_.vermilion));
            name_corner(simplex.corners[3]);
        }
    }

    void paint_later_step() {
        const StepSummary& summary = view_.summary();
        const Vec3& eye = run_.position(summary.eye);
        const bool joined = reached(Phase::join_horizon) && summary.new_faces > 0;
        for (const FaceId id : history_.seen_in(step_)) {
            paint_seen_face(id, joined);
        }
        if (at(Phase::pick_eye)) {
            const std::array<Vec3, 3> owner = corners_of(summary.eye_face);
            list_.loop(owner, {colors_.vermilion, 2.5F, WhenHidden::show});
            growing_line(eye, eye - normal_of(owner) * summary.eye_distance, dashes(colors_.vermilion),
                         view_.transition);
        }
        if (joined) {
            paint_new_faces(shown(Phase::join_horizon));
            paint_orphans();
        }
        for (const FaceLife& face :
             reached(Phase::find_horizon) ? run_.new_faces(step_) : std::span<const FaceLife>()) {
            const std::array<Vec3, 3> corners = run_.positions(face.corners);
            growing_line(corners[0], corners[1], {colors_.yellow, 3.5F, WhenHidden::show}, shown(Phase::find_horizon));
            if (!joined) {
                list_.line(corners[0], eye, dashes(colors_.green));
            }
        }
        const double arrival = view_.step_done() ? view_.transition : shown(Phase::pick_eye);
        list_.beacon(eye, colors_.vermilion, static_cast<float>(13 + 10 * (1 - arrival)));
        list_.label(eye, fmt::format("eye: point {}", summary.eye), colors_.vermilion);
    }

    void paint_seen_face(FaceId id, bool removed) {
        const std::array<Vec3, 3> corners = corners_of(id);
        if (at(Phase::pick_eye)) {
            draw_plain_face(list_, view_, pens_, id);
        } else if (removed) {
            list_.triangle(corners, colors_.amber.faded(0.13), Fill::ghost);
            list_.loop(corners, {colors_.amber, 1.5F, WhenHidden::show, Stroke::dashed});
        } else {
            list_.triangle(corners, colors_.amber.faded(0.2));
            list_.triangle(corners, colors_.amber.faded(0.42 * shown(Phase::find_seen_faces)), Fill::ghost);
            list_.loop(corners, {colors_.amber, 1.8F, WhenHidden::show});
        }
        if (at(Phase::find_seen_faces)) {
            growing_line(run_.position(view_.summary().eye), middle_of(corners), dashes(colors_.amber),
                         view_.transition);
        }
    }

    /// They rise from their first edge to their last corner.
    void paint_new_faces(double risen) {
        for (Index i = 0; i < view_.summary().new_faces; ++i) {
            const FaceId id = view_.summary().first_new_face + i;
            std::array<Vec3, 3> corners = corners_of(id);
            corners[2] = mix(mix(corners[0], corners[1], 0.5), corners[2], risen);
            if (view_.step_done() && (view_.layers.color_by_owner || view_.layers.normals)) {
                draw_plain_face(list_, view_, pens_, id);
            }
            if (view_.layers.faces && !(view_.step_done() && view_.layers.color_by_owner)) {
                list_.triangle(corners, colors_.green.faded(view_.run->asset->mesh.is_point_cloud() ? 0.36 : 0.22));
            }
            list_.loop(corners, {colors_.green, 2, step_ == 1 ? WhenHidden::dim : WhenHidden::show});
        }
    }

    /// Each is ringed. Once reassigned, it is tied to its new owner, or greyed.
    void paint_orphans() {
        const StepSummary& summary = view_.summary();
        if (summary.reassigned + summary.discarded > max_marks) {
            return;
        }
        for (const FaceId id : history_.seen_in(step_)) {
            for (const Index point : history_.owned_by(id)) {
                const bool discarded = view_.step_done() && history_.lives()[point].settled == step_;
                if (point != summary.eye) {
                    list_.point(run_.position(point), {colors_.pink, pens_.outside.width + 4, WhenHidden::show});
                    list_.point(run_.position(point),
                                {discarded ? colors_.card : colors_.ink, pens_.outside.width, WhenHidden::show});
                }
            }
        }
        for (Index i = 0; i < summary.new_faces && view_.step_done() && summary.reassigned <= 40; ++i) {
            for (const Index point : history_.owned_by(summary.first_new_face + i)) {
                growing_line(run_.position(point), middle_of(corners_of(summary.first_new_face + i)),
                             {colors_.pink.faded(0.7), 1.2F}, view_.transition);
            }
        }
    }

    void paint_fault() {
        const HullFault& fault = *history_.fault();
        for (const Triangle& face : fault.faces) {
            list_.triangle(run_.positions(face), colors_.vermilion.faded(0.8), Fill::ghost);
            list_.loop(run_.positions(face), {colors_.vermilion, 3.5F, WhenHidden::show});
        }
        if (fault.point != no_index && fault.broken != Invariant::closed) {
            list_.beacon(run_.position(fault.point), colors_.ink, 11);
            list_.labels.insert(list_.labels.begin(), {run_.position(fault.point),
                                                       fmt::format("point {} is in front", fault.point), colors_.ink});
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

    DrawList& list_;
    const HullView& view_;
    const HullRun& run_;
    const HullHistory& history_;
    const Palette& colors_;
    HullPens pens_;
    Index step_;
};

} // namespace

void draw_step(DrawList& list, const HullView& view) {
    StepPainter(list, view).paint();
}

std::vector<LegendEntry> step_legend(const HullView& view) {
    const Palette& colors = view.colors();
    std::vector<LegendEntry> legend;
    if (view.moment.step == 0) {
        return legend;
    }
    if (view.moment.step == 1 && !view.step_done()) {
        return {{"extremes", colors.amber},
                {"chosen", colors.vermilion},
                {"found so far", colors.yellow, Swatch::line},
                {"new faces", colors.green, Swatch::face},
                {"points", colors.ink}};
    }
    if (view.layers.highlights && view.moment.step == 1) {
        legend = {{"new faces", colors.green, Swatch::face}};
    } else if (view.layers.highlights) {
        legend = {{view.moment.phase == static_cast<Index>(Phase::pick_eye) ? "eye point and its face" : "eye point",
                   colors.vermilion},
                  view.moment.phase >= static_cast<Index>(Phase::join_horizon)
                      ? LegendEntry{"removed faces", colors.amber, Swatch::dashes}
                      : LegendEntry{"seen faces", colors.amber, Swatch::face},
                  {"horizon", colors.yellow, Swatch::line},
                  {"new faces", colors.green, Swatch::face},
                  {"orphans", colors.pink}};
    }
    legend.insert(legend.end(), {{"hull", colors.sky, Swatch::face},
                                 {view.layers.color_by_owner ? "outside, in its face's colour" : "outside", colors.ink},
                                 {"discarded", colors.grey}});
    if (view.layers.exact_tests) {
        legend.push_back({"needed exact arithmetic", colors.amber});
    }
    if (view.shows_fault()) {
        legend.push_back({"faces at fault", colors.vermilion, Swatch::face});
    }
    return legend;
}

std::optional<Vec3> step_direction(const HullView& view) {
    Vec3 facing(0);
    for (const FaceId id : view.history().seen_in(view.moment.step)) {
        facing += normal_of(view.run->positions(view.history().faces()[id].corners));
    }
    if (!(length(facing) > 1e-6)) {
        return std::nullopt;
    }
    // From straight above, the eye would seem to lie on the faces that it sees.
    const Vec3 aside = cross(facing, std::abs(facing.y) < 0.9 * length(facing) ? Vec3(0, 1, 0) : Vec3(1, 0, 0));
    return normalize(facing) + 1.5 * normalize(aside);
}

} // namespace hullscope
