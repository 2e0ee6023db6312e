#include "app/view/palette.hpp"
#include "engine/hull/history.hpp"
#include "engine/mesh/clouds.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

} // namespace

TEST_CASE("U steps the hull and D hides the debug geometry") {
    const Desktop desktop;
    CHECK(desktop.title() == "100 random points - step 0 - hullscope");
    const Screenshot bare = desktop.settled(scene_middle);
    CHECK(bare.count(colors().ink) > 1000);
    CHECK(bare.count(colors().sky) == 0);

    desktop.keys({"u", "u", "u"});
    REQUIRE(desktop.titled("step 3 "));
    const Screenshot stepped = desktop.settled(scene_middle);
    for (const Color color : {colors().vermilion, colors().yellow, colors().green, colors().sky, colors().ink}) {
        CHECK(stepped.count(color) > 50);
    }

    desktop.keys({"d"});
    const Screenshot hidden = desktop.settled(scene_middle);
    for (const Color color : {colors().vermilion, colors().yellow, colors().green, colors().sky}) {
        CHECK(hidden.count(color) == 0);
    }
    CHECK(hidden.count(colors().ink) > 1000);
    CHECK(desktop.shows("Debug geometry is hidden"));

    desktop.keys({"d", "u", "shift+u"});
    CHECK(desktop.settled(scene_middle) == stepped);
    desktop.keys({"r"});
    CHECK(desktop.settled(scene_middle) == bare);
}

TEST_CASE("the buttons under the scene step and play at the chosen speed") {
    const Desktop desktop({"--points", "200", "--shape", "sphere"});
    desktop.click("Step");
    desktop.click("Step");
    CHECK(desktop.shows("2 of 197"));
    desktop.click("Back");
    CHECK(desktop.shows("1 of 197"));
    desktop.click("speed");
    desktop.click("4096 / s");
    desktop.click("Play");
    CHECK(desktop.shows("197 of 197"));
    desktop.click("Reset");
    CHECK(desktop.shows("0 of 197"));
}

TEST_CASE("a window at rest sleeps") {
    Desktop desktop({"--step", "3"});
    REQUIRE(desktop.interface().at_rest);
    const auto time_used = [&] {
        return contents_of("/proc/" + std::to_string(desktop.program().id()) + "/schedstat");
    };
    REQUIRE(!time_used().empty());
    CHECK(eventually([&] {
        const std::string before = time_used();
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        return time_used() == before;
    }));
}

TEST_CASE("no press is lost and every key reaches its step") {
    const Desktop desktop({"--points", "200", "--shape", "sphere"});
    desktop.keys(Words(150, "u"), 0);
    CHECK(desktop.titled("step 150 "));
    desktop.keys({"End", "u"});
    CHECK(desktop.titled("step 197 ")); // a tetrahedron, then one step for each other point
    desktop.keys({"r", "Up", "Up", "Up", "Up", "Up", "Up", "Up"});
    CHECK(desktop.titled("step 0 "));
    desktop.keys({"space"});
    CHECK(desktop.titled("step 197 "));
    desktop.keys({"n", "u", "u"});
    CHECK(desktop.titled("200 points on a sphere - step 2 "));
}

TEST_CASE("the arrows move through phases that each have their own picture") {
    const Desktop desktop({"--step", "4"});
    std::vector<Screenshot> pictures{desktop.settled(scene_middle)};
    for (const char* title :
         {"5 - phase 1", "5 - phase 2", "5 - phase 3", "5 - phase 4", "5 - phase 5", "5 - hullscope"}) {
        desktop.keys({"Right"});
        REQUIRE(desktop.titled(title));
        pictures.push_back(desktop.settled(scene_middle));
        CHECK(pictures.back() != pictures[pictures.size() - 2]);
    }
    CHECK(pictures[2].count(colors().yellow) == 0);
    CHECK(pictures[3].count(colors().yellow) > 100);
    for (std::size_t i = pictures.size() - 1; i-- > 0;) {
        desktop.keys({"Left"});
        CHECK(desktop.settled(scene_middle) == pictures[i]);
    }
}

