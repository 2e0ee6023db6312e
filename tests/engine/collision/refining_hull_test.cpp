#include "engine/collision/gjk.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/refining_hull.hpp"
#include "engine/mesh/clouds.hpp"
#include "tests/support/shapes.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr std::size_t plenty = 1'000'000'000;

std::vector<Vec3> ellipsoid(std::size_t count, const Vec3& radii, std::uint64_t seed = 1) {
    Random random(seed);
    const Pose pose = random_pose(random, 1);
    std::vector<Vec3> points(count);
    for (Vec3& point : points) {
        point = pose.to_world(random.on_sphere() * radii);
    }
    return points;
}

Shape shape_of(const RefiningHull& hull) {
    return Shape(HullShape{hull.collider()->vertices}, hull.collider()->margin);
}

/// Refines to the end on the least budget, and checks each collider on the way against every point.
RefiningHull check_every_collider(std::span<const Vec3> points) {
    RefiningHull hull(points, bounding_box(points));
    const Shape dot(SphereShape{0});
    for (std::shared_ptr<const Collider> checked; checked != hull.collider() || !hull.done();) {
        if (checked != hull.collider()) {
            CHECK((!checked || hull.collider()->volume <= checked->volume + 1e-9));
            checked = hull.collider();
            const Shape shape = shape_of(hull);
            std::size_t missed = 0;
            for (const Vec3& point : points) {
                missed += overlap(Body{&shape}, Body{&dot, {point}}) ? 0 : 1;
            }
            CHECK(missed == 0);
        }
        REQUIRE(hull.refine(RefiningHull::least_budget) <= RefiningHull::least_budget);
    }
    return hull;
}

} // namespace

TEST_CASE("no point of a thin cloud is ever outside its collider") {
    for (const Vec3& radii : {Vec3(1, 1, 0.01), Vec3(1, 0.3, 1e-6), Vec3(1, 0.01, 0.01), Vec3(1, 1, 0), Vec3(1)}) {
        const std::vector<Vec3> points = ellipsoid(250, radii);
        const RefiningHull hull = check_every_collider(points);
        CHECK(hull.error() == 0);
        CHECK(hull.collider()->volume == doctest::Approx(convex_hull(points).volume));
    }
}

TEST_CASE("no point of a degenerate cloud is ever outside its collider") {
    for (const CloudKind& kind : cloud_kinds()) {
        CAPTURE(kind.name);
        std::vector<Vec3> points = make_cloud({kind.shape, 125});
        const Vec3 first = points[0];
        for (Vec3& point : points) {
            point -= first;
        }
        CHECK(check_every_collider(points).error() == 0);
    }
}

TEST_CASE("a flat cloud becomes its polygon and a straight one its ends") {
    Random random(1);
    std::vector<Vec3> points(2000);
    for (Vec3& point : points) {
        point = round(random.in_ball() * 1000.0);
        point.z = point.x + point.y;
    }
    const RefiningHull flat = check_every_collider(points);
    CHECK(flat.error() == 0);
    CHECK(convex_hull(flat.collider()->vertices).area == doctest::Approx(convex_hull(points).area));
    CHECK(convex_hull(flat.collider()->vertices).dimension == 2);

    const std::vector<Vec3> line{{1, 1, 1}, {3, 3, 3}, {0, 0, 0}, {2, 2, 2}};
    CHECK(check_every_collider(line).collider()->vertices.size() == 2);
    CHECK(check_every_collider(std::span(line).first(1)).collider()->vertices.size() == 1);
}

