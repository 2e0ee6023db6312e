#include "engine/core/portable_math.hpp"
#include "engine/core/random.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

using namespace hullscope;
using std::numbers::pi;

TEST_CASE("the portable functions give the nearest double where it is known") {
    CHECK(portable::sin(0) == 0);
    CHECK(portable::sin(pi) == 1.2246467991473532e-16); // what rounding took from π
    CHECK(portable::cos(pi) == -1);
    CHECK(portable::cos(pi / 2) == 6.123233995736766e-17);
    CHECK(portable::atan2(1, 1) == pi / 4);
    CHECK(portable::atan2(0, -1) == pi);
    CHECK(portable::atan2(-2, 0) == -pi / 2);
    CHECK(portable::atan2(1e-200, 1) == 1e-200);
    CHECK(portable::exp(1) == std::numbers::e);
    CHECK(portable::exp(-1e300) == 0);
    CHECK(std::isinf(portable::exp(710)));
    CHECK(portable::log(1) == 0);
    CHECK(portable::log(10) == std::numbers::ln10);
    CHECK(portable::pow(2, 0.5) == std::numbers::sqrt2);
    CHECK(portable::pow(0, 0.5) == 0);
    for (const double scale : {0x1p-1070, 0x1p-450, 1.0, 0x1p1000}) {
        CHECK(portable::hypot(2 * scale, -3 * scale, 6 * scale) == 7 * scale);
    }
}

#ifdef __GLIBC__
TEST_CASE("the portable functions are within 0.502 ulp of glibc's long doubles") {
    const auto ulps = [](double value, long double truth) {
        return std::abs(value - truth) / std::ldexp(1.0, std::ilogb(value) - 52);
    };
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        const double x = random.uniform(-40, 40);
        const double y = random.uniform(0, 4);
        const long double long_x = x;
        const long double long_y = y;
        CHECK(ulps(portable::sin(x), std::sin(long_x)) < 0.502);
        CHECK(ulps(portable::cos(x), std::cos(long_x)) < 0.502);
        CHECK(ulps(portable::exp(x), std::exp(long_x)) < 0.502);
        CHECK(ulps(portable::log(y), std::log(long_y)) < 0.502);
        CHECK(ulps(portable::atan2(y - 2, x / 20), std::atan2(static_cast<long double>(y - 2), x / 20)) < 0.502);
        CHECK(ulps(portable::pow(x + 40, y), std::pow(x + 40, long_y)) < 0.502);
    }
}
#endif
