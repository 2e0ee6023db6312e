#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/outside_points.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/shapes/bounds.hpp"
#include "tests/engine/review/surfaces.hpp"

#include <doctest/doctest.h>

#include <set>

namespace hullscope::testing {
namespace {

std::vector<OutsidePoint> outside_of(const Soup& surface, const std::vector<Vec3>& points) {
    return points_outside(points, surface.positions, surface.triangles);
}

/// Eighths from −0.25 to 1.25, so that many points are on faces, and many rays meet edges and corners.
std::vector<Vec3> lattice() {
    std::vector<Vec3> points;
    for (int x = -2; x <= 10; ++x) {
        for (int y = -2; y <= 10; ++y) {
            for (int z = -2; z <= 10; ++z) {
                points.push_back(Vec3(x, y, z) / 8.0);
            }
        }
    }
    return points;
}

bool in_cube(const Vec3& p) {
    return clamp(p, 0.0, 1.0) == p;
}

void check_against(const Soup& surface, const std::vector<Vec3>& points, const auto& is_inside) {
    const std::vector<OutsidePoint> found = outside_of(surface, points);
    std::set<Index> expected;
    for (Index point = 0; point < points.size(); ++point) {
        if (!is_inside(points[point])) {
            expected.insert(point);
        }
    }
    REQUIRE(found.size() == expected.size());
    CHECK(std::ranges::is_sorted(found, std::greater(), &OutsidePoint::distance));
    for (std::size_t i = 0; i < found.size(); ++i) {
        REQUIRE(expected.erase(found[i].point) == 1);
        REQUIRE(found[i].distance > 0);
        if (i % 7 == 0) {
            const Vec3& point = points[found[i].point];
            const Soup nearest{.positions = surface.positions, .triangles = {surface.triangles[found[i].triangle]}};
            REQUIRE(std::abs(found[i].distance - brute_distance(point, surface)) < 1e-14);
            REQUIRE(std::abs(found[i].distance - brute_distance(point, nearest)) < 1e-14);
            REQUIRE(std::abs(found[i].distance - distance(point, found[i].nearest)) < 1e-15 * (1 + length(point)));
        }
    }
}

TEST_CASE("the points outside a convex surface are those in front of a face") {
    for (const CloudKind& kind : cloud_kinds()) {
        CAPTURE(kind.name);
        const std::vector<Vec3> points = make_cloud({kind.shape, 512});
        const Soup hull = hull_soup({points.begin(), points.begin() + 100});
        check_against(hull, points, [&](const Vec3& point) {
            return std::ranges::none_of(hull.triangles, [&](const Triangle& face) {
                return orient3d(points[face[0]], points[face[1]], points[face[2]], point) == Sign::positive;
            });
        });
    }
}

TEST_CASE("a point in a dent is outside, however the closed surface is written") {
    Soup dented = cube_with_apex({0.5, 0.5, 0.5});
    SUBCASE("as it is") {}
    SUBCASE("inside out") {
        std::ranges::for_each(dented.triangles, std::ranges::reverse);
    }
    SUBCASE("with a flipped face") {
        std::ranges::reverse(dented.triangles.back());
    }
    SUBCASE("with faces of no area") {
        dented.triangles.insert(dented.triangles.end(), {{0, 0, 1}, {3, 3, 3}});
    }
    SUBCASE("with every face twice") {
        const std::vector<Triangle> copy = dented.triangles;
        dented.triangles.insert(dented.triangles.end(), copy.begin(), copy.end());
    }
    SUBCASE("unwelded") {
        for (Triangle& triangle : dented.triangles) {
            for (Index& corner : triangle) {
                dented.positions.push_back(Vec3(dented.positions[corner]));
                corner = static_cast<Index>(dented.positions.size() - 1);
            }
        }
    }
    check_against(dented, lattice(), [](const Vec3& p) {
        return in_cube(p) && p.z - 0.5 <= std::max(std::abs(p.x - 0.5), std::abs(p.y - 0.5));
    });
}

TEST_CASE("an open surface holds the convex hull of the vertices that it uses") {
    Soup open = cube_with_apex({0.5, 0.5, 0.5});
    open.triangles.erase(open.triangles.begin());
    open.positions.emplace_back(9, 9, 9);
    check_against(open, lattice(), in_cube);
}

TEST_CASE("a flat surface, a segment and a point hold only themselves") {
    const auto on_slope = [](const Vec3& p) { return in_cube(p) && p.y == p.z; };
    check_against(soup_of(cube_corners(), {{0, 1, 7, 6}}), lattice(), on_slope);
    check_against(soup_of(cube_corners(), {{0, 1, 7, 6}, {1, 0, 6, 7}}), lattice(), on_slope);
    check_against(soup_of(cube_corners(), {{0, 7, 7}}), lattice(),
                  [&](const Vec3& p) { return on_slope(p) && p.x == p.y; });
    check_against(soup_of(cube_corners(), {{7, 7, 7}}), lattice(), [](const Vec3& p) { return p == Vec3(1); });
}

TEST_CASE("tiny distances are right over a sliver, and at map coordinates") {
    // The face lies in x + y + z = 0, and is a millionth as wide as it is long.
    const auto height_found = [](const Vec3& origin, double lift) {
        constexpr double width = 0x1p-20;
        const Vec3 side = Vec3(1, 1, -2) * width;
        const Soup wedge = hull_soup(
            {origin + Vec3(-3, 3, 0), origin + Vec3(5, -5, 0) + side, origin + Vec3(5, -5, 0) - side, origin - 1.0});
        const std::vector<OutsidePoint> found = outside_of(wedge, {origin + lift, origin, origin - lift});
        REQUIRE(found.size() == 1);
        return found[0].distance / lift;
    };
    CHECK(height_found(Vec3(0), 0x1p-40) == doctest::Approx(std::sqrt(3)).epsilon(1e-3));
    CHECK(height_found({500'000, 5'000'000, 100}, 0x1p-30) == doctest::Approx(std::sqrt(3)).epsilon(1e-6));
}

TEST_CASE("looking for outside points can be cancelled, and takes no points") {
    const Soup cube = hull_soup(cube_corners());
    CHECK(outside_of(cube, {}).empty());
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(points_outside(lattice(), cube.positions, cube.triangles, &progress), Cancelled);
}

} // namespace
} // namespace hullscope::testing
