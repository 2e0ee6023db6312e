#include "app/cli/hull_verdicts.hpp"

#include "app/cli/command_line.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/report/review_report.hpp"
#include "engine/report/verdict_report.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

HullAppendix run_appendix(const JudgedRun& run, const RunOptions& options, double metres) {
    if (options.replays()) {
        return {"replay", verdict_json(run, metres), verdict_text(run, "The replay of " + to_utf8(options.log), metres),
                run.verdict.first_fault() != nullptr};
    }
    const std::string title = fmt::format("Our run in float32, with an epsilon of {} m",
                                          format_number(options.epsilon_for(run.history.points(), metres) * metres));
    return {"float32", verdict_json(run, metres), verdict_text(run, title, metres), false};
}

HullAppendix check_appendix(const Mesh& mesh, const RunOptions& options, double metres) {
    const HullCheck check = check_hull(mesh, options.checked, options.tolerance.value_or(Tolerance{}), metres);
    const std::string name = to_utf8(options.checked.path);
    for (const std::string& warning : check.warnings) {
        print_warning(name, warning);
    }
    return {"check", review_json(check.review, name, metres), review_text(check.review, name, metres),
            !check.review.ok()};
}

} // namespace

std::vector<HullAppendix> judge_hulls(const Source& source, const Mesh& mesh, const std::optional<JudgedRun>& run,
                                      const LoadOptions& options, double metres_per_unit) {
    std::vector<HullAppendix> appendices;
    if (options.run.checks()) {
        appendices.push_back(check_appendix(mesh, options.run, metres_per_unit));
    }
    if (run && !options.run.exact()) {
        appendices.push_back(run_appendix(*run, options.run, metres_per_unit));
    }
    const Printing printing =
        !appendices.empty() && is_users_own(source) ? printing_of(mesh.positions) : Printing::unsuspected;
    if (printing == Printing::float32) {
        print_warning(source_label(source),
                      "the points look like float32 that was printed, and as doubles they are not "
                      "quite the same points; --round-float32 gives those back");
    } else if (printing == Printing::few_digits && std::ranges::any_of(appendices, &HullAppendix::failed)) {
        print_warning(source_label(source), fmt::format("the points {}", few_digits_doubt));
    }
    return appendices;
}

ConvexHull last_hull_of(const HullHistory& history) {
    if (const std::optional<ConvexHull>& flat = history.flat()) {
        return *flat;
    }
    ConvexHull hull{.dimension = 3};
    for (const Triangle& face : history.triangles_at(history.last_step())) {
        hull.corners.insert(hull.corners.end(), face.begin(), face.end());
        hull.face_ends.push_back(static_cast<Index>(hull.corners.size()));
    }
    for (Index point = 0; point < history.lives().size(); ++point) {
        if (history.lives()[point].vertex_at(history.last_step())) {
            hull.vertices.push_back(point);
        }
    }
    return hull;
}

} // namespace hullscope
