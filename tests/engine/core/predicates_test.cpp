#include "engine/core/predicates.hpp"
#include "engine/core/random.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace hullscope;

TEST_CASE("orient2d is right for points a few ulps from a line") {
    for (int i = 0; i < 32; ++i) {
        for (int j = 0; j < 32; ++j) {
            const Vec2 point{0.5 + i * 0x1p-53, 0.5 + j * 0x1p-53};
            CHECK(orient2d(point, {12, 12}, {24, 24}) == static_cast<Sign>((j > i) - (j < i)));
        }
    }
}

TEST_CASE("orient3d is right one ulp from a plane at every magnitude") {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        // All on the plane z = x, with sizes that differ by up to 600 orders of magnitude.
        const auto size = [&] { return std::ldexp(random.uniform(1, 2), static_cast<int>(random.below(2070)) - 1070); };
        const double right = size();
        const double left = -size();
        const double x = size();
        const Vec3 a{left, 0, left};
        const Vec3 b{right, 0, right};
        const Vec3 c{0, size(), 0};
        const double y = size();
        CHECK(orient3d(a, b, c, {x, y, x}) == Sign::zero);
        CHECK(orient3d(a, b, c, {x, y, std::nextafter(x, 2 * x)}) == Sign::positive);
        CHECK(orient3d(a, b, c, {x, y, std::nextafter(x, 0)}) == Sign::negative);
    }
}

TEST_CASE("orient3d_value keeps its digits on a nearly flat tetrahedron") {
    CHECK(orient3d_value({0, 0, 0}, {3, 0, 3}, {0, 5, 0}, {1, 1, 1 + 0x1p-52}) == 15 * 0x1p-52);
    CHECK(orient3d_value({0, 0, 0}, {0, 5, 0}, {3, 0, 3}, {1, 1, 1 + 0x1p-52}) == -15 * 0x1p-52);
}

TEST_CASE("orient3d_estimate has the exact sign and its promised digits where rounding alone leaves the plane") {
    Random random(1);
    const auto size = [](const Vec3& v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); };
    int doubtful = 0;
    for (int round = 0; round < 20'000; ++round) {
        const double scale = std::ldexp(1, static_cast<int>(random.below(640)) - 320);
        const Vec3 a = random.in_cube() * scale;
        const Vec3 b = a + random.in_cube() * scale;
        const double reach = std::ldexp(scale, -static_cast<int>(random.below(8)));
        const Vec3 c = a + random.in_cube() * reach;
        const Vec3 shares = random.in_cube();
        const Vec3 p = a + (b - a) * shares.x + (c - a) * shares.y;
        if (orient3d_filtered(a, b, c, p)) {
            continue;
        }
        ++doubtful;
        const double exact = orient3d_value(a, b, c, p); // here from integers
        const SignedValue estimate = orient3d_estimate(a, b, c, p);
        CHECK((exact == 0 || estimate.sign == (exact > 0 ? Sign::positive : Sign::negative)));
        CHECK(std::abs(estimate.value - exact) <=
              size(b - a) * size(c - a) * size(p - a) * 0x1p-65 + std::abs(exact) * 0x1p-51);
    }
    CHECK(doubtful > 10'000);
}
