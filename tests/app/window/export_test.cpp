#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/load.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr std::string_view octahedron = "v 1 0 0\nv -1 0 0\nv 0 2 0\nv 0 -2 0\nv 0 0 3\nv 0 0 -3\nf 1 3 5\nf 3 2 5\n"
                                        "f 2 4 5\nf 4 1 5\nf 3 1 6\nf 2 3 6\nf 4 2 6\nf 1 4 6\n";

} // namespace

TEST_CASE("a panel that is too long shows a scroll bar that can be dragged") {
    const Desktop desktop({"--sample", "torus"});
    const Interface::Item last = desktop.interface().find("Export");
    REQUIRE(!last.in_view());
    const Rectangle bar{last.view.x + last.view.width, last.view.y, 9, last.view.height};
    CHECK(desktop.settled(bar).count(palette_of(Theme::dark).panel) < 8 * bar.height);
    desktop.drag(bar.center(), {bar.center().x, bar.y + bar.height - 1});
    CHECK(desktop.interface().find("Export").in_view());
}

TEST_CASE("the export controls preview a hull and save the one that the slider asks for") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("gem.obj", octahedron))});
    const auto previewed = [&] { return desktop.settled(scene_middle).count(palette_of(Theme::dark).green) > 100; };
    const auto save = [&](const char* name) {
        desktop.click("Save beside the input");
        REQUIRE(eventually([&] { return exists(folder.path() / name); }));
        return load_file(folder.path() / name).positions.size();
    };
    desktop.click("Export");
    CHECK(!previewed()); // "Save picture" is there too
    CHECK(save("gem-hull.obj") == 6);

    const Rectangle slider = desktop.area_of("vertex budget");
    desktop.click_at({slider.x + 2, slider.center().y});
    CHECK(desktop.value_of("Vertices") == "4");
    CHECK(previewed());
    CHECK(save("gem-hull-2.obj") == 4);

    desktop.keys({"u"});
    CHECK(desktop.titled("step 1"));
    desktop.keys({"shift+u"});
    CHECK(desktop.titled("step 0"));
    CHECK(!previewed());
}

TEST_CASE("a step that was waiting for a new cloud ends the preview") {
    const Desktop desktop;
    desktop.click("Export");
    desktop.click("Preview");
    REQUIRE(desktop.value_of("Preview") == "on");
    desktop.keys({"n", "u"}, 1);
    CHECK(desktop.value_of("Preview") == "off");
}

TEST_CASE("a hull that STL's floats would flatten is neither previewed nor saved") {
    const TempFolder folder;
    const Desktop desktop(
        {to_utf8(folder.write("pebble.obj", "v 0 5000000.1 0\nv 0.1 5000000.1 0\nv 0 5000000.2 0\n"
                                            "v 0 5000000.1 0.1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"))});
    const auto previewed = [&] { return desktop.settled(scene_middle).count(palette_of(Theme::dark).green) > 100; };
    desktop.click("Export");
    desktop.click("Preview");
    CHECK(previewed());
    desktop.click("STL");
    CHECK(!previewed());
    desktop.click("Save beside the input");
    CHECK(!desktop.interface().find("Save beside the input").enabled);
    CHECK(desktop.shows("floats are too coarse"));
    CHECK(!exists(folder.path() / "pebble-hull.stl"));
}

TEST_CASE("a click in the comparison shows that shape and another hides it") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("gem.obj", octahedron))});
    desktop.click("Shapes that fit");
    const Screenshot bare = desktop.settled(scene_middle);
    desktop.click("Sphere");
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).amber) > 100);
    desktop.click("Sphere");
    CHECK(desktop.settled(scene_middle) == bare);
}
