#include "app/modes/check/check_picture.hpp"

#include "app/modes/check/flaw_marks.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/review_report.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

enum class Kind : std::uint64_t { points, their_faces, their_vertices, lacking_edges, flaws, flaws_beside };

using DrawItem = std::function<void(DrawList&, std::size_t)>;

/// `draw` is called later, for each item below `count`.
void add_pieces(Picture& picture, const CheckView& view, Kind kind, std::size_t count, const DrawItem& draw) {
    constexpr std::size_t per_piece = 3000;
    constexpr std::size_t in_draft = 10 * per_piece;
    for (std::size_t first = 0; first < count; first += per_piece) {
        const auto build = [=] {
            DrawList list;
            for (std::size_t item = first; item < std::min(count, first + per_piece); ++item) {
                draw(list, item);
            }
            return list;
        };
        const PieceKey key{view.run->check,
                           {static_cast<std::uint64_t>(kind), first, static_cast<std::uint64_t>(view.theme)}};
        picture.scenery.pieces.push_back({key, first < in_draft ? Detail::both : Detail::full, build});
    }
}

Pen edge_pen(const CheckView& view, Color color, float width) {
    const bool dense = std::max(view.review().surface.triangles.size(), view.run->lacking_edges.size()) > 1500;
    return dense ? Pen{color.faded(0.6), 0.6F * width, WhenHidden::hide} : Pen{color, width, WhenHidden::dim};
}

LegendEntry add_points(Picture& picture, const CheckView& view) {
    const std::vector<Index>& sample = view.run->draft_points;
    const std::size_t count = sample.empty() ? view.run->history.points().size() : sample.size();
    const Pen pen{view.colors().grey.faded(count > 3000 ? 0.5 : 0.9), count > 3000 ? 1.5F : 4, WhenHidden::show};
    add_pieces(picture, view, Kind::points, count, [run = view.run, pen](DrawList& list, std::size_t i) {
        list.point(run->position(run->draft_points.empty() ? static_cast<Index>(i) : run->draft_points[i]), pen);
    });
    return {sample.empty() ? "points" : "some of the points", pen.color};
}

LegendEntry add_their_hull(Picture& picture, const CheckView& view) {
    const ReviewedSurface& surface = view.review().surface;
    const Pen pen = edge_pen(view, view.colors().sky, 1.5F);
    if (surface.triangles.empty()) {
        add_pieces(picture, view, Kind::their_vertices, surface.vertices.size(),
                   [view, pen](DrawList& list, std::size_t i) {
                       list.point(view.review().surface.vertices[i], {pen.color, 4 * pen.width, pen.when_hidden});
                   });
        return {"checked vertices", pen.color};
    }
    const Color fill = view.colors().blue.faded(0.27);
    add_pieces(picture, view, Kind::their_faces, surface.triangles.size(),
               [view, fill, pen](DrawList& list, std::size_t i) {
                   draw_their_triangle(list, view.review().surface, static_cast<Index>(i), {fill, Fill::glass, pen});
               });
    return {"checked hull", fill, Swatch::face, pen};
}

LegendEntry add_lacking_edges(Picture& picture, const CheckView& view) {
    Pen pen = edge_pen(view, view.colors().green, 1.8F);
    pen.stroke = Stroke::dashed;
    add_pieces(picture, view, Kind::lacking_edges, view.run->lacking_edges.size(),
               [run = view.run, pen](DrawList& list, std::size_t i) {
                   const auto [from, to] = run->lacking_edges[i];
                   list.line(run->position(from), run->position(to), pen);
               });
    return {"exact hull, where it differs", pen.color, Swatch::dashes};
}

void add_flaws(Picture& picture, const CheckView& view) {
    const HullReview& review = view.review();
    const Prominence prominence = view.step == 0 ? Prominence::one_of_many : Prominence::beside_the_subject;
    add_pieces(picture, view, view.step == 0 ? Kind::flaws : Kind::flaws_beside, review.flaws.size(),
               [view, prominence](DrawList& list, std::size_t i) {
                   if (const Flaw& flaw = view.review().flaws[i]; in_overview(view.review(), flaw)) {
                       mark_flaw(list, view, flaw, prominence);
                   }
               });
    if (view.step > 0) {
        draw_subject(picture, view);
        if (review.flaws.size() > 1 && in_overview(review, review.flaws[view.step == 1 ? 1 : 0])) {
            const LegendEntry worst = legend_for(view, review.flaws.front());
            picture.explain({review.ok() ? "other slips" : "other faults", worst.color.faded(0.4), worst.swatch});
        }
        return;
    }
    for (const Flaw& flaw : review.flaws) {
        if (in_overview(review, flaw)) {
            picture.explain(legend_for(view, flaw));
        }
    }
}

std::string file_name(const CheckView& view) {
    return to_utf8(view.run->options.checked.path.filename());
}

Caption verdict_caption(const CheckView& view) {
    const HullReview& review = view.review();
    const std::string tolerance = "The tolerance is " + allowance_text(review.allowance, view.metres_per_unit) + ".";
    return {fmt::format("{} as the hull of {}", file_name(view), view.run->asset->name),
            fmt::format("It {}. {}", verdict_text(review), tolerance),
            review.flaws.empty() ? ""
            : review.ok()        ? "Press U for each slip."
                                 : "Press U for each fault, or click one."};
}

Caption flaw_caption(const CheckView& view) {
    const HullReview& review = view.review();
    const Flaw& flaw = *view.flaw();
    const auto faults = static_cast<Index>(std::ranges::count(review.flaws, Severity::fault, &Flaw::severity));
    const bool is_fault = flaw.severity == Severity::fault;
    return {fmt::format("{} {} of {}: {}", is_fault ? "Fault" : "Slip",
                        format_count(is_fault ? view.step : view.step - faults), file_name(view), name_of(flaw.kind)),
            flaw_sentence(review, flaw, view.metres_per_unit) + (is_fault ? "" : " That is within the tolerance.")};
}

} // namespace

Picture bare_check_picture(const CheckView& view) {
    Picture picture{{.backdrop = view.colors().backdrop, .theme = view.theme}, {file_name(view)}};
    add_points(picture, view);
    add_their_hull(picture, view);
    return picture;
}

void draw_check(Picture& picture, const CheckView& view) {
    picture.scenery.pieces.clear();
    picture.caption = view.step == 0 ? verdict_caption(view) : flaw_caption(view);
    if (view.layers.points) {
        picture.explain(add_points(picture, view));
    }
    picture.explain(add_their_hull(picture, view));
    if (view.layers.exact_hull && !view.run->lacking_edges.empty()) {
        picture.explain(add_lacking_edges(picture, view));
    }
    add_flaws(picture, view);
}

} // namespace hullscope
