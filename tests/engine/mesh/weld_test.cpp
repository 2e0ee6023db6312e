#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/mesh.hpp"

#include <doctest/doctest.h>

#include <numbers>

using namespace hullscope;

namespace {

/// Gives every triangle its own vertices, each moved by up to `jitter`.
Soup torn(const Soup& whole, double jitter) {
    Random random(1);
    Soup soup;
    for (const Triangle& triangle : whole.triangles) {
        const auto first = static_cast<Index>(soup.positions.size());
        soup.triangles.push_back({first, first + 1, first + 2});
        for (const Index vertex : triangle) {
            soup.positions.push_back(whole.positions[vertex] + random.in_ball() * jitter);
        }
    }
    return soup;
}

double volume(const Soup& soup) {
    double sum = 0;
    for (const auto& [a, b, c] : soup.triangles) {
        sum += dot(soup.positions[a], cross(soup.positions[b], soup.positions[c])) / 6;
    }
    return sum;
}

} // namespace

TEST_CASE("each weld mode joins the vertices that it says") {
    const Soup torus = make_torus(1, 0.3, 30, 20);
    CHECK(weld(torn(torus, 0)).positions.size() == 600);
    CHECK(weld(torn(torus, 0)).dropped.merged_vertices == 3000);
    CHECK(weld(torn(torus, 0), Weld::off()).positions.size() == 3600);
    CHECK(weld(torn(torus, 1e-6)).positions.size() == 3600);
    CHECK(weld(torn(torus, 1e-6), Weld::within(2e-6)).positions.size() == 600);
    CHECK(weld(torn(torus, 0), Weld::within(1e-300)).positions.size() == 600);
    CHECK(weld(torus, Weld::within(10)).is_point_cloud());
}

TEST_CASE("welding drops and counts what is not measured") {
    Soup soup{.positions = {{9, 9, 9}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-0.0, 0, 0}, {2, 0, 0}, {7, 7, 7}},
              .triangles = {{1, 4, 6}, {1, 2, 3}, {3, 2, 4}, {1, 2, 5}, {2, 5, 1}},
              .parts = {{"gone", 0, 1}, {"first", 1, 2}, {"flat", 3, 2}}};
    for (const float u : {0.F, 1.F, 2.F, 3.F, 4.F}) {
        soup.uvs.push_back({glm::vec2{u, 0}});
    }
    const Mesh mesh = weld(soup);
    CHECK(mesh.positions == std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}});
    CHECK(mesh.triangles == std::vector<Triangle>{{0, 1, 2}, {0, 1, 3}});
    CHECK(mesh.back_to_back == std::vector<bool>{true, false});
    CHECK(mesh.uvs.at(1)[0].x == 3);
    REQUIRE(mesh.parts.size() == 2);
    CHECK(mesh.parts[1].name == "flat");
    CHECK(mesh.parts[1].first_triangle == 1);
    CHECK(mesh.dropped.merged_vertices == 1);
    CHECK(mesh.dropped.unused_vertices == 2);
    CHECK(mesh.dropped.degenerate_triangles == 1);
    CHECK(mesh.dropped.duplicate_triangles == 2);
}

TEST_CASE("a point cloud keeps every point") {
    const std::vector<Vec3> points{{1, 0, 0}, {0, 0, 0}, {1, 0, 0}};
    CHECK(weld({.positions = points}, Weld::within(5)).positions == points);
}

TEST_CASE("welding refuses a bad index and can be cancelled") {
    CHECK_THROWS_AS(weld({.positions = {{0, 0, 0}}, .triangles = {{0, 1, 2}}}), Error);
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(weld(make_sphere(1, 1), {}, &progress), Cancelled);
}

TEST_CASE("generated solids face outward and have their volumes") {
    const double pi = std::numbers::pi;
    const auto near = [](double value) { return doctest::Approx(value).epsilon(0.02); };
    const auto circle = [&](double t) { return Vec3{std::cos(2 * pi * t), std::sin(2 * pi * t), 0}; };
    const std::vector<Vec2> cone{{0, 0}, {1, 0}, {0, 3}};
    CHECK(volume(make_box({0, 0, 0}, {1, 2, 3})) == near(6));
    CHECK(volume(make_sphere(1, 4)) == near(4 * pi / 3));
    CHECK(volume(make_torus(1, 0.5, 64, 64)) == near(pi * pi / 2));
    CHECK(volume(make_tube(circle, 0.5, 64, 64)) == near(pi * pi / 2));
    CHECK(volume(make_lathe(cone, 64)) == near(pi));
    CHECK(volume(make_genus(1)) == near(2 * pi * pi * 0.34 * 0.34));
}
