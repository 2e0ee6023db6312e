#include "engine/report/trace.hpp"

#include "engine/hull/horizon.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr int format_version = 1;

/// A JSON list of lists of numbers.
std::string lists_text(const auto& lists) {
    std::string text;
    for (const auto& list : lists) {
        text += fmt::format("{}[{}]", text.empty() ? "" : ",", fmt::join(list, ","));
    }
    return "[" + text + "]";
}

std::string step_keys(const HullHistory& history, Index step) {
    const StepSummary& summary = history.steps()[step];
    std::vector<Triangle> created;
    for (const FaceLife& face : history.faces().subspan(summary.first_new_face, summary.new_faces)) {
        created.push_back(face.corners);
    }
    return fmt::format(R"("format":{},"step":{},"eye":{},"vertices":{},"edges":{},"faces":{},"outside":{})",
                       format_version, step, step == 1 ? "null" : std::to_string(summary.eye), summary.vertices,
                       summary.edges, summary.faces, summary.outside) +
           fmt::format(R"(,"distance":{},"volume":{},"reassigned":{},"discarded":{},"exact_tests":{})",
                       step == 1 ? "null" : fmt::to_string(summary.eye_distance), summary.volume, summary.reassigned,
                       summary.discarded, history.exact_tests_in(step).size()) +
           fmt::format(R"(,"removed":[{}],"created":{},"horizon":{})", fmt::join(history.seen_in(step), ","),
                       lists_text(created), lists_text(horizon_in(history, step)));
}

std::vector<std::vector<Index>> discarded_by_step(const HullHistory& history) {
    std::vector<std::vector<Index>> discarded(history.steps().size());
    for (Index point = 0; point < history.lives().size(); ++point) {
        if (const Index step = history.lives()[point].discarded_in(); step != no_index) {
            discarded[step].push_back(point);
        }
    }
    return discarded;
}

std::string point_keys(const HullHistory& history, Index step, std::span<const Index> discarded) {
    std::vector<std::vector<Index>> reassigned;
    for (Index i = 0; i < history.steps()[step].new_faces; ++i) {
        const std::span<const Index> owned = history.owned_by(history.steps()[step].first_new_face + i);
        std::ranges::sort(reassigned.emplace_back(owned.begin(), owned.end()));
    }
    return fmt::format(R"(,"reassigned_points":{},"discarded_points":[{}])", lists_text(reassigned),
                       fmt::join(discarded, ","));
}

} // namespace

std::string hull_trace(const HullHistory& history, TracedPoints points) {
    const auto discarded =
        points == TracedPoints::named ? discarded_by_step(history) : std::vector<std::vector<Index>>();
    std::string text;
    for (Index step = 1; step <= history.last_step(); ++step) {
        text += "{" + step_keys(history, step) +
                (points == TracedPoints::named ? point_keys(history, step, discarded[step]) : "") + "}\n";
    }
    return text;
}

} // namespace hullscope
