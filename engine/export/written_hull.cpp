#include "engine/export/written_hull.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/hull/rounded_hull.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

/// A GLB's floats count from its node's own origin.
const char* finer_format(SceneFormat format) {
    return format == SceneFormat::glb ? "write .obj instead" : "write .glb or .obj instead";
}

/// The furthest that the format moves a vertex, of those that it moves by over 1/1,000 of their hull's size.
double visible_rounding(std::span<const CoarseHull> hulls, SceneFormat format, double metres_per_unit) {
    double furthest = 0;
    for (const CoarseHull& hull : hulls) {
        const double least = length(bounding_box(hull.vertices).size()) / 1000;
        const std::vector<Vec3> written = as_written(hull.vertices, format, metres_per_unit);
        for (std::size_t vertex = 0; vertex < written.size(); ++vertex) {
            const double moved = distance(written[vertex], hull.vertices[vertex]);
            furthest = std::max(furthest, moved > least ? moved : 0);
        }
    }
    return furthest;
}

/// Whether floats would move a vertex by over 1/1,000 of the hull's size.
bool is_far_out(const CoarseHull& hull) {
    const Aabb box = bounding_box(hull.vertices);
    return 0x1p-24 * length(box.center()) > length(box.size()) / 1000;
}

} // namespace

CoarseHull hull_as_written(std::span<const Vec3> points, const HullBudget& budget, SceneFormat format,
                           double metres_per_unit, Progress* progress) {
    const auto rounded = [&](std::vector<Vec3> vertices) {
        return as_written(std::move(vertices), format, metres_per_unit);
    };
    std::optional<CoarseHull> hull =
        rounded_hull(coarse_hull(points, budget, metres_per_unit, progress), points, budget.fit, rounded, progress);
    if (!hull) {
        const Aabb box = bounding_box(points);
        throw Error(fmt::format("this format's 32-bit floats are too coarse for a hull {} m across and {} m from the "
                                "origin; {}",
                                format_number(length(box.size()) * metres_per_unit),
                                format_number(length(box.center()) * metres_per_unit), finer_format(format)));
    }
    return std::move(*hull);
}

std::vector<std::string> notes_on(const HullRequest& request, std::span<const CoarseHull> hulls,
                                  double metres_per_unit) {
    std::vector<std::string> notes;
    if (const std::size_t allowed = request.budget().max_vertices; request.max_vertices > allowed) {
        notes.push_back(fmt::format("{} takes at most {} vertices in a hull, so that is the budget",
                                    limits_of(*request.engine).title, allowed));
    }
    const auto flat = std::ranges::count_if(hulls, [](const CoarseHull& hull) { return hull.thickness > 0; });
    if (flat > 0) {
        const double most = std::ranges::max_element(hulls, {}, &CoarseHull::thickness)->thickness * metres_per_unit;
        notes.push_back(fmt::format("{} given a thickness of {}{} m", counted(flat, "flat part was", "flat parts were"),
                                    flat > 1 ? "up to " : "", format_number(most)));
    }
    if (const double moved = visible_rounding(hulls, request.format, metres_per_unit); moved > 0) {
        notes.push_back(
            fmt::format("this format's 32-bit floats move vertices by up to {} m, which the figures include; {}",
                        format_number(moved * metres_per_unit), finer_format(request.format)));
    }
    if (request.format == SceneFormat::fbx && std::ranges::any_of(hulls, is_far_out)) {
        notes.push_back(
            fmt::format("the figures hold for the file's doubles, but an importer that uses 32-bit floats will "
                        "deform a hull this far from the origin; {}",
                        finer_format(request.format)));
    }
    if (const std::size_t faces = std::ranges::max_element(hulls, {}, &CoarseHull::faces)->faces;
        faces > request.budget().max_faces) {
        notes.push_back(fmt::format("rounding to 32-bit floats leaves a hull with {} faces, more than {} takes; lower "
                                    "the budget",
                                    faces, limits_of(*request.engine).title));
    }
    return notes;
}

} // namespace hullscope
