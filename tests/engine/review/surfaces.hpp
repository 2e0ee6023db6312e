// Surfaces whose answers are known, and a plain way to find a distance.
#pragma once

#include "engine/hull/convex_hull.hpp"
#include "engine/mesh/soup.hpp"
#include "engine/mesh/triangulate.hpp"

#include <algorithm>

namespace hullscope::testing {

using Polygon = std::vector<Index>;

/// As a reader would give them.
inline Soup soup_of(std::vector<Vec3> positions, const std::vector<Polygon>& polygons) {
    Soup soup{.positions = std::move(positions)};
    for (const Polygon& polygon : polygons) {
        std::vector<Vec3> corners(polygon.size());
        std::ranges::transform(polygon, corners.begin(), [&](Index corner) { return soup.positions[corner]; });
        std::vector<Triangle> pieces;
        triangulate(corners, pieces);
        for (const Triangle& piece : pieces) {
            soup.triangles.push_back({polygon[piece[0]], polygon[piece[1]], polygon[piece[2]]});
            soup.appearance.diagonals.push_back(diagonals_of(piece, static_cast<Index>(polygon.size())));
        }
    }
    return soup;
}

/// From 0 to 1. The bits of a corner's index are its x, y and z.
inline std::vector<Vec3> cube_corners() {
    return {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}};
}

/// The top, at z = 1, is the last.
inline std::vector<Polygon> cube_faces() {
    return {{0, 2, 3, 1}, {0, 1, 5, 4}, {1, 3, 7, 5}, {3, 2, 6, 7}, {2, 0, 4, 6}, {4, 5, 7, 6}};
}

/// The cube, with four triangles to vertex 8 for a top.
inline Soup cube_with_apex(const Vec3& apex) {
    std::vector<Vec3> positions = cube_corners();
    positions.push_back(apex);
    std::vector<Polygon> faces = cube_faces();
    faces.pop_back();
    faces.insert(faces.end(), {{4, 5, 8}, {5, 7, 8}, {7, 6, 8}, {6, 4, 8}});
    return soup_of(positions, faces);
}

inline Soup hull_soup(const std::vector<Vec3>& points) {
    return {.positions = points, .triangles = convex_hull(points).triangles()};
}

inline std::vector<Polygon> polygons_of(const ConvexHull& hull) {
    std::vector<Polygon> polygons;
    polygons.reserve(hull.face_count());
    for (std::size_t face = 0; face < hull.face_count(); ++face) {
        polygons.emplace_back(hull.face(face).begin(), hull.face(face).end());
    }
    return polygons;
}

inline Vec3 to_float32(const Vec3& point) {
    // Volatile, so that no optimiser drops the conversion there and back.
    const auto rounded = [](double value) {
        const volatile auto narrow = static_cast<float>(value);
        return double{narrow};
    };
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

/// To the nearest of all triangles, in long doubles.
inline double brute_distance(const Vec3& point, const Soup& surface) {
    using Long = glm::vec<3, long double>;
    const auto to_segment = [](const Long& a, const Long& b) {
        return length(a == b ? a : a + (b - a) * std::clamp(dot(a, a - b) / dot(b - a, b - a), 0.0L, 1.0L));
    };
    long double least = HUGE_VALL;
    for (const Triangle& triangle : surface.triangles) {
        const Long a = Long(surface.positions[triangle[0]]) - Long(point);
        const Long b = Long(surface.positions[triangle[1]]) - Long(point);
        const Long c = Long(surface.positions[triangle[2]]) - Long(point);
        const Long normal = cross(b - a, c - a);
        least = std::min({least, to_segment(a, b), to_segment(b, c), to_segment(c, a)});
        if (dot(normal, cross(a, b)) > 0 && dot(normal, cross(b, c)) > 0 && dot(normal, cross(c, a)) > 0) {
            least = std::min(least, std::abs(dot(normal, a)) / length(normal));
        }
    }
    return static_cast<double>(least);
}

} // namespace hullscope::testing
