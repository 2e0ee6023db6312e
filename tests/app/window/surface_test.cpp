#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

/// A unit cube as OBJ, whose first `reversed` quads face inwards.
std::string cube(int x, int reversed) {
    std::string text;
    for (int i = 0; i < 8; ++i) {
        text += fmt::format("v {} {} {}\n", x + i % 2, i / 2 % 2, i / 4);
    }
    for (auto quad : {std::array{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
        if (reversed-- > 0) {
            std::ranges::reverse(quad);
        }
        text += fmt::format("f {} {} {} {}\n", quad[0] - 8, quad[1] - 8, quad[2] - 8, quad[3] - 8);
    }
    return text;
}

std::ptrdiff_t violet_pixels(const Desktop& desktop) {
    return std::ranges::count_if(desktop.settled(scene_middle).pixels,
                                 [](Color pixel) { return pixel.b > pixel.r + 25 && pixel.r > pixel.g + 10; });
}

} // namespace

TEST_CASE("an inside-out mesh is reported, and does not look like a sound one") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("sound.obj", cube(0, 0)))});
    CHECK(violet_pixels(desktop) == 0);
    CHECK(!desktop.shows("back faces"));
    desktop.drop({folder.write("reversed.obj", cube(0, 6))});
    REQUIRE(desktop.titled("reversed.obj"));
    CHECK(desktop.shows("Topologically a sphere, inside out"));
    CHECK(desktop.shows("inside-out patches"));
    CHECK(desktop.value_of("Inside-out patches") == "1");
    CHECK(violet_pixels(desktop) > 50'000);
    desktop.click("Layers");
    desktop.click("Back faces");
    CHECK(violet_pixels(desktop) < 500);
    desktop.click("Table of components and patches");
    CHECK(std::ranges::count(desktop.interface().texts_in(desktop.area_of("patches")), "inside out") == 1);
}

TEST_CASE("next and previous go round the defects of a kind, and frame each") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("cubes.obj", cube(0, 6) + cube(20, 1) + cube(40, 6)))});
    const auto frames_a_mark = [&] { return desktop.settled(scene_middle).count(colors().amber) > 800; };
    CHECK(!frames_a_mark());
    desktop.click("Previous inside-out patch");
    CHECK(desktop.value_of("Inside-out patches") == "2 of 2");
    CHECK(desktop.shows("x 40.5, y 0.5, z 0.5"));
    CHECK(frames_a_mark());
    desktop.click("Next inside-out patch");
    CHECK(desktop.shows("Inside-out patch 1 of 2"));
    CHECK(frames_a_mark());

    desktop.keys({"u"});
    desktop.click("Next flipped face"); // it is on the far side
    CHECK(desktop.titled("step 0"));
    CHECK(desktop.value_of("Flipped faces") == "1 of 2");
    CHECK(desktop.value_of("Inside-out patches") == "2");
    CHECK(frames_a_mark());
    CHECK(violet_pixels(desktop) < 20'000);
    desktop.keys({"Escape"});
    CHECK(desktop.value_of("Flipped faces") == "2");
    CHECK(!frames_a_mark());
}

TEST_CASE("the surface's layers draw what their legend says, on the Hull tab too") {
    const Desktop desktop({"--sample", "torus", "--mode", "hull"});
    const Screenshot plain = desktop.settled(scene_middle);
    desktop.click("Layers");
    for (const auto& [layer, legend] : {std::pair("Wireframe", "' edges"), std::pair("Vertices", "vertices"),
                                        std::pair("Normals", "normals, smoothed by angle")}) {
        INFO(std::string(layer));
        desktop.click(layer);
        CHECK(desktop.shows(legend));
        CHECK(desktop.settled(scene_middle) != plain);
        desktop.click(layer);
    }
    CHECK(desktop.settled(scene_middle) == plain);
}
