#include "engine/collision/detection.hpp"
#include "tests/engine/collision/bullet_peer.hpp"
#include "tests/support/shapes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

Proximity proximity_at(const Body& a, const Body& b, double time) {
    return proximity({a.shape, advanced(a.pose, a.velocity, time)}, {b.shape, advanced(b.pose, b.velocity, time)});
}

} // namespace

TEST_CASE("bounding volumes that only touch overlap") {
    CHECK(overlap(Sphere{{0, 0, 0}, 2}, Sphere{{3, 4, 0}, 3}));
    CHECK(!overlap(Sphere{{0, 0, 0}, 2}, Sphere{{3, 4, 0}, 2.999}));
    CHECK(overlap(Sphere{{0, 0, 0}, 9}, Sphere{{1, 0, 0}, 1}));
    CHECK(overlap(Shape(PlaneShape{}).bounding_sphere(), Sphere{{0, 1e9, 0}, 1}));
    const Aabb unit{Vec3(0), Vec3(1)};
    CHECK(overlap(unit, Aabb{Vec3(1), Vec3(2)}));
    CHECK(overlap(unit, Aabb{Vec3(-1), Vec3(2)}));
    CHECK(!overlap(unit, Aabb{}));
    for (int axis = 0; axis < 3; ++axis) {
        Aabb other{Vec3(0), Vec3(2)};
        other.min[axis] = 1.001;
        CHECK(!overlap(unit, other));
        CHECK(!overlap(other, unit));
    }
}

TEST_CASE("sweep and prune finds what testing all pairs finds") {
    CHECK(sweep_and_prune({}).empty());
    Random random(1);
    for (const Vec3& spread : {Vec3(20, 3, 3), Vec3(3, 20, 3), Vec3(3, 3, 20), Vec3(0)}) {
        std::vector<Aabb> boxes{Shape(PlaneShape{}).aabb({}), Shape(PlaneShape{}).aabb(random_pose(random, 1)), {}};
        for (int i = 0; i < 150; ++i) {
            const Vec3 corner = round(random.in_cube() * spread);
            boxes.push_back({corner, corner + round(random.in_cube() + 1.0)});
        }
        std::vector<BodyPair> expected;
        for (Index a = 0; a < boxes.size(); ++a) {
            for (Index b = a + 1; b < boxes.size(); ++b) {
                if (overlap(boxes[a], boxes[b])) {
                    expected.push_back({a, b});
                }
            }
        }
        CHECK(sweep_and_prune(boxes) == expected);
    }
}

TEST_CASE("a fast small body cannot pass through a thin one") {
    const Shape pellet(SphereShape{0.001});
    const Shape sheet(TriangleShape{{Vec3(0, -1, -1), Vec3(0, -1, 1), Vec3(0, 1, 0)}});
    const std::array bodies{Body{&pellet, {{-300, 0, 0}}, {{1e5, 0, 0}}}, Body{&sheet}};
    CHECK(!proximity_at(bodies[0], bodies[1], 0).touching());
    CHECK(!proximity_at(bodies[0], bodies[1], 0.01).touching());
    const Detection found = detect_collisions(bodies, 0.01);
    REQUIRE(found.contacts == 1);
    CHECK(std::abs(found.candidates[0].impact->time - 299.999 / 1e5) < 1e-10);
    CHECK(length(found.candidates[0].impact->point) < 1e-5);
    CHECK(!time_of_impact(bodies[0], bodies[1], 0.0029));
    CHECK(!time_of_impact({&pellet, {{-300, 1.002, 0}}, {{1e5, 0, 0}}}, bodies[1], 0.01));
}

