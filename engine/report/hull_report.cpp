#include "engine/report/hull_report.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr int format_version = 1;

std::string trace_line(const HullHistory& history, Index step) {
    const StepSummary& summary = history.steps()[step];
    std::string line =
        fmt::format(R"({{"format":{},"step":{},"eye":{},"vertices":{},"edges":{},"faces":{},"outside":{})",
                    format_version, step, step == 1 ? "null" : std::to_string(summary.eye), summary.vertices,
                    summary.edges, summary.faces, summary.outside);
    line += fmt::format(
        R"(,"distance":{},"volume":{},"reassigned":{},"discarded":{},"exact_tests":{},"removed":[{}],"created":[)",
        step == 1 ? "null" : fmt::to_string(summary.eye_distance), summary.volume, summary.reassigned,
        summary.discarded, history.exact_tests_in(step).size(), fmt::join(history.seen_in(step), ","));
    for (Index i = 0; i < summary.new_faces; ++i) {
        line += fmt::format("{}[{}]", i > 0 ? "," : "",
                            fmt::join(history.faces()[summary.first_new_face + i].corners, ","));
    }
    return line + "]}\n";
}

} // namespace

HullFigures hull_figures(const ConvexHull& hull, double metres_per_unit) {
    const double square = metres_per_unit * metres_per_unit;
    return {hull.dimension, hull.vertices.size(), hull.face_count(), hull.volume * square * metres_per_unit,
            hull.area * square};
}

std::string hull_text(const HullReport& report) {
    const HullFigures& hull = report.hull;
    constexpr std::array kinds{"a point", "a segment", "a flat polygon", "a solid"};
    const auto count = [](std::size_t value) { return format_count(static_cast<std::int64_t>(value)); };
    return fmt::format(
        "{}\n  Points     {}\n  Dimension  {} ({})\n  Vertices   {}\n  Faces      {}\n  Volume     {} m³\n"
        "  Area       {} m²\n  Time       {} ms\n",
        printable(report.name), count(report.points), hull.dimension, kinds.at(hull.dimension), count(hull.vertices),
        count(hull.faces), format_number(hull.volume), format_number(hull.area), format_number(1000 * report.seconds));
}

std::string hull_json(const HullReport& report) {
    const HullFigures& hull = report.hull;
    return fmt::format(
               R"({{"format": {}, "points": {}, "dimension": {}, "vertices": {}, "faces": {}, "volume": {}, "area": {}, "seconds": {}}})",
               format_version, report.points, hull.dimension, hull.vertices, hull.faces, hull.volume, hull.area,
               report.seconds) +
           "\n";
}

std::string hull_obj(std::span<const Vec3> points, const ConvexHull& hull) {
    std::string text;
    for (const Index vertex : hull.vertices) {
        text += fmt::format("v {} {} {}\n", points[vertex].x, points[vertex].y, points[vertex].z);
    }
    const auto number = [&](Index vertex) {
        return std::ranges::lower_bound(hull.vertices, vertex) - hull.vertices.begin() + 1;
    };
    for (const auto& [a, b, c] : hull.triangles()) {
        text += fmt::format("f {} {} {}\n", number(a), number(b), number(c));
    }
    return text + (hull.dimension == 0 ? "p 1\n" : hull.dimension == 1 ? "l 1 2\n" : "");
}

std::string hull_trace(const HullHistory& history) {
    std::string text;
    for (Index step = 1; step <= history.last_step(); ++step) {
        text += trace_line(history, step);
    }
    return text;
}

} // namespace hullscope
