#include "app/overlays/shapes/fit_marks.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

constexpr std::size_t triangles_per_piece = 10'000;
constexpr double greatest_opacity = 0.85;

struct Side {
    const char* name;
    const char* meaning;
    Color Palette::* color;
    std::vector<Misfit> FitMap::* triangles;
    Deviation CollisionFit::* greatest;
};

constexpr Side excess_side{"excess", "collision in the air", &Palette::vermilion, &FitMap::excess,
                           &CollisionFit::excess};
constexpr Side miss_side{"miss", "mesh left bare", &Palette::pink, &FitMap::miss, &CollisionFit::miss};

void draw_side(Picture& picture, const std::shared_ptr<const FitMap>& map, const Side& side, const FitScale& scale) {
    const std::vector<Misfit>& all = (*map).*side.triangles;
    if (all.empty() || scale.negligible((map->fit.*side.greatest).distance)) {
        return;
    }
    const Color color = palette_of(picture.scenery.theme).*side.color;
    const double strongest = std::max(map->fit.error(), usual_tolerance * scale.diagonal); // a close fit stays pale
    for (std::size_t first = 0; first < all.size(); first += triangles_per_piece) {
        const std::span some = std::span(all).subspan(first, std::min(all.size() - first, triangles_per_piece));
        const auto build = [some, color, strongest] {
            DrawList list;
            for (const Misfit& misfit : some) {
                list.triangle(misfit.corners, color.faded(greatest_opacity * misfit.distance / strongest), Fill::ghost);
            }
            return list;
        };
        const PieceKey key{{map, &all}, {static_cast<std::uint64_t>(picture.scenery.theme), first}};
        picture.scenery.pieces.push_back({.key = key, .build = build});
    }
    picture.explain({fmt::format("{}: {}", side.name, side.meaning), color.faded(greatest_opacity), Swatch::face});
}

void draw_greatest(Picture& picture, const Deviation& deviation, const Side& side, const FitScale& scale) {
    if (scale.negligible(deviation.distance)) {
        return;
    }
    const Palette& colors = palette_of(picture.scenery.theme);
    const Color color = colors.*side.color;
    DrawList& overlay = picture.scenery.overlay;
    overlay.line(deviation.from, deviation.to, {colors.ink, 2, WhenHidden::show});
    overlay.point(deviation.from, {colors.backdrop, 17, WhenHidden::show}); // it lies in a patch of its own colour
    overlay.point(deviation.from, {color, 13, WhenHidden::show, Stroke::dashed});
    picture.explain({fmt::format("greatest {}", side.name), color, Swatch::ring});
}

} // namespace

std::string FitScale::length_text(double distance) const {
    return negligible(distance) ? "none" : format_length(distance * metres_per_unit);
}

std::string FitScale::text(double distance) const {
    return length_text(distance) + (negligible(distance) ? "" : " (" + percent_text(distance / diagonal) + ")");
}

std::string percent_text(double share) {
    return share < 0.995 ? fmt::format("{:.2g}%", 100 * share) : fmt::format("{:.0f}%", 100 * share);
}

void draw_fit_map(Picture& picture, const std::shared_ptr<const FitMap>& map, const FitScale& scale) {
    draw_side(picture, map, excess_side, scale);
    draw_side(picture, map, miss_side, scale);
}

void draw_greatest_excess(Picture& picture, const Deviation& excess, const FitScale& scale) {
    draw_greatest(picture, excess, excess_side, scale);
}

void draw_greatest_miss(Picture& picture, const Deviation& miss, const FitScale& scale) {
    draw_greatest(picture, miss, miss_side, scale);
}

} // namespace hullscope
