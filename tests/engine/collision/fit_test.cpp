#include "engine/collision/fit.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using enum FittedShape;

TEST_CASE("each shape is found in itself and named as the cheapest that fits") {
    const auto turned = [](const Soup& soup) { return rotated(soup, normalize(Vec3(1, 2, 3)), 0.7).positions; };
    const Soup box = make_box({0, 0, 0}, {1, 2, 5});
    CHECK(fit_shapes(box.positions).cheapest_that_fits() == aabb);

    const ShapeFits of_box = fit_shapes(turned(box));
    CHECK(of_box.volume_of(oriented_box) == Approx(10));
    CHECK(of_box.volume_of(hull) == Approx(10));
    CHECK(of_box.volume_of(sphere) == Approx(std::numbers::pi / 6 * std::pow(30, 1.5)));
    CHECK(of_box.cheapest_that_fits() == oriented_box);

    const Soup ball = make_sphere(1, 3);
    CHECK(fit_shapes(ball.positions).cheapest_that_fits() == sphere);

    Soup pill = ball;
    append(pill, translated(ball, {0, 4, 0}));
    const ShapeFits of_pill = fit_shapes(turned(pill));
    CHECK(of_pill.volume_of(capsule) == Approx(std::numbers::pi * (4 + 4.0 / 3)).epsilon(0.01));
    CHECK(of_pill.cheapest_that_fits() == capsule);

    const std::vector<Vec3> corner{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    CHECK(fit_shapes(corner).cheapest_that_fits() == hull);
}

TEST_CASE("the fitted box and capsule contain any cloud") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed, 30);
        const ShapeFits fits = fit_shapes(points);
        const auto& [from, to] = fits.capsule.ends;
        double excess = 0;
        for (const Vec3& point : points) {
            for (int axis = 0; axis < 3; ++axis) {
                const double along = dot(point - fits.oriented_box.center, fits.oriented_box.axes.at(axis));
                excess = std::max(excess, std::abs(along) - fits.oriented_box.half_sides[axis]);
            }
            const double share = from == to ? 0 : dot(point - from, to - from) / dot(to - from, to - from);
            excess = std::max(excess,
                              distance(point, from + std::clamp(share, 0.0, 1.0) * (to - from)) - fits.capsule.radius);
        }
        CHECK(excess <= 1e-7 * fits.sphere.radius + 1e-14 * length(fits.sphere.center));
        CHECK(fits.volume_of(oriented_box) <= fits.volume_of(aabb));
        CHECK(fits.volume_of(capsule) <= fits.volume_of(sphere));
    }
}