TEST_CASE("times of impact have their closed forms") {
    const Shape ball(SphereShape{0.5});
    const Shape rod(CapsuleShape{0.5, 2});
    const Shape plane(PlaneShape{});
    const auto time_of = [](const Body& a, const Body& b) { return time_of_impact(a, b, 3).value().time; };
    const auto about = [](double time) { return doctest::Approx(time).epsilon(1e-5); };
    CHECK(time_of({&ball, {{-5, 0.6, 0}}, {{3, 0, 0}}}, {&ball, {}, {{-1, 0, 0}}}) == about(4.2 / 4));
    CHECK(time_of({&ball}, {&ball}) == 0);
    // A level rod tips until its end is down, and a plane tips until it reaches a ball.
    const Pose level{{0, 1.5, 0}, glm::angleAxis(glm::pi<double>() / 2, Vec3(0, 0, 1))};
    CHECK(time_of({&rod, level, {{}, {0, 0, 1}}}, {&plane}) == about(std::asin(0.5)));
    CHECK(time_of({&plane, {}, {{}, {0, 0, 1}}}, {&ball, {{0, 1, 0}}}) == about(std::acos(0.5)));
    const Pose ceiling{{0, 4, 0}, {0, 1, 0, 0}};
    CHECK(time_of({&plane}, {&plane, ceiling, {{9, -2, 0}, {0, 1, 0}}}) == about(2));
    CHECK(time_of({&plane}, {&plane, ceiling, {{}, {1, 0, 0}}}) == 0);
}

TEST_CASE("a spin too fast to follow is undecided and never a miss") {
    const Shape wheel(CylinderShape{1, 1});
    const Shape floor(PlaneShape{});
    const Pose lying{{0, 1.0001, 0}, glm::angleAxis(glm::pi<double>() / 2, Vec3(1, 0, 0))};
    CHECK(time_of_impact({&wheel, lying, {{}, {0, 0, 1000}}}, {&floor}, 1).value().kind == Impact::Kind::undecided);
}

TEST_CASE("detection misses no contact within the tick and stops before the first") {
    Random random(2);
    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    shapes.reserve(32);
    for (std::size_t i = 0; i < 32; ++i) {
        shapes.push_back(random_shape(i % 8, random));
        bodies.push_back({&shapes.back(), random_pose(random, 4), {random.in_ball() * 5.0, random.in_ball() * 6.0}});
    }
    const Detection found = detect_collisions(bodies, 1);
    CHECK(found.all_pairs == 496);
    CHECK(found.candidates.size() < found.all_pairs);
    CHECK(found.contacts > 50);
    for (Index a = 0; a < bodies.size(); ++a) {
        for (Index b = a + 1; b < bodies.size(); ++b) {
            const auto pair = std::ranges::find(found.candidates, BodyPair{a, b}, &CandidatePair::bodies);
            const std::optional<Impact> impact = pair == found.candidates.end() ? std::nullopt : pair->impact;
            for (int i = 0; i <= 100 && (!impact || i / 100.0 < impact->time); ++i) {
                CHECK(!proximity_at(bodies[a], bodies[b], i / 100.0).touching());
            }
            if (impact) {
                CHECK(proximity_at(bodies[a], bodies[b], impact->time).distance < 1e-5);
                CHECK(found.standings[b] == Standing::touching);
            }
        }
    }
}

TEST_CASE("times of impact agree with Bullet") {
    Random random(3);
    int hits = 0;
    for (int trial = 0; trial < 1120; ++trial) {
        CAPTURE(trial);
        Shape first = random_shape(bounded_kinds[trial % 7], random);
        const Shape second = random_shape(trial % 8, random);
        if (second.is_plane() && std::holds_alternative<BoxShape>(first.primitive())) {
            first = Shape(first.primitive()); // against a plane, Bullet gives a box's margin sharp corners
        }
        Body a{&first, random_pose(random, 1), {{0, -9, 0}, random.in_ball() * 0.7}};
        a.pose.position.y += 5;
        const Body b{&second, second.is_plane() ? Pose{} : random_pose(random, 1)};
        const std::optional<Impact> ours = time_of_impact(a, b, 1);
        const std::optional<double> theirs = bullet_time_of_impact(a, b);
        if (theirs) { // Bullet stops a millimetre short, which may be a near miss
            CHECK(proximity_at(a, b, *theirs).distance < 0.0011);
        }
        if (ours && theirs) {
            CHECK(std::abs(ours->time - *theirs) < 0.005);
            ++hits;
        }
        CHECK((theirs || !ours));
    }
    CHECK(hits > 500);
}
