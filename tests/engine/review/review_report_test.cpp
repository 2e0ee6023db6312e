#include "engine/io/load.hpp"
#include "engine/report/hull_report.hpp"
#include "engine/report/review_report.hpp"
#include "tests/engine/review/surfaces.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace hullscope::testing {
namespace {

/// The unit cube, with point 8 a quarter above its top.
HullReview review_with_point_outside(double allowance) {
    std::vector<Vec3> points = cube_corners();
    points.emplace_back(0.5, 0.25, 1.25);
    return review_hull(points, soup_of(points, cube_faces()), {allowance});
}

TEST_CASE("the text gives the verdict, the worst fault and a small tolerance that passes, in metres") {
    const HullReview review = review_with_point_outside(0.125);
    CHECK(flaw_title(review, review.flaws.at(0)) == "Point 8 is outside");
    CHECK(review_text(review, "my\x1bhull.obj", 0.01) == R"(
Check of my\x1bhull.obj
  Verdict    fails: 1 outside point and 1 missing vertex
  Hull       8 vertices, 6 faces
  Tolerance  0.00125 m

  Open edges          none
  Non-manifold edges  none
  Inward faces        none
  Zero-area faces     none
  Non-planar faces    none
  Concave edges       none
  Outside points      1 fault of 0.0025 m
  Missing vertices    1 fault of 0.0025 m
  Foreign vertices    none

  Worst      Point 8 is 0.0025 m outside the hull, nearest to face 5, and should be a vertex.
)");

    std::vector<Vec3> points = cube_corners();
    points.emplace_back(0.5, 0.25, 1 + 1.0 / 128);
    CHECK(review_text(review_hull(points, soup_of(points, cube_faces()), {}), "hull.obj", 0.01)
              .ends_with("it would pass with --tolerance 7.9e-05\n"));
}

TEST_CASE("the JSON counts faults, and slips apart") {
    const auto failed = nlohmann::json::parse(review_json(review_with_point_outside(0), "a\"\xff.obj", 2));
    CHECK(failed["ok"] == false);
    CHECK(failed["closed"] == true);
    CHECK(failed["outward"] == true);
    CHECK(failed["concave_edges"] == 0);
    CHECK(failed["outside_points"] == 1);
    CHECK(failed["worst_point"] == 8);
    CHECK(failed["worst_distance"] == 0.5);
    CHECK(failed["faults"][0]["faces"][0] == 5);

    const auto passed = nlohmann::json::parse(review_json(review_with_point_outside(0.25), "a.obj", 2));
    CHECK(passed["ok"] == true);
    CHECK(passed["outside_points"] == 0);
    CHECK(passed["slips"]["outside_points"] == 1);
    CHECK(passed["worst_point"].is_null());
    CHECK(passed["worst_distance"] == 0);
    CHECK(passed["tolerance"] == 0.5);
    CHECK(passed["faults"].empty());
}

TEST_CASE("vertices go by their input points, and no tolerance is offered for an open hull") {
    std::vector<Vec3> points = cube_corners();
    std::ranges::reverse(points);
    Soup open = soup_of(cube_corners(), {{0, 1, 2}});
    open.positions[2].z = -1;
    const HullReview review = review_hull(points, open, {});
    CHECK(flaw_sentence(review, review.flaws.at(0), 1) ==
          "The edge from point 7 to point 6 is open: only face 0 has it.");
    CHECK(flaw_title(review, review.flaws.at(1)) == "Edge v2–7 is open");
    CHECK(review_text(review, "a.obj", 1).find("--tolerance") == std::string::npos);
}

TEST_CASE("the OBJ that we write passes, in every dimension") {
    for (const std::size_t count : {1, 2, 4, 8}) {
        CAPTURE(count);
        std::vector<Vec3> points = cube_corners();
        points.resize(count);
        const Soup written = load_file(TempFolder().write("hull.obj", hull_obj(points, convex_hull(points))));
        CHECK(verdict_text(review_hull(points, written, {})) == "passes exactly");
    }
}

} // namespace
} // namespace hullscope::testing
