#include "app/view/palette.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

// In the scene, while no card is in its way.
constexpr glm::ivec2 on_cone{730, 450};
constexpr glm::ivec2 on_input{540, 300};

/// How many pixels are `color` in some light.
std::size_t count_shaded(const Screenshot& picture, Color color) {
    const auto direction = [](Color of) { return normalize(Vec3(of.r, of.g, of.b)); };
    return std::ranges::count_if(picture.pixels,
                                 [&](Color pixel) { return distance(direction(pixel), direction(color)) < 0.15; });
}

} // namespace

TEST_CASE("in the Collision tab U ticks and Space plays and D hides the debug geometry") {
    const Desktop desktop({"--mode", "collision"});
    const Screenshot start = desktop.settled(scene_middle);
    for (const Color color : {colors().sky, colors().yellow, colors().vermilion}) {
        CHECK(count_shaded(start, color) > 1000);
    }
    CHECK(start.count(colors().ink) > 30);
    desktop.keys({"u", "u"});
    REQUIRE(desktop.titled("step 2 "));
    CHECK(desktop.settled(scene_middle) != start);
    desktop.keys({"shift+u", "shift+u"});
    CHECK(desktop.settled(scene_middle) == start);

    desktop.keys({"d"});
    const Screenshot bare = desktop.settled(scene_middle);
    for (const Color color : {colors().sky, colors().yellow, colors().vermilion}) {
        CHECK(count_shaded(bare, color) == 0);
    }
    CHECK(bare.count(colors().ink) == 0);
    desktop.keys({"Up", "Up", "Up", "Up", "space"});
    CHECK(desktop.titled("step 960 "));
}

TEST_CASE("bodies are picked and moved and turned and added and removed") {
    const Desktop desktop({"--mode", "collision"});
    CHECK(desktop.value_of("All pairs") == "28"); // of 8 bodies
    CHECK(desktop.value_of("Contacts") == "1");
    CHECK(!desktop.shows("GJK distance"));
    desktop.click_at(on_cone);
    CHECK(desktop.shows("GJK distance"));
    const Screenshot card = desktop.settled(desktop.area_of("pair"));
    CHECK(card.count(colors().green) > 500);
    CHECK(card.count(colors().pink) > 500);

    desktop.keys({"Escape"});
    CHECK(!desktop.shows("GJK distance"));
    desktop.drag(on_cone, on_cone + glm::ivec2(150, 0));
    CHECK(desktop.titled("8 edited bodies"));
    desktop.keys({"Escape"});
    const Screenshot parted = desktop.settled(scene_middle);
    CHECK(count_shaded(parted, colors().vermilion) == 0);
    CHECK(desktop.value_of("Contacts") == "0");

    desktop.click("Turns");
    CHECK(desktop.settled(scene_middle) == parted);
    desktop.drag(on_input, on_input + glm::ivec2(60, 0));
    desktop.keys({"Escape"});
    CHECK(desktop.settled(scene_middle) != parted);

    desktop.click_at(on_input, 3);
    CHECK(desktop.titled("7 edited bodies"));
    CHECK(desktop.value_of("All pairs") == "21");
    desktop.click("Add");
    desktop.click("box");
    CHECK(desktop.titled("8 edited bodies"));
}

TEST_CASE("the field refines until it is sharp enough and then the window rests") {
    const Desktop desktop({"--mode", "collision", "--demo", "refining", "--points", "100000"});
    CHECK(desktop.settled(desktop.area_of("work by frame")).count(colors().sky) > 500);
    const std::string from_far = desktop.value_of("QuickHull iterations");
    desktop.keys({"End"});
    REQUIRE(desktop.titled("step 480 "));
    CHECK(desktop.value_of("QuickHull iterations") != from_far);
}
