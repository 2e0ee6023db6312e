#include "app/overlays/shapes/shape_tools.hpp"

#include "app/overlays/shapes/shape_drawing.hpp"
#include "engine/core/text.hpp"
#include "engine/report/hull_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hullscope {

void ShapeTools::open(Moment moment) {
    export_.open();
    shapes_ = {};
    last_moment_ = moment;
}

void ShapeTools::update(Moment moment) {
    if (std::exchange(last_moment_, moment) != moment) {
        export_.wants_preview &= !shown_.export_controls;
        chosen_.reset();
    }
    shown_ = std::exchange(drawn_, {});
    if (previews_hulls()) {
        export_.ask_for_fit();
    }
}

void ShapeTools::draw_preview(Picture& picture) const {
    std::vector<Piece> points = std::exchange(picture.scenery.pieces, {}); // they are drawn over the shapes
    if (previews_shape()) {
        draw_shape(picture);
    } else {
        export_.draw_preview(picture);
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

} // namespace hullscope
