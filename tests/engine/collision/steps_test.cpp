#include "engine/collision/gjk_steps.hpp"
#include "engine/collision/sweep_steps.hpp"
#include "engine/core/error.hpp"
#include "engine/core/predicates.hpp"
#include "tests/engine/collision/bullet_peer.hpp"
#include "tests/support/shapes.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

std::vector<Vec3> kept_corners(const GjkStep& step) {
    std::vector<Vec3> kept;
    for (const SimplexCorner& corner : step.simplex) {
        if (corner.kept) {
            kept.push_back(corner.position);
        }
    }
    return kept;
}

/// It is inside if it can stand in for each corner without turning the tetrahedron over.
bool encloses_origin(const std::vector<Vec3>& p) {
    const double volume = orient3d_value(p[0], p[1], p[2], p[3]);
    for (std::size_t i = 0; i < 4; ++i) {
        std::vector<Vec3> q = p;
        q[i] = Vec3(0);
        if (orient3d_value(q[0], q[1], q[2], q[3]) * volume <= 0) {
            return false;
        }
    }
    return true;
}

double reach_of(const Body& body, const Vec3& direction) {
    double reach = -HUGE_VAL;
    for (const Vec3& vertex : std::get<HullShape>(body.shape->primitive()).vertices) {
        reach = std::max(reach, dot(body.pose.to_world(vertex), direction));
    }
    return reach;
}

void check_step(const Body& a, const Body& b, const GjkRun& run, std::size_t index) {
    const GjkStep& step = run.steps[index];
    CHECK(distance(step.direction, -normalize(step.from)) < 1e-12);
    CHECK(dot(step.on_a, -step.direction) == doctest::Approx(reach_of(a, -step.direction)));
    CHECK(dot(step.on_b, step.direction) == doctest::Approx(reach_of(b, step.direction)));
    CHECK(distance(step.corner, step.on_b - step.on_a) < 1e-12);
    CHECK((step.outcome == GjkOutcome::goes_on) == (index + 1 < run.steps.size()));
    CHECK((step.outcome == GjkOutcome::gap) == (dot(step.corner, step.direction) < 0));
    CHECK(step.simplex.size() ==
          (index > 0 ? kept_corners(run.steps[index - 1]).size() : 0) + (step.outcome == GjkOutcome::gap ? 0 : 1));
    for (const SimplexCorner& corner : step.simplex) {
        CHECK(corner.position == run.steps.at(corner.found_in).corner);
        if (step.outcome == GjkOutcome::goes_on) {
            // The kept corners are on the plane that touches the simplex at its nearest point, and the rest behind it.
            const double behind = dot(corner.position - step.nearest, normalize(step.nearest));
            CHECK((corner.kept ? std::abs(behind) < 1e-9 : behind > 0));
        }
    }
}

} // namespace

TEST_CASE("each recorded step of GJK is what its definition says and the last proves Bullet's answer") {
    Random random(1);
    std::array<int, 2> endings{};
    int drops = 0;
    for (int trial = 0; trial < 500; ++trial) {
        CAPTURE(trial);
        const Shape first(random_shape(7, random).primitive());
        const Shape second(random_shape(7, random).primitive());
        const Body a{&first, random_pose(random, 0.7)};
        const Body b{&second, random_pose(random, 0.7)};
        const GjkRun run = record_gjk(a, b);
        for (std::size_t index = 0; index < run.steps.size(); ++index) {
            check_step(a, b, run, index);
            drops += kept_corners(run.steps[index]).size() < run.steps[index].simplex.size() ? 1 : 0;
        }
        const GjkStep& last = run.steps.back();
        if (run.shared) {
            REQUIRE(kept_corners(last).size() == 4);
            CHECK(encloses_origin(kept_corners(last)));
            CHECK(bullet_distance(a, b) < 1e-4);
        } else {
            CHECK(run.gap == doctest::Approx(-dot(last.corner, last.direction)));
            CHECK(run.gap <= bullet_distance(a, b) + 1e-4);
        }
        ++endings.at(run.shared ? 1 : 0);
    }
    CHECK(std::min({endings[0], endings[1], drops}) > 50);
}

TEST_CASE("recording GJK changes no answer") {
    Random random(2);
    for (int trial = 0; trial < 1000; ++trial) {
        const Shape first = random_shape(bounded_kinds[random.below(7)], random);
        const Shape second = random_shape(bounded_kinds[random.below(7)], random);
        const Body a{&first, random_pose(random, 1.5)};
        const Body b{&second, random_pose(random, 1.5)};
        CHECK(record_gjk(a, b).shared.has_value() == overlap(a, b));
    }
    const Shape plane(PlaneShape{});
    const Shape ball(SphereShape{1});
    CHECK_THROWS_AS(record_gjk({&ball}, {&plane}), Error);
}

TEST_CASE("the sweep tests each pair whose intervals meet once and no other") {
    CHECK(record_sweep({}, 0).empty());
    Random random(3);
    std::vector<Aabb> boxes;
    for (int i = 0; i < 80; ++i) {
        const Vec3 corner = round(random.in_cube() * 6.0); // on a lattice, so that many just touch
        boxes.push_back({corner, corner + round(random.in_cube() * 2.0 + 2.0)});
    }
    for (int axis = 0; axis < 3; ++axis) {
        const std::vector<SweepStep> steps = record_sweep(boxes, axis);
        REQUIRE(steps.size() == boxes.size());
        CHECK(std::ranges::is_sorted(steps, {}, [&](const SweepStep& step) { return boxes[step.box].min[axis]; }));
        std::multiset<BodyPair> tested;
        std::set<Index> active;
        for (const SweepStep& step : steps) {
            for (const Index box : step.dropped) {
                CHECK(boxes[box].max[axis] < boxes[step.box].min[axis]);
                CHECK(active.erase(box) == 1);
            }
            CHECK(step.tests.size() == active.size());
            for (const SweepTest& test : step.tests) {
                CHECK(test.overlaps == overlap(boxes[step.box], boxes[test.other]));
                tested.insert({std::min(step.box, test.other), std::max(step.box, test.other)});
            }
            active.insert(step.box);
        }
        for (Index a = 0; a < boxes.size(); ++a) {
            for (Index b = a + 1; b < boxes.size(); ++b) {
                CHECK(tested.count({a, b}) == (overlap_on_axis(boxes[a], boxes[b], axis) ? 1 : 0));
            }
        }
    }
}
