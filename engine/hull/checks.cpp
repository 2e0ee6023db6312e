#include "engine/hull/checks.hpp"

#include "engine/core/predicates.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/detail/simplex_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace hullscope {
namespace {

constexpr std::size_t max_faces_for_all_pairs = 1000;
constexpr std::size_t max_tests_without_narrowing = 1'000'000;

struct Side {
    Edge ends; ///< Ascending.
    Index face;
    Index corner; ///< The one at which the side starts.
};

std::vector<Side> sorted_sides(std::span<const Triangle> faces) {
    std::vector<Side> sides;
    sides.reserve(3 * faces.size());
    for (Index face = 0; face < faces.size(); ++face) {
        for (Index corner = 0; corner < 3; ++corner) {
            const auto [low, high] = std::minmax(faces[face][corner], faces[face][(corner + 1) % 3]);
            sides.push_back({{low, high}, face, corner});
        }
    }
    std::ranges::sort(sides, {}, [](const Side& side) { return std::uint64_t{side.ends[0]} << 32 | side.ends[1]; });
    return sides;
}

std::vector<Index> vertices_of(std::span<const Triangle> faces) {
    std::vector<Index> vertices;
    for (const Triangle& face : faces) {
        vertices.insert(vertices.end(), face.begin(), face.end());
    }
    std::ranges::sort(vertices);
    vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
    return vertices;
}

void check_input(std::span<const Vec3> points, std::span<const Index> used) {
    for (const Index point : used) {
        if (point >= points.size()) {
            throw Error(fmt::format("the hull uses point {}, but there are {}, counted from 0", point, points.size()));
        }
        check_coordinates(points[point], point);
    }
}

std::optional<HullFault> check_edges(std::span<const Vec3> points, std::span<const Triangle> faces) {
    const std::vector<Side> sides = sorted_sides(faces);
    for (std::size_t i = 0; i < sides.size(); i += 2) {
        const Side& side = sides[i];
        const auto shares_edge = [&](std::size_t other) {
            return other < sides.size() && sides[other].ends == side.ends;
        };
        if (!shares_edge(i + 1) || shares_edge(i + 2) ||
            faces[side.face][side.corner] == faces[sides[i + 1].face][sides[i + 1].corner]) {
            return HullFault{Invariant::closed, {faces[side.face]}};
        }
    }
    for (std::size_t i = 0; i < sides.size(); i += 2) {
        const Triangle& face = faces[sides[i].face];
        const Triangle& other = faces[sides[i + 1].face];
        const Index opposite = other[(sides[i + 1].corner + 2) % 3];
        if (sees(points, face, opposite)) {
            return HullFault{Invariant::convex, {face, other}, opposite};
        }
    }
    return std::nullopt;
}

std::optional<HullFault> check_behind(std::span<const Vec3> points, std::span<const Triangle> faces,
                                      std::span<const Index> suspects, Invariant invariant, Progress* progress) {
    for (const Index point : suspects) {
        report_progress(progress, "Checking the hull");
        for (const Triangle& face : faces) {
            if (sees(points, face, point)) {
                return HullFault{invariant, {face}, point};
            }
        }
    }
    return std::nullopt;
}

/// If one of the `inside` points is outside a convex hull, then one is a vertex of the hull of both together.
std::vector<Index> outermost(std::span<const Vec3> points, std::span<const Index> vertices,
                             std::span<const Index> inside, Progress* progress) {
    std::vector<Vec3> positions;
    positions.reserve(vertices.size() + inside.size());
    for (const std::span<const Index> chosen : {vertices, inside}) {
        report_progress(progress, "Checking the hull");
        std::ranges::transform(chosen, std::back_inserter(positions), [&](Index point) { return points[point]; });
    }
    std::vector<Index> suspects;
    for (const Index corner : convex_hull(positions, progress).vertices) {
        if (corner >= vertices.size()) {
            suspects.push_back(inside[corner - vertices.size()]);
        }
    }
    return suspects;
}

} // namespace

std::optional<HullFault> find_fault(std::span<const Vec3> points, std::span<const Triangle> faces) {
    std::vector<Index> all(points.size());
    std::iota(all.begin(), all.end(), Index{0});
    return find_fault(points, faces, all);
}

std::optional<HullFault> find_fault(std::span<const Vec3> points, std::span<const Triangle> faces,
                                    std::span<const Index> inside, Progress* progress) {
    const std::vector<Index> vertices = vertices_of(faces);
    check_input(points, vertices);
    check_input(points, inside);
    for (const Triangle& face : faces) {
        if (collinear(points[face[0]], points[face[1]], points[face[2]])) {
            return HullFault{Invariant::faces_have_area, {face}};
        }
    }
    if (auto fault = check_edges(points, faces)) {
        return fault;
    }
    report_progress(progress, "Checking the hull");
    if (2 * vertices.size() != faces.size() + 4) {
        return HullFault{Invariant::closed};
    }
    if (faces.size() <= max_faces_for_all_pairs) {
        if (auto fault = check_behind(points, faces, vertices, Invariant::convex, progress)) {
            return fault;
        }
    }
    if (std::uint64_t{inside.size()} * faces.size() > max_tests_without_narrowing) {
        return check_behind(points, faces, outermost(points, vertices, inside, progress), Invariant::contains_points,
                            progress);
    }
    return check_behind(points, faces, inside, Invariant::contains_points, progress);
}

} // namespace hullscope
