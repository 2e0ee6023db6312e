#include "app/document/hull_check.hpp"

#include "app/document/open_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/step_log_file.hpp"
#include "engine/mesh/extract.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope {
namespace {

Soup hull_in(Soup file) {
    const Outline outline = find_outline(file, Roles::heeded);
    const std::vector<Index> collision = outline.members_with(PartRole::collision);
    if (collision.empty()) {
        return file;
    }
    Soup hull = extract(file, outline, collision);
    hull.warnings = std::move(file.warnings);
    hull.warnings.push_back("only its collision is checked, which has " + counted(collision.size(), "part"));
    return hull;
}

void convert_unit(Soup& hull, double metres_per_unit) {
    if (const double scale = hull.metres_per_unit.value_or(metres_per_unit) / metres_per_unit; scale != 1) {
        std::ranges::for_each(hull.positions, [&](Vec3& position) { position *= scale; });
        hull.warnings.push_back(
            fmt::format("it states another unit than the points have, so it is scaled by {}", format_number(scale)));
    }
}

/// Equal points are one, so edges are told apart by their ends' positions.
std::array<double, 6> ends_of(const Vec3& a, const Vec3& b) {
    return std::min(std::array{a.x, a.y, a.z, b.x, b.y, b.z}, std::array{b.x, b.y, b.z, a.x, a.y, a.z});
}

/// What, other than a bug, may have made vertices foreign.
std::string why_foreign(const Mesh& points, const HullReview& review) {
    const ReviewedSurface& surface = review.surface;
    if (review.count(FlawKind::foreign_vertex).faults == 0) {
        return "";
    }
    if (!boxes_agree(bounding_box(points.positions), bounding_box(surface.vertices))) {
        return "it is not where the points are: see that it is their hull, in their unit and axes";
    }
    if (surface.triangles.empty() && !points.is_point_cloud()) {
        return "it has no faces, and the input has: the points come first, and the hull after --check";
    }
    if (points.dropped.unused_vertices > 0) {
        return fmt::format("the points leave out {} of the input that no triangle with three corners uses; to keep "
                           "such vertices, save a list of points",
                           counted(points.dropped.unused_vertices, "vertex", "vertices"));
    }
    return printing_of(surface.vertices) == Printing::few_digits ? fmt::format("its vertices {}", few_digits_doubt)
                                                                 : "";
}

} // namespace

HullCheck check_hull(const Mesh& points, const CheckedFile& file, const Tolerance& tolerance, double metres_per_unit,
                     Progress* progress) {
    const std::string label = to_utf8(file.path);
    if (is_step_log(file.path)) {
        throw Error(label + ": this is a log of steps, not a hull; give it to --replay");
    }
    Soup whole = rounded_to(file.precision, open_file(file.path, ReadAppearance::no, progress), label);
    HullCheck check{.files = whole.side_files};
    check.files.push_back(file.path);
    Soup hull = hull_in(std::move(whole));
    convert_unit(hull, points.metres_per_unit.value_or(metres_per_unit));
    try {
        const Allowance allowance = allowance_for(tolerance, points.positions, metres_per_unit);
        check.review = review_hull(points.positions, hull, allowance, progress);
    } catch (const Error& error) {
        throw Error(label + ": " + error.what());
    }
    check.warnings = std::move(hull.warnings);
    if (const std::string doubt = why_foreign(points, check.review); !doubt.empty()) {
        check.warnings.push_back(doubt);
    }
    return check;
}

std::vector<Edge> edges_lacking_in(const HullReview& review, std::span<const Vec3> points) {
    std::set<std::array<double, 6>> theirs;
    for (const Triangle& triangle : review.surface.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Index from = review.point_of[triangle[i]];
            const Index to = review.point_of[triangle[(i + 1) % 3]];
            if (from != no_index && to != no_index) {
                theirs.insert(ends_of(points[from], points[to]));
            }
        }
    }
    std::vector<Edge> lacking;
    for (std::size_t face = 0; face < review.exact.face_count(); ++face) {
        const std::span<const Index> corners = review.exact.face(face);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Index from = corners[i];
            const Index to = corners[(i + 1) % corners.size()];
            if ((from < to || review.exact.dimension < 3) && !theirs.contains(ends_of(points[from], points[to]))) {
                lacking.push_back({from, to});
            }
        }
    }
    return lacking;
}

bool boxes_agree(const Aabb& points, const Aabb& hull) {
    const Vec3 apart = max(abs(points.min - hull.min), abs(points.max - hull.max));
    return all(lessThanEqual(apart, Vec3(length(points.size()) / 4)));
}

} // namespace hullscope
