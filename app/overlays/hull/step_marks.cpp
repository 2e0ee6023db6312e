#include "app/overlays/hull/step_marks.hpp"

#include "app/overlays/hull/hull_pieces.hpp"

#include <glm/common.hpp>

namespace hullscope {
namespace {

/// Seen from above, a low cone of faces would be one flat colour. This lights it from the upper left as if it were
/// steep.
double relief(const HullView& view, const std::array<Vec3, 3>& face) {
    const std::optional<WindowPoint> foot = view.sight.project(mix(face[0], face[1], 0.5));
    const std::optional<WindowPoint> eye = view.sight.project(face[2]);
    if (!foot || !eye || foot == eye) {
        return 1;
    }
    return (1.05 + 0.5 * dot(normalize(*foot - *eye), Vec2(-0.6, -0.8))) * (view.faces_camera(face) ? 1 : 0.6);
}

} // namespace

void draw_growing_line(DrawList& list, const Vec3& from, const Vec3& to, const Pen& pen, double share) {
    list.line(from, mix(from, to, share), pen);
}

void draw_height(Picture& picture, const HullView& view, const Vec3& from, const Vec3& to, const char* name) {
    picture.scenery.overlay.line(from, to, {view.colors().vermilion, 2, WhenHidden::show, Stroke::dashed});
    picture.explain({name, view.colors().vermilion, Swatch::dashes});
}

void draw_new_faces(Picture& picture, const HullView& view, double risen, const std::string& numbers) {
    DrawList& list = picture.scenery.overlay;
    const HullPens pens(view);
    const bool owning = view.reached(Phase::reassign_orphans);
    const bool filled = view.layers.faces && !(owning && view.layers.color_by_owner);
    const bool on_dark = view.theme == Theme::dark && view.run->asset->mesh.is_point_cloud();
    const Color fill = view.colors().green.faded(filled ? (on_dark ? 0.4 : 0.2) : 0); // so that its edges stand out
    const Pen edge{view.colors().green, 2.5F};
    const Finding* finding = view.finding(); // its face has a colour of its own
    const Triangle marked = finding != nullptr && !finding->faces.empty() ? finding->faces.front() : Triangle{};
    const bool closed_cone = risen == 1 && view.run->verdict.in_step(view.moment.step).empty();
    for (Index i = 0; i < view.summary().new_faces; ++i) {
        const FaceId id = view.summary().first_new_face + i;
        std::array<Vec3, 3> corners = view.corners_of(id);
        corners[2] = mix(mix(corners[0], corners[1], 0.5), corners[2], risen);
        if (owning && (view.layers.color_by_owner || view.layers.normals)) {
            draw_plain_face(list, view, pens, id);
        }
        if (filled && risen > 0) {
            const double shade = view.moment.step == 1 ? 1 : relief(view, view.corners_of(id));
            list.triangle(corners, fill.faded(marked == view.history().faces()[id].corners ? 0 : shade));
        }
        for (std::size_t k = 0; k < 3 && risen > 0; ++k) { // each edge once, and none under the horizon
            const Triangle& face = view.history().faces()[id].corners;
            if (view.moment.step == 1 ? face[k] < face[(k + 1) % 3] : k == 1 || (k == 2 && !closed_cone)) {
                list.line(corners[k], corners[(k + 1) % 3], edge);
            }
        }
    }
    picture.explain({"new faces" + numbers, fill, Swatch::face, edge});
}

void draw_tethers(Picture& picture, const HullView& view) {
    const StepSummary& summary = view.summary();
    const Pen pen{view.colors().pink.faded(summary.reassigned > 40 ? 0.5 : 0.85), 1.2F};
    for (FaceId id = summary.first_new_face; id < summary.first_new_face + summary.new_faces; ++id) {
        for (const Index point : view.history().owned_by(id)) {
            draw_growing_line(picture.scenery.overlay, view.run->position(point), middle_of(view.corners_of(id)), pen,
                              view.transition);
            picture.explain({"tied to its face", view.colors().pink, Swatch::line});
        }
    }
}

} // namespace hullscope
