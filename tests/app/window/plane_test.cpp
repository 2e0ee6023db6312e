#include "app/scene/palette.hpp"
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
    desktop.click({980, 414});
    CHECK(desktop.titled("10 edited points - step 5 "));
    desktop.drag({980, 414}, {600, 450});
    CHECK(desktop.titled("10 edited points - step 4 "));
    desktop.click({600, 450}, 3);
    CHECK(desktop.titled("9 edited points - step 4 "));
    desktop.keys({"r", "Right"});
    CHECK(desktop.titled("step 1 - phase 1"));
}