TEST_CASE("a body that touches the true hull of a thin cloud touches every collider") {
    const std::vector<Vec3> points = ellipsoid(3000, {1, 0.6, 0.01});
    const Shape truth(HullShape{points});
    RefiningHull hull(points, bounding_box(points), 60);
    Random random(2);
    while (!hull.done()) {
        const Shape shape = shape_of(hull);
        for (const std::size_t kind : bounded_kinds) {
            const Shape other = random_shape(kind, random);
            Body probe{&other, random_pose(random, 5)};
            const Proximity near = proximity({&truth}, probe);
            CHECK(proximity({&shape}, probe).distance >= near.distance - hull.error() - 1e-7);
            probe.pose.position += near.on_a - near.on_b;
            CHECK(overlap(Body{&shape}, probe));
        }
        hull.refine(plenty);
    }
    CHECK(hull.collider()->vertices.size() <= 60);
    CHECK(hull.error() > 0);
}

TEST_CASE("the box stays until hull plus margin has less volume") {
    const std::vector<Vec3> points = ellipsoid(2000, Vec3(1));
    RefiningHull hull(points, bounding_box(points));
    const double box_volume = hull.collider()->volume;
    CHECK(box_volume == doctest::Approx(8).epsilon(0.01));
    while (hull.collider()->kind == Collider::Kind::box) {
        hull.refine(plenty);
    }
    CHECK(hull.iterations() > 1); // even a regular tetrahedron has a volume of 9 with its margin
    CHECK(hull.collider()->volume < box_volume);

    const Shape shape = shape_of(hull);
    const Shape dot(SphereShape{0});
    Random random(3);
    const Vec3 center = bounding_box(points).center();
    int inside = 0;
    for (int i = 0; i < 40'000; ++i) {
        inside += overlap(Body{&shape}, Body{&dot, {center + random.in_cube() * 1.5}}) ? 1 : 0;
    }
    CHECK(hull.collider()->volume == doctest::Approx(27.0 * inside / 40'000).epsilon(0.03));
}

TEST_CASE("a large cloud pauses within an iteration and ends as if it had not") {
    const std::vector<Vec3> points = ellipsoid(200'000, {1, 0.7, 0.5});
    RefiningHull paused(points, bounding_box(points), 40);
    RefiningHull straight(points, bounding_box(points), 40);
    std::size_t frames = 0;
    for (; !paused.done(); ++frames) {
        REQUIRE(paused.refine(5000) <= 5000);
        CHECK((frames > points.size() / 5000 || paused.iterations() == 0));
    }
    while (!straight.done()) {
        straight.refine(plenty);
    }
    CHECK(paused.collider()->vertices == straight.collider()->vertices);
    CHECK(paused.error() == straight.error());
}

TEST_CASE("the budget goes to the nearest and most wrong until errors on screen are small") {
    const std::vector<Vec3> points = ellipsoid(2000, {1, 0.7, 0.5});
    const Aabb box = bounding_box(points);
    std::array hulls{RefiningHull(points, box), RefiningHull(points, box), RefiningHull(points, box)};
    const std::array seen{SeenHull{&hulls[0], 10}, SeenHull{&hulls[1], 50}, SeenHull{&hulls[2], 0}};
    while (hulls[1].iterations() == 0) {
        CHECK(refine_most_wrong(seen, 3000, 2) <= 3000);
    }
    CHECK(hulls[0].iterations() == 0);
    while (refine_most_wrong(seen, 3000, 2) > 0) {
    }
    CHECK(hulls[0].error() <= 0.2);
    CHECK(hulls[1].error() <= 0.04);
    CHECK(hulls[0].iterations() < hulls[1].iterations());
    CHECK(!hulls[1].done());
    CHECK(hulls[2].iterations() == 0);
}

TEST_CASE("a refining hull that is given no box finds the smallest") {
    const std::vector<Vec3> points = ellipsoid(500, {3, 2, 1});
    RefiningHull hull(points, 10);
    const Aabb box = bounding_box(hull.collider()->vertices);
    CHECK(distance(box.min, bounding_box(points).min) < 1e-9);
    CHECK(distance(box.max, bounding_box(points).max) < 1e-9);
    while (!hull.done()) {
        hull.refine(plenty);
    }
    CHECK(hull.collider()->vertices.size() <= 10);
}
