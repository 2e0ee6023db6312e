// Some are turned, so that from the usual direction no vertex stands before another.
#include "engine/mesh/detail/polyhedra.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/triangulate.hpp"

#include <algorithm>
#include <numbers>

namespace hullscope {
namespace {

using std::numbers::phi;
using std::numbers::pi;
using Points = std::vector<Vec3>;

constexpr Vec3 x_axis{1, 0, 0};
constexpr Vec3 y_axis{0, 1, 0};

/// A convex one, as a fan from its first corner.
void add_polygon(Soup& soup, const std::vector<Index>& corners) {
    const auto count = static_cast<Index>(corners.size());
    for (Index i = 2; i < count; ++i) {
        soup.triangles.push_back({corners[0], corners[i - 1], corners[i]});
        soup.appearance.diagonals.push_back(diagonals_of({0, i - 1, i}, count));
    }
}

/// All that come from `seeds` by changing signs and by taking x to y, y to z and z to x.
Points orbit_of(std::initializer_list<Vec3> seeds) {
    Points points;
    for (Vec3 seed : seeds) {
        for (int shift = 0; shift < 3; ++shift, seed = {seed.z, seed.x, seed.y}) {
            for (unsigned signs = 0; signs < 8; ++signs) {
                const Vec3 point = seed * Vec3(signs & 1U ? -1 : 1, signs & 2U ? -1 : 1, signs & 4U ? -1 : 1);
                if (std::ranges::count(points, point) == 0) {
                    points.push_back(point);
                }
            }
        }
    }
    return points;
}

/// The vertices that lie furthest along `normal`, counter-clockwise around it.
std::vector<Index> face_towards(const Points& vertices, const Vec3& normal) {
    const auto height = [&](const Vec3& vertex) { return dot(vertex, normal); };
    const double top = height(std::ranges::max(vertices, {}, height));
    std::vector<Index> corners;
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        if (height(vertices[vertex]) > 0.99 * top) {
            corners.push_back(vertex);
        }
    }
    const Vec3 first = vertices[corners[0]];
    std::sort(corners.begin() + 1, corners.end(),
              [&](Index a, Index b) { return dot(cross(vertices[a] - first, vertices[b] - first), normal) > 0; });
    return corners;
}

/// A Platonic solid has a face towards each vertex of its dual.
Soup platonic_solid(Points vertices, const Points& dual, double scale) {
    Soup soup{.positions = std::move(vertices)};
    for (const Vec3& normal : dual) {
        add_polygon(soup, face_towards(soup.positions, normal));
    }
    if (soup.triangles.size() == dual.size()) {
        soup.appearance.diagonals.clear();
    }
    return transformed(std::move(soup), [&](const Vec3& point) { return point * scale; });
}

Points cube_vertices() {
    return orbit_of({{1, 1, 1}});
}

Points octahedron_vertices() {
    return orbit_of({{1, 0, 0}});
}

Points dodecahedron_vertices() {
    return orbit_of({{1, 1, 1}, {0, phi, 1 / phi}});
}

Points icosahedron_vertices() {
    return orbit_of({{0, 1, phi}});
}

/// Every other vertex of the cube: those whose coordinates have this product.
Points tetrahedron_vertices(double product) {
    Points points = cube_vertices();
    std::erase_if(points, [&](const Vec3& point) { return point.x * point.y * point.z != product; });
    return points;
}

} // namespace

Soup make_tetrahedron() {
    const Soup solid = platonic_solid(tetrahedron_vertices(1), tetrahedron_vertices(-1), 0.5);
    return rotated(rotated(solid, {-1, 0, 1}, portable::atan2(std::numbers::sqrt2, 1)), y_axis,
                   0.1 + pi / 3); // to stand on a face
}

Soup make_cube() {
    return platonic_solid(cube_vertices(), octahedron_vertices(), 0.5);
}

Soup make_octahedron() {
    return platonic_solid(octahedron_vertices(), cube_vertices(), 0.75);
}

Soup make_dodecahedron() {
    return rotated(platonic_solid(dodecahedron_vertices(), icosahedron_vertices(), 0.5), y_axis, -0.35);
}

Soup make_icosahedron() {
    return platonic_solid(icosahedron_vertices(), dodecahedron_vertices(), 0.5);
}

Soup make_picture_frame() {
    constexpr std::array<Vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    constexpr std::array<Vec2, 3> profile{{{0.22, 0}, {0.5, -0.17}, {0.5, 0.17}}}; // reach and z
    Soup soup;
    const auto at = [](Index corner, Index step) { return corner % 4 * 3 + step % 3; };
    for (Index corner = 0; corner < 4; ++corner) {
        for (Index step = 0; step < 3; ++step) {
            soup.positions.emplace_back(corners[corner] * profile[step].x, profile[step].y);
            add_polygon(soup, {at(corner, step), at(corner + 1, step), at(corner + 1, step + 1), at(corner, step + 1)});
        }
    }
    return rotated(soup, y_axis, -0.1);
}

Soup make_coarse_moebius_strip() {
    // The vertices zigzag from rim to rim. Their number is odd, so that the zigzag closes after half a twist.
    constexpr Index count = 11;
    Soup soup;
    for (Index i = 0; i < count; ++i) {
        const double around = 2 * pi * i / count;
        const double side = i % 2 == 0 ? 0.24 : -0.24;
        const double radius = 0.7 + side * portable::cos(around / 2);
        soup.positions.emplace_back(radius * portable::sin(around), side * portable::sin(around / 2),
                                    radius * portable::cos(around));
        // The first triangle is across from where the windings meet, which is therefore where the seam is found.
        const Index first = (i + count / 2) % count;
        const Index second = (first + 1) % count;
        const Index third = (first + 2) % count;
        soup.triangles.push_back(first % 2 == 0 ? Triangle{first, third, second} : Triangle{first, second, third});
    }
    return rotated(soup, x_axis, 0.5);
}

Soup make_projective_plane() {
    Soup soup = platonic_solid(octahedron_vertices(), tetrahedron_vertices(1), 0.75);
    soup.appearance.diagonals.resize(soup.triangles.size());
    // Vertices 2k and 2k + 1 end axis k. Each square starts on another axis, so no two have the same diagonal.
    for (Index axis = 0; axis < 3; ++axis) {
        const Index next = (axis + 1) % 3;
        add_polygon(soup, {2 * axis, 2 * next, 2 * axis + 1, 2 * next + 1});
    }
    return rotated(soup, y_axis, pi / 2 + 0.15); // to show a hollow, in which all three squares meet
}

} // namespace hullscope
