#include "engine/mesh/generate.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/near_seam.hpp"
#include "engine/topology/topology.hpp"

#include <doctest/doctest.h>

#include <numbers>

using namespace hullscope;

namespace {

constexpr double pi = std::numbers::pi;

std::optional<NearSeam> seam_of(const Soup& soup) {
    return find_near_seam(weld(soup));
}

/// A torus whose two seams stop short by the angle `miss`.
Soup unclosed_torus(double miss) {
    const auto surface = [&](double u, double v) {
        const double radius = 1 + 0.3 * std::cos((2 * pi - miss) * v);
        return Vec3{radius * std::sin((2 * pi - miss) * u), 0.3 * std::sin((2 * pi - miss) * v),
                    radius * std::cos((2 * pi - miss) * u)};
    };
    return make_grid(surface, 12, 8);
}

} // namespace

TEST_CASE("the distance that is offered closes a seam that misses by rounding") {
    for (const double miss : {0.0, 1e-12, 1e-7, 1e-4}) {
        CAPTURE(miss);
        const std::optional<NearSeam> seam = seam_of(unclosed_torus(miss));
        REQUIRE(seam);
        CHECK(seam->edges == 2 * (12 + 8));
        CHECK(seam->weld_distance < 7 * miss + 1e-14);
        const Topology closed = measure_topology(weld(unclosed_torus(miss), Weld::within(seam->weld_distance)));
        CHECK(closed.genus == 1);
        CHECK(closed.boundary_loops == 0);
    }
}

TEST_CASE("a pole that is not quite a point is a seam") {
    const auto globe = [](double u, double v) {
        return Vec3{std::sin(pi * v) * std::sin(2 * pi * u), -std::cos(pi * v),
                    std::sin(pi * v) * std::cos(2 * pi * u)};
    };
    const Soup soup = make_grid(globe, 16, 8, Seam::joined);
    const std::optional<NearSeam> seam = seam_of(soup);
    REQUIRE(seam);
    CHECK(measure_topology(weld(soup, Weld::within(seam->weld_distance))).betti[2] == 1);
}

TEST_CASE("boundaries that are meant are no seam") {
    const std::vector<Vec2> disc{{1, 0}, {0, 0}};
    CHECK_FALSE(seam_of(unclosed_torus(0.05)));
    CHECK_FALSE(seam_of(make_sample("Möbius strip")));
    CHECK_FALSE(seam_of(make_lathe(disc, 50000)));
}
