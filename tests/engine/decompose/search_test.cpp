#include "engine/decompose/detail/rough_hull.hpp"
#include "engine/decompose/detail/winding.hpp"
#include "engine/hull/outside_points.hpp"
#include "tests/engine/decompose/solids.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("a rough hull has nearly the exact volume and leaves little outside, however thin its points are") {
    Random random(3);
    for (const double thickness : {1.0, 1e-2, 1e-4, 0.0}) {
        Soup cloud;
        for (int point = 0; point < 60; ++point) {
            cloud.positions.push_back(random.in_cube() * Vec3(1, 0.6, thickness));
        }
        const std::vector<Vec3> points = rotated(cloud, random.on_sphere(), 1).positions;
        const decomposition::RoughHull hull = decomposition::rough_hull(points, 1e-4);
        const std::vector<OutsidePoint> outside = points_outside(points, hull.vertices, hull.triangles);
        CHECK((outside.empty() || outside.front().distance < 5e-3));
        CHECK(std::abs(hull.volume - convex_hull(points).volume) < 1e-3 * thickness + 1e-4);
    }
}

TEST_CASE("the winding number through an open cube's lid is 1 less the square's solid angle") {
    const Mesh open = weld(bottomless(subdivided(subdivided(make_box({-1, 0, -1}, {1, 2, 1})))));
    const decomposition::WindingNumber winding(open.positions, open.triangles, nullptr);
    for (const double height : {-3.0, -0.5, -0.01, 0.01, 1.0, 1.9, 2.1}) {
        const double share = std::copysign(std::asin(1 / (1 + height * height)) / std::numbers::pi, height);
        CHECK(std::abs(winding.around({0, height, 0}) - ((height > 0 && height < 2 ? 1 : 0) - share)) < 0.005);
    }
}
