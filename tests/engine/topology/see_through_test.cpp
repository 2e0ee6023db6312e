#include "engine/core/random.hpp"
#include "engine/topology/see_through.hpp"
#include "tests/support/cards.hpp"
#include "tests/support/grilles.hpp"

#include <doctest/doctest.h>

#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

double see_through_of(const Soup& soup, Weld how = {}) {
    const Mesh mesh = weld(soup, how);
    return measure_see_through(mesh, Cutouts(mesh), smallest_enclosing_sphere(mesh.positions));
}

} // namespace

TEST_CASE("a flat thing is as see-through as its holes are large, since a projection keeps ratios of areas") {
    CHECK(std::abs(see_through_of(card(perforated(3))) - 0.25) < 0.005);
    CHECK(std::abs(see_through_of(card(perforated(2), -1, 2)) - 0.25) < 0.005);
    CHECK(std::abs(see_through_of(grille(4, 0.25, 1e-4)) - std::pow(4 * 0.75 / 4.25, 2)) < 0.005);
    CHECK(see_through_of(grille(2, 1e-3, 1e-3)) > 0.98); // a tenth of a pixel wide
}

TEST_CASE("a solid has no see-through, nor has a gap that is not enclosed") {
    Soup fork = make_box({0, 0, 0}, {5, 1, 0.01});
    for (const double x : {0.0, 2.0, 4.0}) {
        append(fork, make_box({x, 0.5, 0}, {x + 1, 4, 0.01}));
    }
    Soup sealed = make_torus(1, 0.3, 24, 12);
    append(sealed, make_box(Vec3{-2}, Vec3{2}));
    for (const Soup& soup : {make_sphere(1, 3), sealed, fork, card(stencilled([](Vec2 uv) { return uv.x > uv.y; }))}) {
        CHECK(see_through_of(soup) < 0.001);
    }
}

TEST_CASE("a tube is as see-through as its two ends overlap") {
    // From an angle θ to its axis, a tube of radius 1 and length L shows two ellipses, L sin θ apart. Stretched to be
    // circles they are L tan θ apart, and the gap is their lens.
    constexpr double length = 0.7;
    double gaps = 0;
    double outline = 0;
    for (int i = 0; i < 1000; ++i) {
        const double cosine = (i + 0.5) / 1000;
        const double apart = length * std::sqrt(1 - cosine * cosine) / cosine;
        const double half = std::min(apart / 2, 1.0);
        gaps += cosine * 2 * (std::acos(half) - half * std::sqrt(1 - half * half));
        outline += cosine * (std::numbers::pi + 2 * apart);
    }
    const std::array<Vec2, 2> profile{Vec2(1, 0), Vec2(1, length)};
    CHECK(std::abs(see_through_of(make_lathe(profile, 96)) - gaps / outline) < 0.005);
}

TEST_CASE("see-through is the same in any pose, with any winding, welded or not") {
    Random random(1);
    for (const Soup& soup : {grille(6, 0.2, 0.6), make_torus(1, 0.3, 24, 12), card(perforated(4))}) {
        const double upright = see_through_of(soup);
        CHECK(upright > 0.05);
        for (int pose = 0; pose < 6; ++pose) {
            Soup turned = rotated(pose % 2 == 0 ? soup : subdivided(soup), random.on_sphere(), 1 + pose);
            for (std::size_t t = 0; t < turned.triangles.size() && turned.uvs.empty(); t += 3) {
                std::swap(turned.triangles[t][0], turned.triangles[t][1]);
            }
            const double scale = std::pow(10, random.uniform(-6, 6));
            turned = transformed(turned, [&](const Vec3& p) { return (p + 100.0) * scale; });
            CHECK(std::abs(see_through_of(turned, pose < 3 ? Weld::exact() : Weld::off()) - upright) < 0.003);
        }
    }
}
