// What a moment of GJK is called, and what happens in it.

#include "app/modes/collision/gjk_picture.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hullscope {
namespace {

constexpr const char* supports = "b is B's furthest point along d, and a is A's along −d.";
constexpr const char* drag_prompt = "Drag a body to change the answer.";

std::vector<std::string> names_of(const GjkStep& step, bool kept) {
    std::vector<std::string> names;
    for (const SimplexCorner& corner : step.simplex) {
        if (corner.kept == kept) {
            names.push_back(corner_name(corner.found_in));
        }
    }
    return names;
}

const char* simplex_name(const GjkStep& step) {
    return std::array{"point", "segment", "triangle", "tetrahedron"}.at(names_of(step, true).size() - 1);
}

/// To two significant digits, so that it is still a lower bound.
double rounded_down(double gap) {
    const double unit = std::pow(10, std::floor(std::log10(gap)) - 1);
    return std::floor(gap / unit) * unit;
}

Caption opening(const GjkLayers& layers) {
    return {"GJK: do A and B overlap?",
            layers.difference ? "Their Minkowski difference B − A is every point of B minus every point of A. It holds "
                                "the origin exactly when they overlap. GJK visits only a few of its corners."
                              : "They do if some point of B minus some point of A is the origin. GJK tries only a few "
                                "such differences.",
            "Press U to step, or drag a body."};
}

Caption growth(const GjkStep& step, const std::string& corner) {
    const std::vector<std::string> dropped = names_of(step, false);
    const std::string joins = fmt::format("{} {} = b − a passes the origin along d, so", supports, corner);
    if (step.simplex.size() == 1) {
        return {corner + " starts the simplex",
                joins + " they may overlap. It starts the simplex, the shape that GJK grows to catch the origin."};
    }
    if (dropped.empty()) {
        return {fmt::format("{} makes the simplex a {}", corner, simplex_name(step)),
                fmt::format("{} it joins. The origin is off the {}, and the shortest way to it is the next d.", joins,
                            simplex_name(step))};
    }
    return {fmt::format("{} replaces {}", corner, listed(dropped)),
            fmt::format("{} it joins. The shortest way to the origin starts on the {} {}, so {} {} dropped.", joins,
                        simplex_name(step), fmt::join(names_of(step, true), ""), listed(dropped),
                        dropped.size() == 1 ? "is" : "are")};
}

Caption decision(const GjkView& view, const std::string& corner) {
    const GjkStep& step = view.step();
    if (step.outcome == GjkOutcome::goes_on) {
        return growth(step, corner);
    }
    if (!view.scene.run.shared) {
        return {corner + " proves a gap",
                fmt::format("{} {} = b − a falls short of the origin, and no point of B minus A is beyond its plane: "
                            "A and B are at least {:.2g} apart.",
                            supports, corner, rounded_down(view.scene.run.gap)),
                drag_prompt};
    }
    if (step.outcome == GjkOutcome::converged) {
        return {corner + " comes no nearer",
                fmt::format("{} {} = b − a leaves a gap too small to measure: A and B touch.", supports, corner),
                drag_prompt};
    }
    return {fmt::format("the {} {} the origin", simplex_name(step),
                        names_of(step, true).size() == 4 ? "encloses" : "lies on"),
            fmt::format("{} With {} = b − a, the {} {} holds the origin. So some point of B minus some point of A is "
                        "zero: they overlap.",
                        supports, corner, simplex_name(step), fmt::join(names_of(step, true), "")),
            drag_prompt};
}

Caption untitled_step(const GjkView& view) {
    const std::string corner = corner_name(view.moment.step - 1);
    switch (view.phase()) {
    case GjkPhase::support:
        return {"find the support points",
                fmt::format("{} {}",
                            view.moment.step == 1 ? "The first d is a guess: the way from B to A."
                                                  : "d aims at the origin from the simplex's nearest point.",
                            supports)};
    case GjkPhase::subtract:
        return {"subtract them",
                fmt::format("No point of B minus a point of A is further along d than {} = b − a. It {} the origin.",
                            corner, dot(view.step().corner, view.step().direction) < 0 ? "falls short of" : "passes")};
    case GjkPhase::decide:
        break;
    }
    return decision(view, corner);
}

} // namespace

Caption bare_gjk_caption(const GjkScene& scene) {
    return {"A box and a tetrahedron", scene.run.shared ? "They overlap." : "They are apart.",
            "Press D to see how GJK knows."};
}

Caption gjk_caption(const GjkView& view, const GjkLayers& layers) {
    if (!view.started()) {
        return opening(layers);
    }
    Caption caption = untitled_step(view);
    caption.title = fmt::format("Step {}: {}", view.moment.step, caption.title);
    return caption;
}

} // namespace hullscope
