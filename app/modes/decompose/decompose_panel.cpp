// The Decompose tab's part of the panel.

#include "app/modes/decompose/decompose_mode.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {

void DecomposeMode::panel(Ui& ui) {
    heading(ui, "Convex decomposition");
    if (const std::optional<CourseView> course = view()) {
        using Kind = DecompositionStep::Kind;
        const Kind kind = course->step().kind;
        lit_line(ui, "Take a hull of each part", kind == Kind::parts);
        lit_line(ui, "Split the worst piece, until all fit", kind == Kind::split);
        lit_line(ui, "Merge the cheapest pair, until one is left", kind == Kind::merge);
        gap(ui, 4);
        choice_controls(ui, *course);
        for (const std::string& words : course->course->decomposed->notes) {
            note(ui, as_sentence(words));
        }
    } else if (!cancelled_) {
        note(ui, "A few convex hulls that follow a concave mesh, so that its doorways stay open.");
    } else if (button(ui, "Decompose again", Emphasis::primary, ImGui::GetContentRegionAvail().x)) {
        cancelled_ = false;
    }
    if (context_.document.asset()->measures->foliage_share > 0) {
        enum_checkbox(ui, "Give foliage cards hulls too", foliage_, FoliageCards::left_out, FoliageCards::kept);
    }
    gap(ui);
}

void DecomposeMode::choice_controls(Ui& ui, const CourseView& view) {
    const Course& course = *view.course;
    row(ui, "Greatest excess", view.scale().text(view.worst().excess.distance));
    tooltip(ui, "How far the hulls stand off the mesh at most, and that as a share of its diagonal.");
    row(ui, "Greatest miss", fit() ? view.scale().length_text(fit()->fit.miss.distance) : "–");
    tooltip(ui, "How far the mesh stands out of the hulls at most.");
    if (std::uint64_t hulls = view.stage().hulls;
        number_field(ui, "Hulls", hulls, course.stages.back().hulls, course.stages[course.turn].hulls)) {
        timeline_.go_to(course.merged_to(static_cast<double>(hulls)));
    }
    if (double percent = 100 * tolerance_; number_field(ui, "Tolerance, %", percent, 0.01, 50)) {
        tolerance_ = percent / 100;
        timeline_.go_to(result_step());
    }
    const Stage& fewest = course.stages[result_step()];
    if (button(ui, "Fewest hulls within the tolerance", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
        timeline_.go_to(result_step());
    }
    if (fewest.error > tolerance_) {
        warning(ui, fmt::format("No step is within {}. The closest has {} and an excess of {}. The command hull "
                                "--decompose splits further.",
                                percent_text(tolerance_), counted(fewest.hulls, "hull"), percent_text(fewest.error)));
    }
}

void DecomposeMode::layer_controls(Ui& ui) {
    checkbox_pair(ui, "The mesh", layers_.mesh, "The step's marks", layers_.step);
    checkbox_pair(ui, "Excess and miss", layers_.fit, "Plot", layers_.plot);
}

void DecomposeMode::export_controls(Ui& ui) {
    if (answer_.result) {
        context_.shapes.export_controls(ui, StepToExport{step(), tolerance_});
    }
}

} // namespace hullscope
