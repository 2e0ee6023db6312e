#include "engine/mesh/generate.hpp"
#include "engine/report/thumbnail.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>

#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// In pixels.
double area_of(const Soup& soup) {
    const Image image = draw_thumbnail(weld(soup));
    double area = 0;
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        area += image.rgba[alpha] / 255.0;
    }
    return area;
}

} // namespace

TEST_CASE("a thumbnail is filled by its mesh at any size, less what is cut out") {
    const double disc = std::numbers::pi * std::pow(0.92 * thumbnail_size / 2, 2);
    CHECK(area_of(make_sphere(1e-3, 4)) == doctest::Approx(disc).epsilon(0.01));
    CHECK(area_of(translated(make_sphere(1e3, 4), Vec3(1e7))) == doctest::Approx(disc).epsilon(0.01));
    CHECK(area_of(card(perforated(3))) / area_of(card(perforated(0))) == doctest::Approx(0.75).epsilon(0.01));
    CHECK(area_of({.positions = {Vec3(5)}}) > 0);
}

TEST_CASE("a thumbnail shows the nearer colour, with up at the top") {
    Soup soup{.materials = {{.base_color = {1, 0, 0, 1}}, {.base_color = {0, 0, 1, 1}}}};
    append(soup, make_box({-0.5, 0, -0.5}, {0.5, 4, 0.5}), "post", 0);
    append(soup, make_box({-1, -2, -1}, {1, 2, 1}), "base", 1);
    const Image image = draw_thumbnail(weld(soup));
    const auto is_red = [&](int row) {
        const std::uint8_t* pixel = &image.rgba[std::size_t{4} * (row * thumbnail_size + thumbnail_size / 2)];
        return pixel[0] > pixel[2];
    };
    CHECK(is_red(15));
    CHECK_FALSE(is_red(thumbnail_size / 2));
}
