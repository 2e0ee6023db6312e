// What `hull` reports is measured again on the file that it wrote.
#include "engine/hull/checks.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/shapes/nearest.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using nlohmann::json;

namespace {

const Vec3 on_a_map{500'000.3, 5'400'000.7, 100.1};

std::vector<Vec3> rock(const Vec3& place, double size) {
    std::vector<Vec3> points = make_cloud({.count = 300});
    for (Vec3& point : points) {
        point = place + size * point;
    }
    return points;
}

std::string rows_of(std::span<const Vec3> points) {
    std::string text;
    for (const Vec3& p : points) {
        text += fmt::format("{} {} {}\n", p.x, p.y, p.z);
    }
    return text;
}

/// To a convex solid, by brute force.
double distance_to(const Mesh& hull, const Vec3& point) {
    bool outside = false;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t triangle = 0; triangle < hull.triangles.size(); ++triangle) {
        const auto [a, b, c] = hull.corners(triangle);
        outside = outside || dot(cross(b - a, c - a), point - a) > 0;
        least = std::min(least, length(nearest_to_origin(std::array{a - point, b - point, c - point}).point));
    }
    return outside ? least : 0;
}

double volume_of(const Mesh& hull) {
    double volume = 0;
    for (std::size_t triangle = 0; triangle < hull.triangles.size(); ++triangle) {
        const auto [a, b, c] = hull.corners(triangle);
        volume += dot(cross(b - a, c - a), a - hull.positions[0]) / 6;
    }
    return volume;
}

void check_report(std::span<const Vec3> points, const std::string& name, const Words& options) {
    const TempFolder folder;
    Words arguments{"hull", "--json", folder.write("rock.xyz", rows_of(points)), "-o", folder.path() / name};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Finished run = run_hullscope(arguments);
    INFO(name, " at ", points[0].x, ": ", run.out, run.err);
    REQUIRE(run.status == 0);
    const json report = json::parse(run.out);
    const Mesh hull = weld(load_file(folder.path() / name));
    double error = 0;
    for (const Vec3& point : points) {
        error = std::max(error, distance_to(hull, point));
    }
    CHECK(report.at("vertices") == hull.positions.size());
    CHECK(std::abs(report.at("volume").get<double>() / volume_of(hull) - 1) < 1e-10);
    CHECK(std::abs(report.value("error", 0.0) - error) < 1e-12);
    CHECK(!find_fault(hull.positions, hull.triangles, {}));
    if (std::ranges::count(options, "--enclose") > 0) {
        CHECK(report.at("error") == 0);
    }
    const bool is_coarse = name == "hull.stl" && points[0].y > 1e6;
    CHECK(report.value("notes", json::array()).size() == (is_coarse ? 1 : 0));
}

} // namespace

TEST_CASE("the figures hold for the file as written near the origin and on a map") {
    for (const Vec3& place : {Vec3(0), Vec3(900, 0, 0), on_a_map}) {
        for (const char* name : {"hull.obj", "hull.stl", "hull.glb"}) {
            for (const Words& options : {Words{}, Words{"--enclose"}, Words{"--max-vertices", "12"},
                                         Words{"--max-vertices", "12", "--enclose"}}) {
                check_report(rock(place, 3), name, options);
            }
        }
    }
}

TEST_CASE("a hull that the format cannot hold is refused") {
    const TempFolder folder;
    const std::string pebble = folder.write("pebble.xyz", rows_of(rock(on_a_map, 0.02)));
    for (const char* option : {"--enclose", "--json"}) {
        const Finished run = run_hullscope({"hull", pebble, option, "-o", folder.path() / "hull.stl"});
        CHECK(run.status == 1);
        CHECK(run.err.find("hull.stl: this format's 32-bit floats are too coarse") != std::string::npos);
        CHECK(!exists(folder.path() / "hull.stl"));
        CHECK(run_hullscope({"hull", pebble, option, "-o", folder.path() / "hull.glb"}).status == 0);
    }
}

TEST_CASE("an FBX gets a note where an importer's floats would deform it") {
    const TempFolder folder;
    for (const Vec3& place : {Vec3(0), on_a_map}) {
        const Finished run = run_hullscope(
            {"hull", folder.write("rock.xyz", rows_of(rock(place, 3))), "--json", "-o", folder.path() / "hull.fbx"});
        CHECK(json::parse(run.out).at("notes").size() == (place == on_a_map ? 1 : 0));
    }
}

TEST_CASE("hull doubts a unit as inspect does and can be given another") {
    const TempFolder folder;
    const std::string obj = folder.write("a.obj", "v 0 0 0\nv 600 0 0\nv 0 100 0\nv 0 0 100\nf 1 2 3\nf 1 2 4\n");
    const std::string glb = folder.path() / "a.glb";
    REQUIRE(run_hullscope({"hull", obj, "-o", glb}).status == 0);
    for (const Words& input : {Words{obj, "--unit", "m"}, Words{glb, "--unit", "cm"}}) {
        const std::string warnings = run_hullscope({"hull", input[0], input[1], input[2]}).err;
        CHECK(warnings.find("check the unit") != std::string::npos);
        CHECK(warnings == run_hullscope({"inspect", input[0], input[1], input[2]}).err);
    }
    for (const char* name : {"b.glb", "b.fbx"}) {
        const Finished run = run_hullscope({"hull", glb, "--force-unit", "cm", "--json", "-o", folder.path() / name});
        CHECK(run.err == "");
        CHECK(json::parse(run.out).at("volume").get<double>() == Approx(1));
        const Soup written = load_file(folder.path() / name);
        CHECK(bounding_box(written.positions).size().x * written.metres_per_unit.value() == Approx(6));
    }
    CHECK(run_hullscope({"hull", glb, "--force-unit", "cm", "-o", folder.path() / "b.obj"}).err.find("0.01 m") !=
          std::string::npos);
}
