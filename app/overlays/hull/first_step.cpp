// The picture of step 1, which finds the first tetrahedron.

#include "app/overlays/hull/step_marks.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <set>

namespace hullscope {
namespace {

class FirstStepPainter {
public:
    FirstStepPainter(Picture& picture, const HullView& view)
        : picture_(picture), list_(picture.scenery.overlay), view_(view), colors_(view.colors()),
          simplex_(view.history().simplex()) {}

    void paint() {
        if (view_.reached(FirstPhase::assign_points)) {
            paint_tetrahedron();
            return;
        }
        if (!view_.reached(FirstPhase::fourth_point)) {
            paint_extremes();
        }
        if (view_.reached(FirstPhase::longest_pair) && simplex_.dimension >= 1) {
            paint_pair();
        }
        if (view_.reached(FirstPhase::third_point) && simplex_.dimension >= 2) {
            paint_triangle();
        }
        if (view_.at(FirstPhase::fourth_point) && simplex_.dimension == 3) {
            paint_apex();
        }
    }

private:
    [[nodiscard]] const Vec3& corner(std::size_t i) const { return view_.run->position(simplex_.corners[i]); }

    void name_corner(std::size_t i, const char* meaning) {
        list_.beacon(corner(i), colors_.vermilion);
        list_.label(corner(i), fmt::format("point {}", simplex_.corners[i]), colors_.vermilion, LabelPlace::apart);
        picture_.explain({meaning, colors_.vermilion, Swatch::beacon});
    }

    void paint_extremes() {
        constexpr std::array names{"least x", "greatest x", "least y", "greatest y", "least z", "greatest z"};
        for (const Index point : std::set(simplex_.extremes.begin(), simplex_.extremes.end())) {
            list_.point(view_.run->position(point),
                        {colors_.amber, 11 * static_cast<float>(view_.shown(FirstPhase::extremes)), WhenHidden::show});
            std::string roles;
            for (std::size_t i = 0; i < names.size() && view_.at(FirstPhase::extremes); ++i) {
                roles += simplex_.extremes[i] != point ? "" : (roles.empty() ? "" : ", ") + std::string(names[i]);
            }
            if (!roles.empty()) {
                list_.label(view_.run->position(point), roles, colors_.amber);
            }
        }
        picture_.explain({"extremes", colors_.amber});
    }

    void paint_pair() {
        draw_growing_line(list_, corner(0), corner(1), {colors_.yellow, 3.5F, WhenHidden::show},
                          view_.shown(FirstPhase::longest_pair));
        if (view_.at(FirstPhase::longest_pair)) {
            name_corner(0, "chosen");
            name_corner(1, "chosen");
        }
        picture_.explain({"longest pair", colors_.yellow, Swatch::line});
    }

    void paint_triangle() {
        const Vec3 along = normalize(corner(1) - corner(0));
        const Vec3 foot = corner(0) + along * dot(corner(2) - corner(0), along);
        const Vec3 tip = mix(foot, corner(2), view_.shown(FirstPhase::third_point));
        const Pen edge{colors_.green, 2.5F};
        list_.triangle({corner(0), corner(1), tip}, colors_.green.faded(0.3), Fill::ghost);
        list_.line(corner(0), tip, edge);
        list_.line(corner(1), tip, edge);
        picture_.explain({"triangle", colors_.green.faded(0.3), Swatch::face, edge});
        if (view_.at(FirstPhase::third_point)) {
            name_corner(2, "chosen");
            draw_height(picture_, view_, foot, tip, "its distance from the line");
        }
    }

    void paint_apex() {
        const Vec3 normal = normal_of({corner(0), corner(1), corner(2)});
        const Vec3 foot = corner(3) - normal * dot(corner(3) - corner(0), normal);
        const Vec3 apex = mix(foot, corner(3), view_.transition);
        for (std::size_t i = 0; i < 3; ++i) {
            list_.line(corner(i), apex, {colors_.green, 1.6F, WhenHidden::show, Stroke::dashed});
        }
        picture_.explain({"edges to come", colors_.green, Swatch::dashes});
        name_corner(3, "chosen");
        draw_height(picture_, view_, foot, apex, "its distance from the plane");
    }

    void paint_tetrahedron() {
        if (view_.summary().new_faces == 0) {
            return;
        }
        for (std::size_t i = 0;
             i < 4 && view_.step_done() && view_.finding() == nullptr && view_.summary().vertices == 4; ++i) {
            name_corner(i, "corners");
        }
        draw_new_faces(picture_, view_, 1);
        if (!view_.step_done() && view_.summary().reassigned <= max_marks) {
            draw_tethers(picture_, view_);
        }
    }

    Picture& picture_;
    DrawList& list_;
    const HullView& view_;
    const Palette& colors_;
    const Simplex& simplex_;
};

} // namespace

void draw_first_step(Picture& picture, const HullView& view) {
    FirstStepPainter(picture, view).paint();
}

} // namespace hullscope
