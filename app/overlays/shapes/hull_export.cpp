#include "app/overlays/shapes/hull_export.hpp"

#include "app/document/collision_export.hpp"
#include "app/overlays/shapes/shape_drawing.hpp"
#include "engine/core/text.hpp"
#include "engine/report/hull_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t hulls_per_piece = 100;

} // namespace

void HullExport::open() {
    hulls_ = {};
    fit_ = {};
}

HullsToExport HullExport::question(const std::optional<StepToExport>& step) const {
    HullsToExport asked{request_, document_.report().metres_per_unit};
    if (step) {
        asked.request.scope = HullScope::decomposed;
        asked.request.tolerance = Tolerance{Tolerance::Kind::share, step->tolerance};
        asked.step = step->step;
    } else {
        asked.request.primitives = Primitives::never;
    }
    return asked;
}

void HullExport::ask_for_hulls(const std::optional<StepToExport>& step) {
    const HullsToExport asked = question(step);
    const bool same_parts = std::exchange(asked_scope_, asked.request.scope) == asked.request.scope;
    hulls_ = document_.results().ask(asked, same_parts ? Start::in_turn : Start::now);
    if (hulls_.question && hulls_.question->step != asked.step) { // while a budget changes, the last hulls may stay
        hulls_ = {.progress = hulls_.progress};
    }
}

void HullExport::ask_for_fit() {
    if (hulls_.result && hulls_.result->fit) {
        fit_ = document_.results().ask(FitOfExport{*hulls_.question, hulls_.result});
    }
}

void HullExport::save() {
    const HullsToExport& asked = *hulls_.question;
    saver_.save(Saver::Place::beside_input,
                std::string("-hull") + scene_extensions.at(static_cast<std::size_t>(asked.request.format)),
                [asset = document_.asset(), asked, hulls = hulls_.result, content = content_] {
                    return collision_file(*asset, asked.request, asked.metres_per_unit, *hulls, content);
                });
}

FitScale HullExport::scale() const {
    return {hulls_.question->metres_per_unit, length(document_.asset()->measures->box.size())};
}

void HullExport::draw_preview(Picture& picture) const {
    const CollisionHulls& found = *hulls_.result;
    const Palette& colors = palette_of(picture.scenery.theme);
    for (std::size_t first = 0; first < found.hulls.size(); first += hulls_per_piece) {
        const PieceKey key{hulls_.result, {static_cast<std::uint64_t>(picture.scenery.theme), first}};
        const auto build = [all = hulls_.result, format = hulls_.question->request.format,
                            metres = hulls_.question->metres_per_unit, first, &colors] {
            const std::span rest = std::span(all->hulls).subspan(first);
            const std::span some = rest.first(std::min(rest.size(), hulls_per_piece));
            std::vector<CoarseHull> hulls(some.begin(), some.end());
            for (CoarseHull& hull : hulls) {
                hull.vertices = as_written(std::move(hull.vertices), format, metres);
            }
            return hulls_drawing(hulls, colors);
        };
        picture.scenery.pieces.push_back({.key = key, .build = build});
    }
    picture.explain(hulls_legend(found.hulls.size(), hull_color(0, colors)));
    if (found.fit) {
        if (fit_.result && fit_.question->hulls == hulls_.result) {
            draw_fit_map(picture, fit_.result, scale());
        }
        draw_greatest_excess(picture, found.fit->excess, scale());
        draw_greatest_miss(picture, found.fit->miss, scale());
    }
    picture.caption = caption();
}

Caption HullExport::caption() const {
    const CollisionHulls& found = *hulls_.result;
    const std::string title =
        found.hulls.size() == 1 ? "Collision hull" : counted(found.hulls.size(), "collision hull");
    const std::string vertices = counted(found.vertices, "vertex", "vertices");
    const FitScale sizes = scale();
    if (!found.fit) {
        const std::string error = format_number(found.error * sizes.metres_per_unit);
        return {title, fmt::format("{} hold {} of the full volume, and {}.", vertices,
                                   share_text(found.volume, found.full_volume),
                                   found.error == 0 ? "every point" : "no point is more than " + error + " m outside")};
    }
    const double excess = found.fit->excess.distance;
    const double miss = found.fit->miss.distance;
    return {title, fmt::format("With {}, the collision {}, and {}.", vertices,
                               sizes.negligible(excess) ? "keeps to the mesh"
                                                        : "stands up to " + sizes.length_text(excess) + " off the mesh",
                               sizes.negligible(miss) ? "misses none of it"
                                                      : "misses it by up to " + sizes.length_text(miss))};
}

} // namespace hullscope
