#include "engine/core/random.hpp"
#include "engine/shapes/bounds.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace hullscope;

namespace {

void check_sphere(const std::vector<Vec3>& points, const Vec3& center, double radius, double precision = 1e-12) {
    const Sphere sphere = smallest_enclosing_sphere(points);
    CHECK(std::abs(sphere.radius - radius) <= precision * radius);
    CHECK(distance(sphere.center, center) <= std::sqrt(precision) * radius);
}

} // namespace

TEST_CASE("the bounding box spans the points") {
    const std::vector<Vec3> points{{1, -2, 3}, {-1, 5, 4}};
    CHECK(bounding_box(points).min == Vec3{-1, -2, 3});
    CHECK(bounding_box(points).max == Vec3{1, 5, 4});
    CHECK(bounding_box({}).empty());
}

TEST_CASE("the smallest sphere of degenerate points") {
    check_sphere({{1, 2, 3}, {1, 2, 3}}, {1, 2, 3}, 0);
    check_sphere({{1, 0, 0}, {0, 0, 0}, {4, 0, 0}, {2, 0, 0}}, {2, 0, 0}, 2);
    check_sphere({{0, 0.1, 0}, {-1, 0, 0}, {1, 0, 0}}, {0, 0, 0}, 1);
    check_sphere({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, Vec3{1.0 / 3}, std::sqrt(2.0 / 3));
    std::vector<Vec3> circle;
    circle.reserve(1001);
    for (int i = 0; i < 1001; ++i) {
        circle.emplace_back(std::cos(i), 0.6 * std::sin(i), 0.8 * std::sin(i));
    }
    check_sphere(circle, Vec3{0}, 1);
}

TEST_CASE("the smallest sphere at any size and far from the origin") {
    Random random(1);
    for (const double size : {1e-40, 1.0, 1e40}) {
        for (const double shift : {0.0, 1e6}) {
            const Vec3 center = Vec3{1, -2, 3} * shift * size;
            std::vector<Vec3> on_sphere(3000);
            std::vector<Vec3> lattice;
            for (Vec3& point : on_sphere) {
                point = center + random.on_sphere() * size;
            }
            lattice.reserve(125);
            for (int i = 0; i < 125; ++i) {
                lattice.push_back(center + Vec3(glm::ivec3(i % 5, i / 5 % 5, i / 25) - 2) * size);
            }
            check_sphere(on_sphere, center, size, shift == 0 ? 1e-12 : 1e-8);
            check_sphere(lattice, center, std::sqrt(12.0) * size, shift == 0 ? 1e-12 : 1e-8);
        }
    }
}

TEST_CASE("a regular tetrahedron hidden among inner points decides the sphere") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        std::vector<Vec3> points{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
        for (int i = 0; i < round; ++i) {
            points.insert(points.begin() + random.below(points.size()), random.on_sphere() * 1.73);
        }
        check_sphere(points, Vec3{0}, std::sqrt(3.0));
    }
}
