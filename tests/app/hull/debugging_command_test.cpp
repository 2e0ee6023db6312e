// --check, --replay and --float32, on a cube whose faults are known by construction.

#include "engine/core/paths.hpp"
#include "tests/app/broken_cube.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;

namespace {

struct Desk {
    [[nodiscard]] std::string file(const char* name, std::string_view text) const {
        return to_utf8(folder.write(name, text));
    }

    [[nodiscard]] std::string path(const char* name) const { return to_utf8(folder.path() / name); }

    TempFolder folder;
    std::string points = file("points.xyz", cube_and_spike);
    std::string cube = file("cube.obj", cube_obj);
};

json result_of(Words arguments, int status) {
    arguments.insert(arguments.begin(), {"hull", "--json"});
    const Finished finished = run_hullscope(arguments);
    CAPTURE(finished.err);
    REQUIRE(finished.status == status);
    return json::parse(finished.out);
}

void check_error(const Words& arguments, int status, std::string_view words) {
    const Finished finished = run_hullscope(arguments);
    CAPTURE(finished.err);
    CHECK(finished.status == status);
    CHECK(finished.err.find(words) != std::string::npos);
}

std::vector<json> lines_of(const std::string& path) {
    std::istringstream text(contents_of(path_from_utf8(path)));
    std::vector<json> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

} // namespace

TEST_CASE_FIXTURE(Desk, "a check names the point that a hull of polygons leaves outside") {
    const json check = result_of({points, "--check", cube}, 3)["check"];
    CHECK(check["ok"] == false);
    CHECK(check["closed"] == true);
    CHECK(check["outward"] == true);
    CHECK(check["concave_edges"] == 0);
    CHECK(check["outside_points"] == 1);
    CHECK(check["worst_point"] == 8);
    CHECK(check["worst_distance"] == 0.25);
    CHECK(check["faces"] == 6);

    const std::string text = run_hullscope({"hull", points, "--check", cube}).out;
    CHECK(text.find("Point 8 is 0.25 m outside") != std::string::npos);
    CHECK(text.find("forgives the rounding of float32") != std::string::npos);
}

TEST_CASE_FIXTURE(Desk, "the tolerance is in metres or a share of the diagonal") {
    result_of({points, "--check", cube, "--tolerance", "0.26"}, 0);
    result_of({points, "--check", cube, "--tolerance", "0.24"}, 3);
    result_of({points, "--check", cube, "--tolerance", "0.0026", "--unit", "cm"}, 0);
    result_of({points, "--check", cube, "--tolerance", "0.0024", "--unit", "cm"}, 3);
    result_of({points, "--check", cube, "--tolerance", "13.3%"}, 0); // the diagonal is 1.8875
    result_of({points, "--check", cube, "--tolerance", "13.2%"}, 3);
}

TEST_CASE_FIXTURE(Desk, "our own hull passes in every format that we write") {
    for (const char* name : {"ours.obj", "ours.stl", "ours.glb", "ours.fbx"}) {
        CAPTURE(std::string(name));
        REQUIRE(run_hullscope({"hull", "--points", "200", "-o", path(name)}).status == 0);
        CHECK(result_of({"--points", "200", "--check", path(name)}, 0)["check"]["ok"] == true);
        CHECK(result_of({"--points", "200", "--seed", "2", "--check", path(name)}, 3)["check"]["foreign_vertices"] > 0);
    }
}

TEST_CASE_FIXTURE(Desk, "a hull that states its unit is brought into that of the points") {
    REQUIRE(run_hullscope({"hull", points, "--unit", "cm", "-o", path("metres.glb")}).status == 0);
    check_error({"hull", points, "--unit", "cm", "--check", path("metres.glb")}, 0, "scaled by 100");
    check_error({"hull", points, "--check", path("metres.glb")}, 3, "in their unit and axes");
}

TEST_CASE_FIXTURE(Desk, "printed floats are the same points again once they are rounded") {
    const std::string printed = file("printed.xyz", "0 0 0\n0.100000001 0 0\n0 0.300000012 0\n0 0 0.699999988\n");
    const std::string in_full = file("full.obj", "v 0 0 0\nv 0.100000001490116119384765625 0 0\n"
                                                 "v 0 0.300000011920928955078125 0\nv 0 0 0.699999988079071044921875\n"
                                                 "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    check_error({"hull", printed, "--check", in_full, "--tolerance", "0"}, 3, "--round-float32");
    result_of({printed, "--check", in_full, "--tolerance", "0", "--round-float32"}, 0);
}

TEST_CASE_FIXTURE(Desk, "a replay gives the first fault and as much of a log as there is") {
    const json replay = result_of({points, "--replay", file("log.jsonl", log_that_keeps_a_face)}, 3)["replay"];
    CHECK(replay["steps"] == 3);
    CHECK(replay["first_fault"]["step"] == 3);
    CHECK(replay["first_fault"]["kind"] == "seen_kept");
    CHECK(replay["first_fault"]["point"] == 7);
    CHECK(replay["first_fault"]["distance"].get<double>() == doctest::Approx(std::sqrt(0.5)));

    const std::string_view cut = log_that_keeps_a_face.substr(0, log_that_keeps_a_face.size() - 20);
    const json crashed = result_of({points, "--replay", file("cut.jsonl", cut)}, 3)["replay"];
    CHECK(crashed["steps"] == 2);
    CHECK(crashed["cut_off"] == true);
    CHECK(crashed["first_fault"]["kind"] == "points_outside");
}

TEST_CASE_FIXTURE(Desk, "our own trace replays with no fault and accounts for every point") {
    const std::string trace = path("trace.jsonl");
    result_of({"--points", "300", "--trace", trace, "--trace-points"}, 0);
    const std::vector<json> lines = lines_of(trace);
    const json replay = result_of({"--points", "300", "--replay", trace, "--tolerance", "0"}, 0)["replay"];
    CHECK(replay["first_fault"].is_null());
    CHECK(replay["steps"] == lines.size());

    std::multiset<int> settled;
    for (const json& line : lines) {
        CHECK(line["horizon"].size() == (line["step"] == 1 ? 0 : line["created"].size()));
        CHECK(line["reassigned_points"].size() == line["created"].size());
        settled.insert(line["discarded_points"].begin(), line["discarded_points"].end());
    }
    CHECK(settled.size() == 300 - 3 - lines.size());
    CHECK(std::set(settled.begin(), settled.end()).size() == settled.size());
}

TEST_CASE_FIXTURE(Desk, "an epsilon loses the spike and the check of that run says so") {
    const json run = result_of({points, "--epsilon", "0.001", "-o", path("whole.obj")}, 0)["float32"];
    CHECK(run["first_fault"].is_null());
    result_of({points, "--check", path("whole.obj")}, 0);

    const std::string pimple = file("pimple.xyz", "0 0 0\n4 0 0\n0 4 0\n0 0 4\n1 1 -0.01\n");
    result_of({pimple, "--epsilon", "0.02", "-o", path("lost.obj"), "--trace", path("lost.jsonl")}, 0);
    CHECK(result_of({pimple, "--check", path("lost.obj")}, 3)["check"]["worst_distance"].get<double>() ==
          doctest::Approx(0.01));
    CHECK(result_of({pimple, "--replay", path("lost.jsonl")}, 3)["replay"]["first_fault"]["point"] == 4);
}

TEST_CASE_FIXTURE(Desk, "bad files and bad usage are not failed checks") {
    check_error({"hull", points, "--check", path("none.obj")}, 1, "none.obj");
    check_error({"hull", points, "--check", file("bad.obj", "v 0 0 0\nf 1 2 3\n")}, 1, "bad.obj:2");
    check_error({"hull", points, "--replay", file("bad.jsonl", std::string(log_that_keeps_a_face) + "{eye}\n")}, 1,
                "bad.jsonl:4");
    check_error({"hull", points, "--check", cube, "-o", cube}, 1, "cube.obj");
    CHECK(contents_of(path_from_utf8(cube)) == cube_obj);
    check_error({"hull", points, "--check", cube, "--tolerance", "-1"}, 2, "-1");
    check_error({"hull", points, "--tolerance", "1"}, 2, "--check");
    check_error({"hull", points, "--replay", cube, "--float32"}, 2, "one or the other");
    check_error({"render", points, "--mode", "check", "-o", path("check.png")}, 2, "--check");
}
