#include "tests/app/program.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using nlohmann::json;

namespace {

json answer_to(Words arguments) {
    arguments.emplace_back("--json");
    const Finished finished = run_hullscope(arguments);
    REQUIRE(finished.status == 0);
    return json::parse(finished.out);
}

} // namespace

TEST_CASE("--object takes an object, one of its levels or another of its parts") {
    const TempFolder folder;
    const std::string yard = folder.write("yard.obj", yard_obj());
    CHECK(answer_to({"hull", yard, "--object", "Wall"})["volume"].get<double>() == Approx(48));
    CHECK(answer_to({"hull", yard, "--object", "Tyre"})["points"] == 24 * 12);
    CHECK(answer_to({"hull", yard, "--object", "Tyre_LOD1"})["points"] == 8 * 4);
    CHECK(answer_to({"hull", yard, "--object", "UCX_Crate_00"})["volume"].get<double>() == Approx(1.728));
    CHECK(answer_to({"hull", yard})["points"] == 8 + 24 * 12 + 8);
    CHECK(answer_to({"hull", yard, "--all-parts"})["points"].get<int>() > 4 * 8 + 24 * 12 - 1);

    for (const Words& command : {Words{"hull"}, Words{"render", "-o", folder.path() / "a.png"}}) {
        Words arguments = command;
        arguments.insert(arguments.end(), {yard, "--object", "Barn"});
        const Finished refused = run_hullscope(arguments);
        CHECK(refused.status == 1);
        CHECK(refused.err.ends_with("yard.obj: no object is named 'Barn'; it has 'Crate', 'Tyre', 'Wall'\n"));
    }
}

TEST_CASE("render --object draws that object as if it were alone in its file") {
    const TempFolder folder;
    const std::pair wall{"Wall", make_box({-4, -3, -0.5}, {4, 3, 0.5})};
    const auto picture = [&](const std::string& obj, const char* name) {
        const TempFolder output;
        REQUIRE(run_hullscope({"render", folder.write("in.obj", obj), "--object", name, "--mode", "mesh", "-o",
                               output.path() / "a.png"})
                    .status == 0);
        return contents_of(output.path() / "a.png");
    };
    const std::string among_others = picture(yard_obj(), "Wall");
    CHECK((among_others == picture(objects_obj({wall, {"Far", make_box(Vec3(50), Vec3(51))}}), "Wall")));
    CHECK((among_others != picture(yard_obj(), "Crate")));
}

TEST_CASE("--per-part keeps objects that touch apart") {
    CHECK(answer_to({"hull", data_file("objects/tube-convex-parts.obj"), "--per-part"})["hulls"].size() == 8);

    // The last cube shares every face with an earlier one.
    std::vector<std::pair<std::string, Soup>> cubes;
    for (const Vec3& at : {Vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, 0, 0}}) {
        cubes.emplace_back("Cube", make_box(at, at + 1.0));
    }
    const TempFolder folder;
    const json result = answer_to({"hull", folder.write("cross.obj", objects_obj(cubes)), "--per-part"});
    CHECK(result["hulls"].size() == 7);
    CHECK(result["volume"].get<double>() == Approx(7));
}

TEST_CASE("--per-part makes no hull of a cavity, but does of what lies in one") {
    Soup safe = make_box(Vec3(-3), Vec3(3));
    append(safe, transformed(make_box(Vec3(-2), Vec3(2)), [](const Vec3& p) { return -p; })); // which turns it inwards
    append(safe, make_box(Vec3(0), Vec3(1)));
    const TempFolder folder;
    const json result = answer_to({"hull", folder.write("safe.obj", objects_obj({{"Safe", safe}})), "--per-part"});
    CHECK(result["hulls"].size() == 2);
    CHECK(result["volume"].get<double>() == Approx(216 + 1));
    CHECK(result["notes"] == json::array({"1 cavity gets no hull"}));

    // Another object is no cavity, even if it is inside out.
    const std::string room =
        objects_obj({{"Room", make_box(Vec3(-3), Vec3(3))},
                     {"Crate", transformed(make_box(Vec3(0), Vec3(1)), [](const Vec3& p) { return -p; })}});
    CHECK(answer_to({"hull", folder.write("room.obj", room), "--per-part"})["hulls"].size() == 2);
}

TEST_CASE("an export holds only the measured parts, and reads back as them") {
    const TempFolder folder;
    const std::string yard = folder.write("yard.obj", yard_obj());
    for (const auto& [engine, name] : {std::pair{"unreal", "out.fbx"}, {"godot", "out.glb"}}) {
        const std::string output = folder.path() / name;
        REQUIRE(run_hullscope({"hull", yard, "--per-part", "--engine", engine, "-o", output}).status == 0);
        const json read = answer_to({"inspect", output})["files"][0];
        CHECK(read["topology"]["faces"] == 12 + 576 + 12);
        CHECK(read["topology"]["nonmanifold_edges"] == 0);
        CHECK(read["topology"]["genus"] == 1);
        CHECK(read["left_out"].size() == 3);
        REQUIRE(run_hullscope({"hull", yard, "--object", "Tyre", "--engine", engine, "-o", output}).status == 0);
        CHECK(answer_to({"inspect", output, "--objects"})["files"][0]["objects"][0]["levels"][0]["name"] == "Tyre");
    }
}
