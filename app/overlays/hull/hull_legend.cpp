#include "app/overlays/hull/hull_legend.hpp"

#include "app/overlays/hull/hull_pieces.hpp"
#include "app/view/picking.hpp"

namespace hullscope {
namespace {

struct Sighting {
    bool in_front = false;
    bool behind = false;
};

/// Where the points that still wait are, as the camera sees them.
Sighting sight_waiting_points(const HullView& view) {
    const HullHistory& history = view.history();
    const std::vector<Triangle> faces =
        view.layers.faces ? history.triangles_at(view.faces_step()) : std::vector<Triangle>();
    Sighting found;
    for (Index point = 0; point < history.points().size() && !(found.in_front && found.behind); ++point) {
        const Vec3& position = view.run->position(point);
        if (history.lives()[point].waits_at(view.points_step()) && point != view.summary().eye &&
            view.sight.project(position)) {
            (is_hidden(view.sight, position, history.points(), faces) ? found.behind : found.in_front) = true;
        }
    }
    return found;
}

void explain_waiting_points(Picture& picture, const HullView& view, const HullPens& pens) {
    const Index step = view.points_step();
    if (step > 0 && view.history().steps()[step].outside == 0) {
        return;
    }
    const Sighting found = pens.behind && step > 0 ? sight_waiting_points(view) : Sighting{.in_front = true};
    if (found.in_front) {
        const char* name = view.layers.color_by_owner ? "outside, in its face's colour" : "outside";
        picture.explain({step == 0 ? "points" : name, pens.outside.color});
    }
    if (found.behind) {
        picture.explain({"outside, at the back", pens.behind->color, Swatch::ring});
    }
}

} // namespace

void explain_hull(Picture& picture, const HullView& view) {
    if (view.moment.step == 0) {
        return;
    }
    const HullPens pens(view);
    const Index step = view.points_step();
    const bool all_new = view.moment.step == 1 && view.layers.highlights && !view.history().flat();
    if (step > 0 && !all_new && (view.layers.faces || view.layers.edges)) {
        picture.explain({"hull", pens.face.faded(view.layers.faces ? 1 : 0), Swatch::face,
                         view.layers.edges ? std::optional(pens.edge) : std::nullopt});
    }
    if (view.layers.outside_points) {
        explain_waiting_points(picture, view, pens);
    }
    const StepSummary& summary = view.history().steps()[step];
    if (pens.discarded && step > 0 && summary.vertices + summary.outside < view.history().points().size()) {
        picture.explain({view.replays() ? "inside" : "discarded", pens.discarded->color});
    }
    if (view.layers.normals && step > 0 && !view.history().flat()) {
        picture.explain({"face normals", view.colors().pink, Swatch::line});
    }
}

} // namespace hullscope
