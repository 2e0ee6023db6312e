#include "tests/engine/collision/bullet_peer.hpp"
#include "tests/support/shapes.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

double distance_to(const Body& body, const Vec3& point) {
    const Shape dot(SphereShape{0});
    return proximity(body, {&dot, {point}}).distance;
}

/// Calls `check` with seeded bodies of every two kinds.
template <class Check>
void for_all_pairs(int each, const Check& check) {
    Random random(1);
    for (std::size_t first = 0; first < primitive_names.size(); ++first) {
        for (std::size_t second = 0; second < primitive_names.size(); ++second) {
            for (int trial = 0; trial < each; ++trial) {
                CAPTURE(first);
                CAPTURE(second);
                CAPTURE(trial);
                const Shape a = random_shape(first, random);
                const Shape b = random_shape(second, random);
                check(Body{&a, random_pose(random, 2)}, Body{&b, random_pose(random, 2)});
            }
        }
    }
}

Body moved(Body body, const Vec3& offset) {
    body.pose.position += offset;
    return body;
}

} // namespace

TEST_CASE("distances agree with Bullet for every pair of bounded shapes") {
    std::array<int, 2> outcomes{};
    for_all_pairs(100, [&](const Body& a, const Body& b) {
        if (!a.shape->is_plane() && !b.shape->is_plane()) {
            const Proximity near = proximity(a, b);
            CHECK(std::abs(near.distance - std::max(bullet_distance(a, b), 0.0)) < 1e-4);
            ++outcomes.at(near.touching() ? 1 : 0);
        }
    });
    CHECK(outcomes[0] > 500);
    CHECK(outcomes[1] > 500);
}

TEST_CASE("the closest points are on the bodies and as far apart as the distance") {
    for_all_pairs(100, [](const Body& a, const Body& b) {
        const Proximity near = proximity(a, b);
        CHECK(overlap(a, b) == near.touching());
        CHECK(distance_to(a, near.on_a) < 1e-7);
        CHECK(distance_to(b, near.on_b) < 1e-7);
        CHECK(std::abs(distance(near.on_a, near.on_b) - near.distance) < 1e-7);
        CHECK(std::abs(proximity(b, a).distance - near.distance) < 1e-7);
    });
}

TEST_CASE("bodies that are brought together touch and a hair apart they do not") {
    for_all_pairs(40, [](const Body& a, const Body& b) {
        const Proximity near = proximity(a, b);
        if (!near.touching()) {
            CHECK(overlap(a, moved(b, near.on_a - near.on_b)));
            const Proximity hair = proximity(a, moved(b, near.normal * (1e-5 - near.distance)));
            CHECK(std::abs(hair.distance - 1e-5) < 1e-6);
        }
    });
}

TEST_CASE("identical and nested bodies touch") {
    for_all_pairs(3, [](const Body& a, const Body& b) {
        CHECK(proximity(a, a).touching());
        const Shape room(BoxShape{Vec3(9)});
        const Proximity near = proximity({&room, a.pose}, b);
        CHECK(near.touching());
        CHECK(distance_to(b, near.on_b) < 1e-7);
    });
}

TEST_CASE("a sphere's distance to each primitive has its closed form at any scale and place") {
    Random random(2);
    for (int trial = 0; trial < 900; ++trial) {
        const double unit = std::array{1e-9, 1.0, 1e9}[trial % 3];
        const Pose pose = random_pose(random, 1000 * unit);
        const Vec3 p = random.in_cube() * 3.0;
        const Vec2 side{std::hypot(p.x, p.z), p.y};
        const Shape ball(SphereShape{0.25 * unit});
        const auto check = [&](const Primitive& primitive, double expected) {
            const Shape shape(primitive, 0.125 * unit);
            const double found = proximity({&shape, pose}, {&ball, {pose.to_world(p * unit)}}).distance;
            CHECK(std::abs(found / unit - std::max(expected - 0.375, 0.0)) < 1e-8);
        };
        check(SphereShape{unit}, length(p) - 1);
        check(BoxShape{Vec3(1, 2, 0.5) * unit}, length(max(abs(p) - Vec3(1, 2, 0.5), 0.0)));
        check(CylinderShape{unit, 2 * unit}, length(max(abs(side) - Vec2(1, 2), 0.0)));
        check(CapsuleShape{0.5 * unit, unit}, length(max(abs(side) - Vec2(0, 1), 0.0)) - 0.5);
        check(PlaneShape{}, p.y);
        const Vec2 on_slant =
            mix(Vec2(0, 1), Vec2(1, -1), glm::clamp(dot(side - Vec2(0, 1), Vec2(1, -2)) / 5, 0.0, 1.0));
        const double to_base = distance(side, Vec2(std::min(side.x, 1.0), -1));
        const bool in_cone = side.y >= -1 && 2 * side.x + side.y <= 1;
        check(ConeShape{unit, unit}, in_cone ? 0 : std::min(distance(side, on_slant), to_base));
    }
}

TEST_CASE("boxes and cylinders on a lattice meet face to face and edge to edge") {
    const Shape cube(BoxShape{Vec3(1)});
    const Shape can(CylinderShape{1, 1});
    for (int cell = 0; cell < 125; ++cell) {
        const Vec3 offset(glm::ivec3(cell % 5, cell / 5 % 5, cell / 25));
        const Proximity cubes = proximity({&cube}, {&cube, {offset}});
        CHECK(std::abs(cubes.distance - length(max(offset - 2.0, 0.0))) < 1e-9);
        CHECK(cubes.touching() == (max(offset, 2.0) == Vec3(2)));
        const Vec2 gaps = max(Vec2(std::hypot(offset.x, offset.z), offset.y) - 2.0, 0.0);
        const Proximity cans = proximity({&can}, {&can, {offset}});
        CHECK(std::abs(cans.distance - length(gaps)) < 1e-8);
        CHECK(cans.touching() == (gaps == Vec2(0)));
    }
}

TEST_CASE("two planes are apart only when they face each other") {
    const Shape plane(PlaneShape{}, 0.5);
    const glm::dquat flipped = glm::angleAxis(glm::pi<double>(), Vec3(1, 0, 0));
    CHECK(proximity({&plane}, {&plane, {{7, 3, 0}, flipped}}).distance == doctest::Approx(2));
    CHECK(overlap(Body{&plane}, Body{&plane, {{7, 1, 0}, flipped}}));
    CHECK(overlap(Body{&plane}, Body{&plane, {{7, 3, 0}}}));
    CHECK(overlap(Body{&plane}, Body{&plane, {{7, 3, 0}, glm::angleAxis(3.14, Vec3(1, 0, 0))}}));
}
