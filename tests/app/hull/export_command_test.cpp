#include "engine/core/paths.hpp"
#include "engine/export/polygon_files.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using nlohmann::json;

namespace {

json result_of(Words arguments) {
    arguments.insert(arguments.begin(), {"hull", "--json"});
    const Finished finished = run_hullscope(arguments);
    REQUIRE(finished.status == 0);
    return json::parse(finished.out);
}

} // namespace

TEST_CASE("a budget adds the error and the share in metres") {
    const TempFolder folder;
    const std::string cube =
        to_utf8(folder.write("cube.xyz", "0 0 0\n3 0 0\n0 3 0\n3 3 0\n0 0 3\n3 0 3\n0 3 3\n3 3 3\n"));
    CHECK(!result_of({cube}).contains("error"));

    const json inside = result_of({cube, "--max-vertices", "4", "--unit", "cm"});
    CHECK(inside["vertices"] == 4);
    CHECK(100 * inside["error"].get<double>() == Approx(std::sqrt(3.0)));
    CHECK(inside["volume_share"].get<double>() == Approx(1.0 / 3));
    CHECK(inside["notes"].empty());

    const json around = result_of({cube, "--max-vertices", "6", "--enclose"});
    CHECK(around["vertices"] <= 6);
    CHECK(around["error"] == 0);

    const json shapes = result_of({cube, "--shapes"})["shapes"];
    CHECK(shapes["oriented_box"]["volume"].get<double>() == Approx(27));
    CHECK(shapes["cheapest_that_fits"] == "aabb");
}

TEST_CASE("an unnamed mesh goes to Unreal under its file's stem and flat parts are reported") {
    const TempFolder folder;
    const std::string input = to_utf8(
        folder.write("two cards.obj", "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 1\nv 2 0 1\nv 0 2 1\nf 1 2 3\nf 4 5 6\n"));
    const std::filesystem::path output = folder.path() / "out.FBX";
    const json result = result_of({input, "--per-part", "--engine", "unreal", "-o", to_utf8(output)});
    CHECK(result["hulls"].size() == 2);
    CHECK(result["hulls"][1]["thickness"] == 0.01);
    const Soup written = load_file(output);
    REQUIRE(written.parts.size() == 3);
    CHECK(written.parts[0].name == "two_cards");
    CHECK(written.parts[2].name == "UCX_two_cards_01");
    CHECK(run_hullscope({"hull", input, "--per-part"}).out.find("2 flat parts were given a thickness") !=
          std::string::npos);
}

TEST_CASE("a file's own collision parts hide no opening and are replaced in an export") {
    const TempFolder folder;
    const std::string first = to_utf8(folder.path() / "first.fbx");
    const std::string second = to_utf8(folder.path() / "second.fbx");
    result_of({"--sample", "torus", "--engine", "unreal", "--max-vertices", "8", "--enclose", "-o", first});
    const json report = json::parse(run_hullscope({"inspect", first, "--json", "--all-parts"}).out)["files"][0];
    CHECK(report["topology"]["components"] == 2);
    CHECK(report["topology"]["openings"] == 1);

    CHECK(result_of({first, "--all-parts", "--engine", "unreal", "--per-part", "-o", second})["hulls"].size() == 1);
    const Soup before = load_file(first);
    const Soup after = load_file(second);
    REQUIRE(after.parts.size() == 2);
    CHECK(after.parts[0].name == before.parts.at(0).name);
    CHECK(after.parts[0].triangle_count == before.parts[0].triangle_count);
}

TEST_CASE("export options that make no sense are wrong usage") {
    CHECK(run_hullscope({"hull", "--max-vertices", "3"}).status == 2);
    CHECK(run_hullscope({"hull", "--engine", "source"}).status == 2);
    CHECK(run_hullscope({"hull", "--up", "x"}).status == 2);
    CHECK(run_hullscope({"hull", "-o", "hull.dae"}).status == 2);
}

TEST_CASE("every export of a mesh gives its excess in metres, and a decomposition meets its tolerance") {
    const TempFolder folder;
    const Soup ring = make_torus(300, 100, 64, 32);
    const std::string file = to_utf8(folder.write("ring.obj", polygon_obj(weld(ring), "ring", 6)));
    const std::string out = to_utf8(folder.path() / "hulls.obj");
    for (Words options : {Words{"-o", out}, Words{"--per-part"}, Words{"--engine", "jolt"}}) {
        options.insert(options.end(), {file, "--unit", "cm"});
        CHECK(result_of(options)["excess"].get<double>() == Approx(std::sqrt(10.0) - 1).epsilon(0.02));
    }
    const json pieces = result_of({file, "--unit", "cm", "--decompose", "--tolerance", "0.15", "-o", out});
    CHECK(pieces["excess"] <= 0.15);
    CHECK(pieces["excess"] > 0.05);
    CHECK(pieces["miss"] <= 0.15);
    CHECK(load_file(path_from_utf8(out)).parts.size() == pieces["hulls"].size());
    CHECK(run_hullscope({"hull", file, "--keep-foliage"}).status == 2);
}
