// What `review_hull` says of the hulls of other libraries.

#include "engine/hull/review.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/report/review_report.hpp"
#include "tests/engine/hull/cgal_peer.hpp"
#include "tests/engine/hull/polygon_peers.hpp"
#include "tests/engine/review/surfaces.hpp"

#include <doctest/doctest.h>

namespace hullscope::testing {
namespace {

TEST_CASE("review: CGAL's hulls pass exactly") {
    for (const CloudKind& kind : cloud_kinds()) {
        CAPTURE(kind.name);
        const std::vector<Vec3> points = make_cloud({kind.shape, 512});
        Soup hull{.positions = cgal_triangles(points)};
        for (Index first = 0; first < hull.positions.size(); first += 3) {
            hull.triangles.push_back({first, first + 1, first + 2});
        }
        CHECK(verdict_text(review_hull(points, hull, {})) == "passes exactly");
    }
}

TEST_CASE("review: Qhull's hulls pass, as polygons and as triangles") {
    for (const CloudKind& kind : cloud_kinds()) {
        for (const std::string options : {"", "Qt"}) {
            const std::vector<Vec3> points = make_cloud({kind.shape, 1000});
            const PeerPolygons hull = qhull_polygons(points, options);
            REQUIRE(!hull.faces.empty());
            const HullReview review =
                review_hull(points, soup_of(hull.positions, hull.faces), allowance_for({}, points, 1));
            INFO(review_text(review, std::string(kind.name) + " " + options, 1));
            CHECK(review.ok());
            CHECK(review.passing_distance.value_or(1) < 1e-13);
        }
    }
}

/// By the solid angles of Van Oosterom and Strackee (1983).
bool encloses(const Soup& surface, const Vec3& point) {
    double half_angle = 0;
    for (const Triangle& triangle : surface.triangles) {
        const Vec3 a = normalize(surface.positions[triangle[0]] - point);
        const Vec3 b = normalize(surface.positions[triangle[1]] - point);
        const Vec3 c = normalize(surface.positions[triangle[2]] - point);
        half_angle += std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
    }
    return half_angle > 3;
}

void check_bullet(const std::vector<Vec3>& points, const std::string& name) {
    const PeerPolygons polygons = bullet_polygons(points);
    const Soup hull = soup_of(polygons.positions, polygons.faces);
    const Allowance allowance = allowance_for({}, points, 1);
    const HullReview review = review_hull(points, hull, allowance);
    INFO(review_text(review, name, 1));
    CHECK(review.closed());
    CHECK(review.outward());
    CHECK(review.surface.face_count() == polygons.faces.size());

    const auto gap = [](const Vec3& place, const std::vector<Vec3>& others) {
        return distance(place, std::ranges::min(others, {}, [&](const Vec3& other) { return distance(place, other); }));
    };
    const auto foreign =
        std::ranges::count_if(hull.positions, [&](const Vec3& v) { return gap(v, points) > allowance.distance; });
    CHECK(review.count(FlawKind::foreign_vertex).faults == static_cast<std::size_t>(foreign));

    std::size_t outside = 0;
    double furthest = 0;
    for (const Vec3& point : points) {
        if (gap(point, hull.positions) > allowance.distance && !encloses(hull, point)) {
            const double away = brute_distance(point, hull);
            outside += away > allowance.distance ? 1 : 0;
            furthest = std::max(furthest, away);
        }
    }
    CHECK(review.count(FlawKind::outside_point).faults == outside);
    CHECK((outside == 0 || std::abs(review.count(FlawKind::outside_point).worst - furthest) < 1e-14));

    const auto missing = std::ranges::count_if(cgal_hull(points).vertices, [&](const std::array<double, 3>& p) {
        const Vec3 point(p[0], p[1], p[2]);
        return gap(point, hull.positions) > allowance.distance && brute_distance(point, hull) > allowance.distance;
    });
    CHECK(review.count(FlawKind::missing_vertex).faults == static_cast<std::size_t>(missing));

    // Bullet snaps the points to a grid of about 10,000 steps a side, so it is off by less than a few of those.
    CHECK(review.passing_distance.value_or(1) < 1e-3 * length(bounding_box(points).size()));
}

TEST_CASE("review: Bullet's hulls are told what brute force confirms") {
    check_bullet(make_cloud({CloudShape::ball, 1000}), "ball");
    check_bullet(make_cloud({CloudShape::sphere, 500}), "sphere");
    check_bullet(make_cloud({CloudShape::rotated_grid, 1000}), "rotated grid");
    std::vector<Vec3> plate = make_cloud({CloudShape::cube, 1000});
    for (Vec3& point : plate) {
        point = Vec3(point.x, 0.8 * point.y - 0.0006 * point.z, 0.6 * point.y + 0.0008 * point.z);
    }
    check_bullet(plate, "tilted plate, a thousandth as thick as it is wide");
}

} // namespace
} // namespace hullscope::testing
