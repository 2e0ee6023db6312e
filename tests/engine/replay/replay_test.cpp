#include "engine/hull/horizon.hpp"
#include "engine/hull/quickhull.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/report/trace.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"
#include "tests/engine/replay/replaying.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// A tetrahedron, a point beyond its slanted face, one inside, and one on its floor.
const std::vector<Vec3> corner{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}, {2, 2, 2}, {1, 1, 0.5}, {1, 1, 0}};
const std::string start = R"({"created": [[0,2,1], [0,1,3], [0,3,2], [1,2,3]]})"
                          "\n";
const std::string fourth = R"({"eye": 4, "removed": [[3,1,2]], "created": [[4,1,2], [2,3,4], [1,4,3]]})"
                           "\n";

} // namespace

TEST_CASE("a face is named from any corner or by its number") {
    CHECK(replayed(corner, start + fourth).verdict.findings.empty());
    const JudgedRun run =
        replayed(corner, start + R"({"eye": 4, "removed": [3], "created": [[1,2,4],[2,3,4],[3,1,4]]})");
    CHECK(run.verdict.findings.empty());
    CHECK(run.history.steps()[2].eye_distance == doctest::Approx(2 / std::sqrt(3)));
    CHECK(horizon_in(run.history, 2) == std::vector<Edge>{{1, 2}, {2, 3}, {3, 1}});
    CHECK(first_fault_of(replayed(corner, start + R"({"eye": 4, "removed": [9], "created": []})")).mistake ==
          Mistake::unknown_face);
}

TEST_CASE("a point that is left outside is the last step's fault") {
    const Finding fault = first_fault_of(replayed(corner, start));
    CHECK(fault.mistake == Mistake::points_outside);
    CHECK(fault.step == 1);
    CHECK(fault.point == 4);
    CHECK(fault.faces == std::vector<Triangle>{{1, 2, 3}});
    CHECK(fault.distance.value() == doctest::Approx(2 / std::sqrt(3)));
    CHECK(replayed(corner, start, 1.2).verdict.steps_with(Severity::slip) == std::vector<Index>{1});
}

TEST_CASE("a log that names its discarded points is led to the step that lost one") {
    std::vector<Vec3> points = corner;
    points.emplace_back(1, 1, -3);
    const std::string first = R"({"created": [[0,2,1], [0,1,3], [0,3,2], [1,2,3]], "discarded_points": [5, 6, 7]})";
    const Finding fault = first_fault_of(replayed(points, first + "\n" + fourth));
    CHECK(fault.mistake == Mistake::point_discarded);
    CHECK(fault.step == 1);
    CHECK(fault.point == 7);
    CHECK(fault.distance.value() == doctest::Approx(3));
    CHECK(first_fault_of(replayed(points, start + fourth)).step == 2);
}

TEST_CASE("a clockwise log is told so at its first step") {
    const Finding fault = first_fault_of(replayed(corner, R"({"created": [[0,1,2], [0,3,1], [0,2,3], [1,3,2]]})"));
    CHECK(fault.mistake == Mistake::inward_face);
    CHECK(fault.cases == 4);
}

TEST_CASE("a face that is folded flat onto its neighbour is a fault though no edge is concave") {
    // Point 6 lies in the floor, and is joined to the edges of the front face.
    const JudgedRun run =
        replayed(corner, start + fourth + R"({"eye": 6, "removed": [[0,1,3]], "created": [[0,1,6],[1,3,6],[3,0,6]]})");
    const std::span<const Finding> findings = run.verdict.in_step(3);
    const auto inward = std::ranges::find(findings, Mistake::inward_face, &Finding::mistake);
    REQUIRE(inward != findings.end());
    CHECK(inward->faces == std::vector<Triangle>{{0, 1, 6}});
    CHECK(inward->severity == Severity::fault);
}

TEST_CASE("an eye on the hull is a slip and a face with no area is a fault") {
    const JudgedRun flat =
        replayed(corner, start + fourth + R"({"eye": 6, "removed": [0], "created": [[0,2,6],[2,1,6],[1,0,6]]})");
    CHECK(flat.verdict.first_fault() == nullptr);
    CHECK(flat.verdict.steps_with(Severity::slip) == std::vector<Index>{3});
    CHECK(flat.history.lives()[6].found_inside == 1);
    CHECK(flat.history.lives()[6].vertex_at(3));
    CHECK(flat.history.steps()[3].outside == 0);

    std::vector<Vec3> on_edge = corner;
    on_edge[6] = {2, 0, 0};
    const std::string log = start + fourth + R"({"eye": 6, "removed": [0], "created": [[0,2,6],[2,1,6],[1,0,6]]})";
    CHECK(first_fault_of(replayed(on_edge, log)).mistake == Mistake::no_area);
}

TEST_CASE("a run may start from two triangles back to back") {
    const std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}, {3, 3, 0}};
    const JudgedRun run = replayed(points, "{\"created\": [[0,1,2], [0,2,1]]}\n{\"eye\": 3}\n{\"eye\": 4}\n");
    CHECK(run.verdict.findings.empty());
    CHECK(run.history.steps()[2].outside == 1);
    CHECK(run.history.steps()[3].volume == doctest::Approx(12.0 * 4 / 3));
}

