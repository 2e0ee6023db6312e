#include "app/view/palette.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("a lecturer picks the cube, edits it with the mouse, saves it and takes the edits back") {
    Desktop desktop;
    desktop.click("Input");
    desktop.click("Small sample");
    desktop.click("Cube");
    REQUIRE(desktop.titled("Cube - step 0"));
    CHECK(desktop.shows("V − E + F = 8 − 12 + 6; in triangles 8 − 18 + 12"));
    const auto euler = [&] { return desktop.interface().find("Euler χ", "figure").value; };
    const auto green = [&] { return desktop.settled(scene_middle).count(palette_of(Theme::dark).green); };
    CHECK(green() == 0);

    desktop.click_at({420, 500}); // on the front face
    CHECK(desktop.value_of("Edges E") == "12 → 13");
    CHECK(desktop.value_of("Vertices V") == "8, as before");
    CHECK(euler() == "2");
    CHECK(green() > 500);
    desktop.click_at({720, 480}, 3); // on the right one
    CHECK(desktop.value_of("V − E + F") == "2 → 1");
    CHECK(euler() == "1");

    desktop.keys({"ctrl+s"});
    const std::filesystem::path saved = desktop.program().working_folder() / "hullscope-cube.obj";
    REQUIRE(eventually([&] { return exists(saved); }));
    CHECK(run_hullscope({"inspect", saved}).out.find("8 vertices, 13 edges, 6 faces") != std::string::npos);

    desktop.keys({"ctrl+z", "ctrl+z", "ctrl+y"});
    CHECK(desktop.value_of("Faces F") == "6 → 7");
    desktop.click("Undo");
    CHECK(desktop.shows("Cube: V − E + F = 8 − 12 + 6 = 2"));
    CHECK(green() == 0);
}
