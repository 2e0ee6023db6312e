#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("in the plane the mouse adds and drags and deletes points") {
    // Gift wrapping takes one step for each corner, so the title counts the corners.
    const Desktop desktop({"--mode", "plane", "--algorithm", "gift-wrapping", "--points", "9", "--shape", "grid"});
    desktop.keys({"End"});
    CHECK(desktop.titled("9 points in a grid - step 4 "));
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).sky) > 1000);
    desktop.click_at({980, 414});
    CHECK(desktop.titled("10 edited points - step 5 "));
    desktop.drag({980, 414}, {600, 450});
    CHECK(desktop.titled("10 edited points - step 4 "));
    desktop.click_at({600, 450}, 3);
    CHECK(desktop.titled("9 points in a grid - step 4 "));
    desktop.keys({"r", "Right"});
    CHECK(desktop.titled("step 1 - phase 1"));
}

TEST_CASE("points with two numbers open on the Plane tab and a solid leaves it") {
    // Gift wrapping takes a step for each of the square's corners, and QuickHull one for a tetrahedron.
    const TempFolder folder;
    const Desktop desktop({"--algorithm", "gift-wrapping"});
    desktop.drop({folder.write("square.txt", "P = [0 0; 4 0; 4 4; 0 4; 1 2; 2 1];")});
    REQUIRE(desktop.titled("square.txt - step 0 "));
    desktop.keys({"End"});
    CHECK(desktop.titled("square.txt - step 4 "));
    desktop.drop({folder.write("solid.txt", "0 0 0\n4 0 0\n0 4 0\n4 4 1\n")});
    REQUIRE(desktop.titled("solid.txt - step 0 "));
    desktop.keys({"End"});
    CHECK(desktop.titled("solid.txt - step 1 "));
}

TEST_CASE("edited points are undone and redone and saved and reopened") {
    const TempFolder folder;
    const Desktop desktop(
        {to_utf8(folder.write("square.txt", "0 0\n4 0\n4 4\n0 4\n")), "--algorithm", "gift-wrapping"});
    desktop.keys({"End"});
    desktop.click_at({980, 430});
    desktop.drag({980, 430}, {600, 450});
    CHECK(desktop.titled("5 edited points - step 4 "));
    desktop.keys({"ctrl+z"}); // the whole drag
    CHECK(desktop.titled("5 edited points - step 5 "));
    desktop.click("Undo");
    CHECK(desktop.titled("square.txt - step 4 "));
    desktop.keys({"ctrl+y", "ctrl+s"});
    const std::filesystem::path saved = folder.path() / "square-points.txt";
    REQUIRE(eventually([&] { return exists(saved); }));

    desktop.drop({saved});
    REQUIRE(desktop.titled("square-points.txt - step 0 "));
    desktop.keys({"End"});
    CHECK(desktop.titled("square-points.txt - step 5 "));
}

TEST_CASE("Graham's stack lists the corners so far") {
    // The scan pops point 4, which is inside the square, when it comes to point 3.
    const TempFolder folder;
    const Desktop desktop(
        {to_utf8(folder.write("square.txt", "0 0\n4 0\n4 4\n0 4\n1 2\n")), "--algorithm", "graham", "--step", "3"});
    const auto stack = [&] { return desktop.interface().texts_in(desktop.interface().find("stack", "card").area); };
    CHECK(stack() == Words{"Stack", "0", "1", "2", "4"});
    desktop.keys({"Right"});
    CHECK(stack() == Words{"Stack", "0", "1", "2", "4: pop"});
    desktop.keys({"Right"});
    CHECK(stack() == Words{"Stack", "0", "1", "2", "3"});
}
