#include "engine/core/error.hpp"
#include "engine/shapes/nearest.hpp"
#include "tests/support/shapes.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr double rounding = 1e-12;
constexpr double sampling = 0.002;
constexpr double infinity = std::numeric_limits<double>::infinity();

template <class Check>
void for_bounded_shapes(int each, const Check& check) {
    Random random(1);
    for (const std::size_t kind : bounded_kinds) {
        CAPTURE(kind);
        for (int trial = 0; trial < each; ++trial) {
            check(random_shape(kind, random), random);
        }
    }
}

void add_samples(Aabb& box, const Shape& shape, const Pose& pose) {
    const auto [points, radius] = skeleton_of(shape);
    for (const Vec3& point : points) {
        box.add(pose.to_world(point) - radius);
        box.add(pose.to_world(point) + radius);
    }
}

/// `outer` holds `inner`, and no side of it is more than `slack` beyond.
void check_fit(const Aabb& outer, const Aabb& inner, double slack) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const double room : {outer.max[axis] - inner.max[axis], inner.min[axis] - outer.min[axis]}) {
            CHECK(room >= -rounding);
            CHECK(room <= slack);
        }
    }
}

} // namespace

TEST_CASE("the support point is as far as the shape goes") {
    for_bounded_shapes(30, [](const Shape& shape, Random& random) {
        const auto [points, radius] = skeleton_of(shape);
        for (const Vec3& direction : {random.on_sphere(), Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(1, 0, 0)}) {
            double furthest = -infinity;
            for (const Vec3& point : points) {
                furthest = std::max(furthest, dot(point, direction) + radius);
            }
            for (const double scale : {1e-200, 1.0, 1e200}) {
                const double reached = dot(shape.support(direction * scale).value(), direction);
                CHECK(reached >= furthest - rounding);
                CHECK(reached <= furthest + sampling);
            }
        }
        CHECK(length(shape.support(Vec3(0)).value()) <= shape.angular_motion_disc() + rounding);
    });
}

TEST_CASE("the AABB holds the shape and touches it on every side") {
    for_bounded_shapes(50, [](const Shape& shape, Random& random) {
        const Pose pose = random_pose(random, 5);
        Aabb sampled;
        add_samples(sampled, shape, pose);
        check_fit(shape.aabb(pose), sampled, sampling);
    });
}

TEST_CASE("the bounding sphere and the angular motion disc are the smallest") {
    for_bounded_shapes(50, [](const Shape& shape, Random& random) {
        const auto [points, radius] = skeleton_of(shape);
        const Pose pose = random_pose(random, 5);
        const Sphere sphere = shape.bounding_sphere(pose);
        double furthest = 0;
        for (const Vec3& point : points) {
            furthest = std::max(furthest, length(point) + radius);
            CHECK(distance(pose.to_world(point), sphere.center) + radius <= sphere.radius + 1e-9);
        }
        CHECK(shape.angular_motion_disc() == doctest::Approx(furthest));
        CHECK(sphere.radius == doctest::Approx(smallest_enclosing_sphere(points).radius + radius));
    });
}

TEST_CASE("the temporal AABB holds every pose of the step and little more") {
    for_bounded_shapes(16, [](const Shape& shape, Random& random) {
        const double seconds = random.uniform(0.01, 2);
        const double angle = std::array{0.0, 0.3, 2.0, 20.0}[random.below(4)];
        const Velocity velocity{random.in_ball() * 3.0, random.on_sphere() * angle / seconds};
        const Pose pose = random_pose(random, 5);
        Aabb sampled;
        Aabb path;
        for (int i = 0; i <= 60; ++i) {
            const Pose now = advanced(pose, velocity, seconds * i / 60);
            add_samples(sampled, shape, now);
            path.add(now.position);
        }
        const Aabb box = shape.temporal_aabb(pose, velocity, seconds);
        const double disc = shape.angular_motion_disc();
        check_fit(box, sampled, shape.core_reach() * std::min(angle * angle / 8, 2.0) + sampling);
        check_fit({path.min - disc, path.max + disc}, box, infinity);
    });
}

TEST_CASE("a quarter turn about y takes x to minus z") {
    const Pose pose = advanced({{1, 0, 0}}, {{0, 2, 0}, {0, glm::pi<double>(), 0}}, 0.5);
    CHECK(distance(pose.to_world({1, 0, 0}), Vec3(1, 1, -1)) < rounding);
}

TEST_CASE("the plane is unbounded and gives no NaN") {
    const Shape plane(PlaneShape{}, 0.25);
    const Pose level{{1, 2, 3}};
    CHECK(plane.aabb(level).min == Vec3(-infinity));
    CHECK(plane.aabb(level).max == Vec3(infinity, 2.25, infinity));
    CHECK(plane.aabb({{1, 2, 3}, {0, 1, 0, 0}}).min == Vec3(-infinity, 1.75, -infinity));
    CHECK(plane.temporal_aabb(level, {{5, 2, 0}, {0, 9, 0}}, 0.5).max == Vec3(infinity, 3.25, infinity));
    CHECK(plane.temporal_aabb(level, {{}, {1, 0, 0}}, 0).max.y == 2.25);
    CHECK(plane.temporal_aabb(level, {{}, {2 * glm::pi<double>(), 0, 0}}, 1).max == Vec3(infinity));
    CHECK(plane.support({0, 3, 0}).value() == Vec3(0, 0.25, 0));
    CHECK(!plane.support({1, 1, 0}));
    CHECK(plane.angular_motion_disc() == infinity);

    Random random(2);
    const Pose tilted = random_pose(random, 5);
    CHECK(plane.temporal_aabb(tilted, {}, 1).min == Vec3(-infinity));
    CHECK(plane.temporal_aabb(tilted, {}, 1).max == Vec3(infinity));
    CHECK(plane.bounding_sphere(tilted).center == tilted.position);
    CHECK(plane.bounding_sphere(tilted).radius == infinity);
}

TEST_CASE("a shape refuses sizes that mean nothing") {
    CHECK_THROWS_AS(Shape(SphereShape{-1}), Error);
    CHECK_THROWS_AS(Shape(SphereShape{1}, -0.1), Error);
    CHECK_THROWS_AS(Shape(BoxShape{{1, std::nan(""), 1}}), Error);
    CHECK_THROWS_AS(Shape(HullShape{}), Error);
    CHECK_THROWS_AS(Shape(HullShape{{{0, infinity, 0}}}), Error);
}

TEST_CASE("no corner is nearer than the plane through the nearest point of a simplex") {
    Random random(3);
    for (int trial = 0; trial < 4000; ++trial) {
        std::vector<Vec3> corners(1 + random.below(4));
        for (Vec3& corner : corners) { // whole numbers make many of them degenerate
            corner = trial % 2 == 0 ? random.in_cube() : round(random.in_cube() * 1.5);
        }
        const NearestPoint nearest = nearest_to_origin(corners);
        Vec3 mixed(0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            CHECK(nearest.weights[i] >= 0);
            CHECK(dot(corners[i] - nearest.point, nearest.point) >= -rounding);
            mixed += corners[i] * nearest.weights[i];
        }
        CHECK(distance(mixed, nearest.point) < 1e-9);
    }
}
