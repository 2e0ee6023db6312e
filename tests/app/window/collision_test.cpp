#include "app/view/palette.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

constexpr Rectangle counters{1100, 264, 320, 58};
constexpr Rectangle pair_card{734, 520, 330, 260};
constexpr glm::ivec2 on_cone{720, 440};
constexpr glm::ivec2 on_input{540, 280};

} // namespace

TEST_CASE("in the Collision tab U ticks and Space plays and D hides the debug geometry") {
    const Desktop desktop({"--mode", "collision"});
    const Screenshot start = desktop.settled(scene_middle);
    for (const Color color : {colors().sky, colors().yellow, colors().vermilion, colors().ink}) {
        CHECK(start.count(color) > 30);
    }
    desktop.keys({"u", "u"});
    REQUIRE(desktop.titled("step 2 "));
    CHECK(desktop.settled(scene_middle) != start);
    desktop.keys({"shift+u", "shift+u"});
    CHECK(desktop.settled(scene_middle) == start);

    desktop.keys({"d"});
    const Screenshot bare = desktop.settled(scene_middle);
    for (const Color color : {colors().sky, colors().yellow, colors().vermilion, colors().ink}) {
        CHECK(bare.count(color) == 0);
    }
    desktop.keys({"Up", "Up", "Up", "Up", "space"});
    CHECK(desktop.titled("step 960 "));
}

TEST_CASE("bodies are picked and moved and turned and added and removed") {
    const Desktop desktop({"--mode", "collision"});
    const Screenshot one_contact = desktop.settled(counters);
    CHECK(desktop.settled(pair_card).count(colors().pink) == 0);
    desktop.click(on_cone);
    const Screenshot card = desktop.settled(pair_card);
    CHECK(card.count(colors().green) > 500);
    CHECK(card.count(colors().pink) > 500);

    desktop.drag(on_cone, on_cone + glm::ivec2(150, 0));
    CHECK(desktop.titled("8 edited bodies"));
    desktop.keys({"Escape"});
    const Screenshot parted = desktop.settled(scene_middle);
    CHECK(parted.count(colors().vermilion) == 0);
    CHECK(desktop.settled(counters) != one_contact);

    desktop.click({1388, 384}); // dragging turns
    CHECK(desktop.settled(scene_middle) == parted);
    desktop.drag(on_input, on_input + glm::ivec2(60, 0));
    desktop.keys({"Escape"});
    CHECK(desktop.settled(scene_middle) != parted);

    desktop.click(on_input, 3);
    CHECK(desktop.titled("7 edited bodies"));
    desktop.click({1320, 349}); // Add
    CHECK(desktop.settled(counters) != one_contact);
    desktop.click({1320, 382});
    CHECK(desktop.titled("8 edited bodies"));
}

TEST_CASE("the field refines until it is sharp enough and then the window sleeps") {
    const Desktop desktop({"--mode", "collision", "--demo", "refining", "--points", "100000"});
    constexpr Rectangle plot{1100, 430, 320, 64};
    CHECK(desktop.settled(plot).count(colors().sky) > 500);
    constexpr Rectangle iterations{1340, 498, 80, 24};
    const Screenshot from_far = desktop.settled(iterations);
    desktop.keys({"End"});
    REQUIRE(desktop.titled("step 480 "));
    CHECK(desktop.settled(iterations) != from_far);
}