TEST_CASE("clicking a point tells its story and jumps to its step") {
    std::string mode;
    SUBCASE("on the Hull tab") {
        mode = "hull";
    }
    SUBCASE("on the Mesh tab") {
        mode = "mesh";
    }
    const Desktop desktop({"--step", "6", "--mode", mode});
    const glm::ivec2 eye = desktop.settled(scene_middle).find(colors().vermilion) + scene_middle.corner();
    desktop.click_at(eye + glm::ivec2(4, 4));
    desktop.keys({"r"});
    REQUIRE(desktop.titled("step 0 "));
    desktop.click("Run until it is touched");
    CHECK(desktop.titled("step 1 ")); // where every point is first given an owner
    desktop.click("Go to step 6");
    CHECK(desktop.titled("step 6 "));
}

TEST_CASE("float32 stops at its first fault and the command line reopens it") {
    const Index last = HullHistory(make_cloud({CloudShape::rotated_grid, 125}), Arithmetic::float32).last_step();
    const Desktop desktop({"--points", "125", "--shape", "rotated-grid", "--float32"});
    desktop.keys({"End", "ctrl+c", "Escape"});
    REQUIRE(desktop.titled("step " + std::to_string(last) + " "));
    CHECK(desktop.settled(desktop.area_of("Checks")).count(colors().vermilion) > 0);
    CHECK(desktop.clipboard().starts_with("hullscope --points 125 --shape rotated-grid --seed 1 --mode hull --step " +
                                          std::to_string(last) + " --float32 --camera "));
}

TEST_CASE("shortcuts follow the layout's letters") {
    // On Dvorak the key in U's usual place is G, and U is in F's. These are those two keys' codes.
    const Desktop desktop({}, {}, [](Desktop& starting) {
        starting.keys({"Shift_L"}); // the server makes its test keyboard at the first key
        starting.run({"setxkbmap", "dvorak"});
    });
    desktop.keys({"30", "41", "41"});
    CHECK(desktop.titled("step 2 "));
    CHECK(desktop.settled().count(colors().yellow) > 0);
    CHECK(desktop.titled("step 2 "));
}

TEST_CASE("the mouse moves the camera and F frames again") {
    const Desktop desktop({"--sample", "torus"});
    const Screenshot start = desktop.settled(scene_middle);
    desktop.click_at({540, 400}, 4);
    CHECK(desktop.settled(scene_middle) != start);
    desktop.drag({500, 400}, {600, 450}, 3);
    desktop.keys({"f"});
    CHECK(desktop.settled(scene_middle) == start);
    desktop.drag({500, 400}, {600, 450});
    desktop.keys({"f"});
    CHECK(desktop.settled(scene_middle) != start);
}

TEST_CASE("a tiny window and its return do no harm") {
    const Desktop desktop({"--step", "3"});
    const Screenshot before = desktop.settled();
    for (const int side : {1, 40}) {
        desktop.resize({side, side});
        CHECK(desktop.settled() != before);
    }
    desktop.resize({1440, 900});
    CHECK(desktop.settled() == before);
}

TEST_CASE("changing the look gives the window that starts with that look") {
    constexpr Rectangle all{0, 0, 1440, 900};
    const Screenshot large = Desktop({"--text", "large"}).settled(all);
    const Desktop desktop({"--theme", "light"});
    const Screenshot light = desktop.settled(all);
    desktop.keys({"h"}); // a frame with more to draw than the later ones
    CHECK(desktop.settled(all) != light);
    desktop.keys({"h", "t", "l"});
    CHECK(desktop.settled(all) == large);
    desktop.keys({"t", "l"});
    CHECK(desktop.settled(all) == light);
}

TEST_CASE("without a display the message points to the other commands") {
    const Finished finished = run_hullscope({});
    CHECK(finished.status == 1);
    CHECK(finished.err.find("hullscope inspect") != std::string::npos);
}

TEST_CASE("the key hints and the lines of the help sheet stand in for their keys") {
    const Desktop desktop({"--no-panel"});
    desktop.click("U step");
    CHECK(desktop.titled("step 1"));
    desktop.click("H help");
    desktop.click("Go back to step 0");
    CHECK(desktop.titled("step 0"));
    CHECK_FALSE(desktop.shows("Go back to step 0"));
    desktop.click("Tab panel");
    CHECK(desktop.shows("Genus"));
}
