#include "app/overlays/shapes/shape_tools.hpp"

#include "app/document/collision_export.hpp"
#include "app/overlays/shapes/shape_drawing.hpp"
#include "engine/core/text.hpp"
#include "engine/report/hull_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t hulls_per_piece = 100;

} // namespace

void ShapeTools::open(Moment moment) {
    hulls_ = {};
    shapes_ = {};
    last_moment_ = moment;
}

void ShapeTools::update(Moment moment) {
    if (std::exchange(last_moment_, moment) != moment) {
        preview_hulls_ = preview_hulls_ && !shown_.export_controls;
        chosen_.reset();
    }
    shown_ = std::exchange(drawn_, {});
}

void ShapeTools::ask_for_hulls() {
    const bool same_parts = std::exchange(asked_scope_, request_.scope) == request_.scope;
    hulls_ = document_.results().ask(HullsToExport{request_, document_.report().metres_per_unit},
                                     same_parts ? Start::in_turn : Start::now);
}

void ShapeTools::save() {
    const HullsToExport& asked = *hulls_.question;
    saver_.save(Saver::Place::beside_input,
                std::string("-hull") + scene_extensions.at(static_cast<std::size_t>(asked.request.format)),
                [asset = document_.asset(), asked, hulls = hulls_.result] {
                    return collision_file(*asset, asked.request, asked.metres_per_unit, *hulls);
                });
}

void ShapeTools::draw_preview(Picture& picture) const {
    std::vector<Piece> points = std::exchange(picture.scenery.pieces, {}); // they are drawn over the shapes
    if (previews_shape()) {
        draw_shape(picture);
    } else {
        draw_hulls(picture);
    }
    std::ranges::move(points, std::back_inserter(picture.scenery.pieces));
}

void ShapeTools::draw_shape(Picture& picture) const {
    const PieceKey key{shapes_.result,
                       {static_cast<std::uint64_t>(viewing_.settings.theme), static_cast<std::uint64_t>(*chosen_)}};
    const auto build = [result = shapes_.result, shape = *chosen_, color = viewing_.palette().amber] {
        return shape_drawing(result->fits, result->hull, shape, color);
    };
    picture.scenery.pieces.push_back({.key = key, .build = build});

    picture.explain(shape_legend(name_of(*chosen_), viewing_.palette().amber));

    const ShapeFits& fits = shapes_.result->fits;
    const double metres = document_.report().metres_per_unit;
    picture.caption = {name_of(*chosen_),
                       fmt::format("{} m³, {} of the hull's volume.",
                                   format_number(fits.volume_of(*chosen_) * metres * metres * metres),
                                   share_text(fits.volume_of(*chosen_), fits.hull_volume))};
}

void ShapeTools::draw_hulls(Picture& picture) const {
    const CollisionHulls& found = *hulls_.result;
    for (std::size_t first = 0; first < found.hulls.size(); first += hulls_per_piece) {
        const PieceKey key{hulls_.result, {static_cast<std::uint64_t>(viewing_.settings.theme), first}};
        const auto build = [all = hulls_.result, asked = *hulls_.question, first, &colors = viewing_.palette()] {
            const std::span rest = std::span(all->hulls).subspan(first);
            const std::span some = rest.first(std::min(rest.size(), hulls_per_piece));
            std::vector<CoarseHull> hulls(some.begin(), some.end());
            for (CoarseHull& hull : hulls) {
                hull.vertices = as_written(std::move(hull.vertices), asked.request.format, asked.metres_per_unit);
            }
            return hulls_drawing(hulls, colors);
        };
        picture.scenery.pieces.push_back({.key = key, .build = build});
    }
    picture.explain(shape_legend(found.hulls.size() == 1 ? "collision hull" : "collision hulls, each in a colour",
                                 viewing_.palette().green));
    const double error = found.error * document_.report().metres_per_unit;
    picture.caption = {
        found.hulls.size() == 1 ? "Collision hull" : counted(found.hulls.size(), "collision hull"),
        fmt::format("{} hold {} of the full volume, and {}.", counted(found.vertices, "vertex", "vertices"),
                    share_text(found.volume, found.full_volume),
                    found.error == 0 ? "every point" : "no point is more than " + format_number(error) + " m outside")};
}

} // namespace hullscope
