#include "tests/engine/hull/cgal_peer.hpp"

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Exact_rational.h>
#include <CGAL/convex_hull_3.h>

#include <map>

namespace hullscope::testing {
namespace {

// With its kernel of inexact constructions, CGAL 5.5 crashes or drops vertices on some of our nearly flat clouds.
using Point = CGAL::Epeck::Point_3;
using Face = std::array<std::size_t, 3>;

std::array<double, 3> coordinates(const Point& point) {
    return {CGAL::to_double(point.x()), CGAL::to_double(point.y()), CGAL::to_double(point.z())};
}

/// Sorted and without repeats, so that the ends of a line come first and last.
std::vector<Point> distinct(std::span<const Vec3> points) {
    std::vector<Point> result;
    for (const Vec3& point : points) {
        result.emplace_back(point.x, point.y, point.z);
    }
    std::sort(result.begin(), result.end());
    result.erase(std::unique(result.begin(), result.end()), result.end());
    return result;
}

CGAL::Exact_rational cone_volume(const Point& apex, const Point& a, const Point& b, const Point& c) {
    const auto from_apex = [&](const Point& p, int axis) -> CGAL::Exact_rational {
        return CGAL::Exact_rational(coordinates(p)[axis]) - CGAL::Exact_rational(coordinates(apex)[axis]);
    };
    return CGAL::determinant(from_apex(a, 0), from_apex(a, 1), from_apex(a, 2), from_apex(b, 0), from_apex(b, 1),
                             from_apex(b, 2), from_apex(c, 0), from_apex(c, 1), from_apex(c, 2)) /
           6;
}

PeerHull solid_hull(const std::vector<Point>& points) {
    std::vector<Point> vertices;
    std::vector<Face> faces;
    CGAL::convex_hull_3(points.begin(), points.end(), vertices, faces);

    std::map<std::pair<std::size_t, std::size_t>, std::size_t> opposite;
    CGAL::Exact_rational volume = 0;
    for (const auto& [a, b, c] : faces) {
        opposite[{a, b}] = c;
        opposite[{b, c}] = a;
        opposite[{c, a}] = b;
        volume += cone_volume(vertices[0], vertices[a], vertices[b], vertices[c]);
    }
    std::vector<std::size_t> creases(vertices.size());
    for (const auto& [edge, third] : opposite) {
        const std::size_t fourth = opposite.at({edge.second, edge.first});
        if (!CGAL::coplanar(vertices[edge.first], vertices[edge.second], vertices[third], vertices[fourth])) {
            ++creases[edge.first];
        }
    }
    PeerHull hull{.dimension = 3, .volume = std::abs(CGAL::to_double(volume))};
    std::size_t edge_ends = 0;
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        if (creases[vertex] >= 3) {
            hull.vertices.push_back(coordinates(vertices[vertex]));
            edge_ends += creases[vertex];
        }
    }
    hull.faces = 2 + edge_ends / 2 - hull.vertices.size(); // Euler's formula
    std::ranges::sort(hull.vertices);
    return hull;
}

/// A polygon's corners are those of a pyramid on it, less the apex.
PeerHull polygon_hull(std::vector<Point> points, const Point& a, const Point& b, const Point& c) {
    const auto [x, y, z] = coordinates(a);
    const double size = 1 + 2 * (std::abs(x) + std::abs(y) + std::abs(z));
    const std::array<Point, 3> apexes{Point(size, y, z), Point(x, size, z), Point(x, y, size)};
    const Point apex = *std::ranges::find_if(apexes, [&](const Point& p) { return !CGAL::coplanar(a, b, c, p); });
    points.push_back(apex);
    PeerHull hull{.dimension = 2, .vertices = solid_hull(points).vertices, .faces = 1};
    std::erase(hull.vertices, coordinates(apex));
    return hull;
}

} // namespace

std::vector<Vec3> cgal_triangles(std::span<const Vec3> input) {
    const std::vector<Point> points = distinct(input);
    std::vector<Point> vertices;
    std::vector<Face> faces;
    CGAL::convex_hull_3(points.begin(), points.end(), vertices, faces);
    std::vector<Vec3> corners;
    for (const Face& face : faces) {
        for (const std::size_t vertex : face) {
            const auto [x, y, z] = coordinates(vertices[vertex]);
            corners.emplace_back(x, y, z);
        }
    }
    return corners;
}

PeerHull cgal_hull(std::span<const Vec3> input) {
    const std::vector<Point> points = distinct(input);
    const Point& a = points.front();
    const Point& b = points.back();
    if (points.size() == 1) {
        return {.dimension = 0, .vertices = {coordinates(a)}};
    }
    const auto c = std::ranges::find_if(points, [&](const Point& p) { return !CGAL::collinear(a, b, p); });
    if (c == points.end()) {
        return {.dimension = 1, .vertices = {coordinates(a), coordinates(b)}};
    }
    if (std::ranges::all_of(points, [&](const Point& p) { return CGAL::coplanar(a, b, *c, p); })) {
        return polygon_hull(points, a, b, *c);
    }
    return solid_hull(points);
}

} // namespace hullscope::testing
