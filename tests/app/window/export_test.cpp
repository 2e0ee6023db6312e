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

// With the panel scrolled to its end.
constexpr glm::ivec2 export_heading{1250, 886};
constexpr glm::ivec2 shapes_heading{1250, 743};
constexpr glm::ivec2 sphere_line{1150, 614};
constexpr glm::ivec2 slider_start{1102, 669};
constexpr glm::ivec2 stl_button{1296, 840};
constexpr glm::ivec2 save_button{1250, 874};

void scroll_to_end(const Desktop& desktop) {
    desktop.run({"xdotool", "mousemove", "1090", "600", "click", "--repeat", "15", "--delay", "10", "5"});
    static_cast<void>(desktop.settled());
}

void open_section(const Desktop& desktop, glm::ivec2 heading) {
    scroll_to_end(desktop);
    desktop.click(heading);
    static_cast<void>(desktop.settled());
    scroll_to_end(desktop);
}

} // namespace

TEST_CASE("a panel that is too long shows a scroll bar that can be dragged") {
    const Desktop desktop({"--sample", "torus"});
    constexpr Rectangle bar{1431, 220, 9, 680};
    constexpr Rectangle body{1100, 220, 320, 680};
    const Screenshot top = desktop.settled(body);
    CHECK(desktop.settled(bar).count(palette_of(Theme::dark).panel) < 8 * 680);
    desktop.drag({1435, 400}, {1435, 800});
    CHECK(desktop.settled(body) != top);
}

TEST_CASE("the export controls preview a hull and save the one that the slider asks for") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("gem.obj", octahedron))});
    const auto previewed = [&] { return desktop.settled(scene_middle).count(palette_of(Theme::dark).green) > 100; };
    const auto save = [&](const char* name) {
        desktop.click(save_button);
        REQUIRE(eventually([&] { return exists(folder.path() / name); }));
        return load_file(folder.path() / name).positions.size();
    };
    CHECK(!previewed());
    open_section(desktop, export_heading);
    CHECK(previewed());
    CHECK(save("gem-hull.obj") == 6);

    desktop.click(slider_start);
    CHECK(previewed());
    CHECK(save("gem-hull-2.obj") == 4);

    desktop.keys({"u"});
    CHECK(desktop.titled("step 1"));
    desktop.keys({"shift+u"});
    CHECK(desktop.titled("step 0"));
    CHECK(!previewed());
}

TEST_CASE("a hull that STL's floats would flatten is neither previewed nor saved") {
    const TempFolder folder;
    const Desktop desktop(
        {to_utf8(folder.write("pebble.obj", "v 0 5000000.1 0\nv 0.1 5000000.1 0\nv 0 5000000.2 0\n"
                                            "v 0 5000000.1 0.1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"))});
    const auto previewed = [&] { return desktop.settled(scene_middle).count(palette_of(Theme::dark).green) > 100; };
    open_section(desktop, export_heading);
    CHECK(previewed());
    desktop.click(stl_button);
    CHECK(eventually([&] { return !previewed(); }));
    scroll_to_end(desktop);
    desktop.click(save_button);
    CHECK(desktop.settled({1100, 760, 320, 100}).count(palette_of(Theme::dark).amber) > 0);
    CHECK(!exists(folder.path() / "pebble-hull.stl"));
}

TEST_CASE("a click in the comparison shows that shape and another hides it") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("gem.obj", octahedron))});
    open_section(desktop, shapes_heading);
    const Screenshot bare = desktop.settled(scene_middle);
    desktop.click(sphere_line);
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).amber) > 100);
    desktop.click(sphere_line);
    CHECK(desktop.settled(scene_middle) == bare);
}
