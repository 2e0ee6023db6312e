// What a step of a decomposition did, and how well its hulls fit.

#include "app/modes/decompose/course_view.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

using Kind = DecompositionStep::Kind;

std::string title_of(const CourseView& view) {
    const std::array names{"Parts", "Split", "Merge"};
    const std::string title = fmt::format("{}: {}", names.at(static_cast<std::size_t>(view.step().kind)),
                                          counted(view.stage().hulls, "hull"));
    const bool is_fewest =
        view.stage().error <= view.tolerance && view.number == view.course->fewest_within(view.tolerance);
    return is_fewest ? title + ", the fewest within " + percent_text(view.tolerance) : title;
}

std::string deed_of(const CourseView& view) {
    const DecompositionStep& step = view.step();
    if (step.kind == Kind::parts) {
        return step.alive.size() == 1 ? "The mesh starts as one hull." : "Each connected part starts as one hull.";
    }
    const std::string deed = step.kind == Kind::merge ? "Two neighbours merge into the outlined hull"
                                                      : "The plane cuts the worst piece in two";
    return step.refitted == 0 ? deed + "."
                              : fmt::format("{}, and {} then cut anew to fit closer.", deed,
                                            counted(step.refitted, "hull is", "hulls are"));
}

std::string fit_of(const CourseView& view) {
    const double excess = view.worst().excess.distance;
    if (view.scale().negligible(excess)) {
        return "No hull stands off the mesh.";
    }
    return fmt::format("The greatest excess is {}{}, or {} of {} diagonal.", view.number > 0 ? "now " : "",
                       view.scale().length_text(excess), percent_text(view.stage().error),
                       view.course->diagonals.size() > 1 ? "that object's" : "the");
}

std::string prompt_of(const CourseView& view) {
    const std::vector<DecompositionStep>& steps = view.course->decomposition().steps;
    if (view.number + 1 == steps.size() || (view.number != 0 && view.number != view.course->turn)) {
        return "";
    }
    return steps[view.number + 1].kind == Kind::split ? "Press U to split, or click the plot to choose a count."
                                                      : "From here U merges. A click in the plot chooses a count.";
}

} // namespace

Caption course_caption(const CourseView& view, double miss) {
    const std::string remark = miss > view.worst().excess.distance && !view.scale().negligible(miss)
                                   ? " The greatest miss is " + view.scale().length_text(miss) + "."
                                   : "";
    return {title_of(view), deed_of(view) + " " + fit_of(view) + remark, prompt_of(view)};
}

} // namespace hullscope
