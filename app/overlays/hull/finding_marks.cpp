#include "app/overlays/hull/finding_marks.hpp"

#include "app/overlays/hull/step_caption.hpp"
#include "app/overlays/hull/step_marks.hpp"
#include "engine/core/predicates.hpp"
#include "engine/core/text.hpp"
#include "engine/report/verdict_report.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

void name_corners(DrawList& list, const HullView& view, std::span<const Index> corners) {
    for (const Index corner : corners) {
        if (corner != view.summary().eye) {
            list.label(view.run->position(corner), std::to_string(corner), view.colors().ink, LabelPlace::apart);
        }
    }
}

void draw_faces(Picture& picture, const HullView& view, const Finding& finding, Color color) {
    DrawList& list = picture.scenery.overlay;
    const Pen edge{color, 3.5F, WhenHidden::show};
    const std::array<Vec3, 3> corners = view.run->positions(finding.faces.front());
    list.triangle(corners, color.faded(0.55), Fill::ghost);
    list.loop(corners, edge);
    name_corners(list, view, finding.faces.front());
    const char* name = finding.mistake == Mistake::points_outside ? "face that it is beyond"
                       : finding.severity == Severity::fault      ? "face at fault"
                                                                  : "face of the slip";
    picture.explain({name, color.faded(0.55), Swatch::face, edge});
}

void draw_edges(Picture& picture, const HullView& view, const Finding& finding, Color color) {
    DrawList& list = picture.scenery.overlay;
    for (const auto& [from, to] : finding.edges) {
        list.line(view.run->position(from), view.run->position(to), {color, 5, WhenHidden::show});
    }
    const bool torn = finding.mistake == Mistake::torn_horizon;
    if (!torn) {
        name_corners(list, view, finding.edges.front());
    }
    picture.explain({torn ? "torn horizon" : "edges at fault", color, Swatch::line});
}

void draw_distance(Picture& picture, const HullView& view, const Finding& finding) {
    const Vec3& position = view.run->position(finding.point);
    const auto [a, b, c] = view.run->positions(finding.faces.front());
    const Vec3 foot = position - normal_of({a, b, c}) * height_over(a, b, c, position).value;
    const Color ink = view.colors().ink;
    DrawList& list = picture.scenery.overlay;
    if (finding.point != view.summary().eye) {
        list.beacon(position, ink, 11);
        list.label(position, fmt::format("point {}", finding.point), ink, LabelPlace::apart);
    }
    // Most are far too short to see.
    const std::optional<WindowPoint> from = view.sight.project(position);
    const std::optional<WindowPoint> to = view.sight.project(foot);
    if (finding.mistake != Mistake::points_outside && from && to && distance(*from, *to) > 26) {
        list.line(position, foot, {ink, 2, WhenHidden::show, Stroke::dashed});
        picture.explain({"distance to its plane", ink, Swatch::dashes});
    }
}

} // namespace

void draw_finding(Picture& picture, const HullView& view) {
    const Finding& finding = *view.finding();
    const Color color = finding.severity == Severity::fault ? view.colors().vermilion : view.colors().pink;
    if (!finding.edges.empty()) {
        draw_edges(picture, view, finding, color);
    } else if (!finding.faces.empty() && finding.mistake != Mistake::torn_horizon) {
        draw_faces(picture, view, finding, color);
    }
    if (finding.distance && finding.point != no_index) {
        draw_distance(picture, view, finding);
    }
}

Caption finding_caption(const HullView& view) {
    const Verdict& verdict = view.run->verdict;
    const Finding& finding = *view.finding();
    const bool first = &finding == verdict.first_fault();
    const char* what = finding.severity == Severity::slip ? "a slip"
                       : !first                           ? "a later fault"
                       : view.replays()                   ? "the first fault"
                                                          : "float32's first fault";
    const bool at_the_end = finding.mistake == Mistake::points_outside;
    Caption caption{fmt::format("{} {}, {}: {}", at_the_end ? "After step" : "Step", finding.step, what,
                                phrase_for(finding.mistake)),
                    finding_text(finding, view.metres_per_unit)};
    if (finding.severity == Severity::slip) {
        caption.sentence += " That is within the tolerance of " + length_text(view, verdict.allowance.distance) + ".";
        return caption;
    }
    std::vector<std::string> others;
    for (const Finding& other : verdict.in_step(finding.step).subspan(1)) {
        if (other.severity == Severity::fault) {
            others.emplace_back(phrase_for(other.mistake));
        }
    }
    caption.sentence += others.empty() ? "" : " Also, " + listed(others) + ".";
    if (const std::string hint = first_fault_hint(verdict, view.history(), view.metres_per_unit);
        first && !hint.empty()) {
        caption.sentence += " " + hint;
    }
    return caption;
}

std::vector<Vec3> positions_in(const Finding& finding, const HullRun& run) {
    std::vector<Vec3> positions;
    for (const Triangle& face : finding.faces) {
        std::ranges::copy(run.positions(face), std::back_inserter(positions));
    }
    for (const auto& [from, to] : finding.edges) {
        positions.insert(positions.end(), {run.position(from), run.position(to)});
    }
    if (finding.point != no_index) {
        positions.push_back(run.position(finding.point));
    }
    return positions;
}

} // namespace hullscope