TEST_CASE("eyes alone are taken exactly and in their order") {
    const std::vector<Vec3> points = make_cloud({CloudShape::sphere, 200});
    const HullHistory ours(points);
    const std::string trace = hull_trace(ours);
    std::string log = trace.substr(0, trace.find('\n') + 1);
    for (Index step = ours.last_step(); step > 1; --step) {
        log += "{\"eye\": " + std::to_string(ours.steps()[step].eye) + "}\n";
    }
    const JudgedRun run = replayed(points, log);
    CHECK(run.verdict.findings.empty());
    CHECK(run.history.steps()[2].eye == ours.steps().back().eye);
    for (const Index step : {2, 50, 197}) {
        CHECK(!find_fault(points, run.history.triangles_at(step), run.history.discarded_by(step)));
        CHECK(run.history.steps()[step].faces == 2 * (step + 3) - 4);
    }

    const JudgedRun skipping = replayed(corner, start + "{\"eye\": 5}\n{\"eye\": 4}\n");
    CHECK(first_fault_of(skipping).mistake == Mistake::eye_inside);
    CHECK(first_fault_of(skipping).distance.value() == doctest::Approx(-0.5));
    CHECK(skipping.verdict.findings.size() == 1);
    CHECK(skipping.history.steps()[3].faces == 6);
}

TEST_CASE("our exact trace replays with no finding on any input") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed);
        const HullHistory ours(points);
        const JudgedRun run = replayed(points, hull_trace(ours, TracedPoints::named));
        REQUIRE(run.verdict.findings.empty());
        REQUIRE(run.history.triangles_at(run.history.last_step()) == ours.triangles_at(ours.last_step()));
    }
}

TEST_CASE("a trace names the horizon and on request the points") {
    const std::vector<Vec3> points = make_cloud({CloudShape::ball, 200});
    const HullHistory history(points);
    CHECK(hull_trace(history).find("_points") == std::string::npos);
    std::istringstream lines(hull_trace(history, TracedPoints::named));
    std::size_t settled = 3;
    for (std::string line; std::getline(lines, line);) {
        const auto step = nlohmann::json::parse(line);
        const auto horizon = step["horizon"].get<std::vector<Edge>>();
        const auto created = step["created"].get<std::vector<Triangle>>();
        CHECK(horizon.size() == (step["step"] == 1 ? 0 : created.size()));
        for (std::size_t i = 0; i < horizon.size(); ++i) {
            CHECK(horizon[i][1] == horizon[(i + 1) % horizon.size()][0]);
            CHECK(std::ranges::count(created, Triangle{horizon[i][0], horizon[i][1], step["eye"]}) == 1);
        }
        std::size_t reassigned = 0;
        for (std::size_t face = 0; face < created.size(); ++face) {
            const auto [a, b, c] = created[face];
            for (const Index point : step["reassigned_points"].at(face)) {
                CHECK(dot(cross(points[b] - points[a], points[c] - points[a]), points[point] - points[a]) > 0);
                ++reassigned;
            }
        }
        CHECK(step["reassigned"] == reassigned);
        CHECK(step["discarded"] == step["discarded_points"].size());
        settled += 1 + step["discarded_points"].size();
    }
    CHECK(settled == points.size());
}

TEST_CASE("float32 takes a point only from beyond its epsilon") {
    const std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}, {1, 1, -0.25}};
    CHECK(run_in_float32(points, {0.24}, {}).history.last_step() == 2);
    const JudgedRun blunt = run_in_float32(points, {0.26}, {});
    CHECK(blunt.history.last_step() == 1);
    CHECK(first_fault_of(blunt).point == 4);
    CHECK(first_fault_of(blunt).distance.value() == doctest::Approx(0.25));
    CHECK(run_in_float32(points, {0.26}, {0.26}).verdict.first_fault() == nullptr);
}

TEST_CASE("float32 goes on past its faults and its trace replays to the same verdict") {
    std::size_t torn = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points =
            seed % 3 == 0 ? make_cloud({CloudShape::far, 100, seed}) : degenerate_cloud(seed);
        const JudgedRun run = run_in_float32(points, {0, WhenBroken::go_on}, {});
        REQUIRE(run.history.steps().back().outside == 0);
        REQUIRE(run.history.last_step() >= HullHistory(points, Arithmetic::float32).last_step());
        torn += std::ranges::count(run.verdict.findings, Mistake::torn_horizon, &Finding::mistake);

        const JudgedRun again = replayed(points, hull_trace(run.history, TracedPoints::named));
        REQUIRE(again.history.triangles_at(again.history.last_step()) ==
                run.history.triangles_at(run.history.last_step()));
        REQUIRE(run.verdict.findings.empty() == again.verdict.findings.empty());
        if (run.verdict.first_fault() != nullptr) {
            REQUIRE(first_fault_of(again).step == first_fault_of(run).step);
        }
    }
    CHECK(torn > 0);
}
