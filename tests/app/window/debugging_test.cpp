#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/broken_cube.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

struct Files {
    TempFolder folder;
    std::filesystem::path points = folder.write("points.xyz", cube_and_spike);
    std::filesystem::path cube = folder.write("cube.obj", cube_obj);
    std::filesystem::path log = folder.write("steps.jsonl", log_that_keeps_a_face);
};

constexpr const char* offer = "Is cube.obj meant to be the hull of points.xyz?";

} // namespace

TEST_CASE_FIXTURE(Files, "a hull that is dropped on its points is offered as a check") {
    const Desktop desktop({to_utf8(points)});
    desktop.drop({cube});
    REQUIRE(desktop.titled("cube.obj - step 0 "));
    CHECK(desktop.shows(offer));
    desktop.click("Check it");
    REQUIRE(desktop.titled("points.xyz - step 0 "));
    CHECK(desktop.shows("cube.obj fails"));
    CHECK(desktop.value_of("Outside points") == "1 fault");
    CHECK(desktop.shows("of the checked hull: V − E + F = 8 − 12 + 6"));

    const Screenshot overview = desktop.settled(scene_middle);
    desktop.click("Point 8 is outside");
    CHECK(desktop.shows("Point 8 is 0.25 m outside the hull"));
    CHECK(desktop.settled(scene_middle) != overview);
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).vermilion) > 50);
    desktop.keys({"ctrl+c"});
    REQUIRE(desktop.titled(" - step 1 "));
    CHECK(eventually([&] { return desktop.clipboard().find("--mode check --step 1 --check ") != std::string::npos; }));

    desktop.click("End the check");
    CHECK(!desktop.shows("cube.obj fails"));
    CHECK(desktop.value_of("Checks") == "ours: not begun");
}

TEST_CASE_FIXTURE(Files, "a hull and its points may be dropped together in either order") {
    const Desktop desktop;
    desktop.drop({cube, points});
    REQUIRE(desktop.titled("cube.obj"));
    CHECK(desktop.shows(offer));
    desktop.keys({"Escape"});
    CHECK(!desktop.shows(offer));
    desktop.drop({points, cube});
    REQUIRE(desktop.titled("points.xyz"));
    CHECK(desktop.shows(offer));
}

TEST_CASE_FIXTURE(Files, "a mesh that has nothing to do with the points is only opened") {
    const Desktop desktop;
    desktop.drop({cube});
    REQUIRE(desktop.titled("cube.obj"));
    CHECK(!desktop.shows("meant to be the hull"));
}

TEST_CASE_FIXTURE(Files, "the check follows the tolerance and the file") {
    const Desktop desktop({to_utf8(points), "--check", to_utf8(cube)});
    desktop.click("Tolerance, m");
    REQUIRE(desktop.value_of("Outside points") == "1 fault");
    desktop.type("0.3");
    desktop.keys({"Return"});
    CHECK(desktop.shows("cube.obj passes"));
    CHECK(desktop.value_of("Outside points") == "1 slip");
    static_cast<void>(folder.write("cube.obj", cube_obj.substr(0, cube_obj.rfind("f "))));
    CHECK(eventually([&] { return desktop.shows("cube.obj fails"); }));
    CHECK(desktop.value_of("Open edges") == "4 faults");
}

TEST_CASE_FIXTURE(Files, "a dropped log is stepped and X goes to its first fault") {
    const Desktop desktop({to_utf8(points)});
    desktop.drop({log});
    REQUIRE(eventually([&] { return desktop.shows("Replay of steps.jsonl"); }));
    desktop.keys({"u", "u"});
    CHECK(desktop.value_of("Checks") == "the log's hull: no fault so far");
    desktop.keys({"r", "x"});
    CHECK(desktop.titled(" - step 3 "));
    CHECK(desktop.shows("Face (2, 4, 3) is kept, but point 7 sees it: its signed distance is +0.7071 m."));
    CHECK(desktop.value_of("Checks") == "the log's hull: fault in step 3");

    desktop.drop({folder.write("bad.jsonl", "{}\n")});
    CHECK(desktop.shows("bad.jsonl:1"));
    CHECK(desktop.shows("Replay of steps.jsonl"));
}
