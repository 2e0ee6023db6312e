#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr std::string_view tetrahedron = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

/// A square frame: genus 1.
std::string ring_obj() {
    std::string text;
    for (const char* corner : {"1 1", "-1 1", "-1 -1", "1 -1"}) {
        const std::string xy = corner;
        const std::string half = (xy[0] == '-' ? "-0.5 " : "0.5 ") + std::string(xy.ends_with("-1") ? "-0.5" : "0.5");
        for (const std::string& vertex : {xy + " 0.3", xy + " -0.3", half + " 0"}) {
            text += "v " + vertex + "\n";
        }
    }
    for (int side = 0; side < 4; ++side) {
        for (int i = 0; i < 3; ++i) {
            const auto vertex = [&](int along, int around) {
                return " " + std::to_string((side + along) % 4 * 3 + (i + around) % 3 + 1);
            };
            text += "f" + vertex(0, 0) + vertex(0, 1) + vertex(1, 1) + vertex(1, 0) + "\n";
        }
    }
    return text;
}

} // namespace

TEST_CASE("a dropped mesh is drawn and measured and can be stepped") {
    const TempFolder folder;
    const Desktop desktop({"--step", "1"});
    desktop.drop({folder.write("my ring.obj", ring_obj())});
    REQUIRE(desktop.titled("my ring.obj - step 0 "));
    CHECK(desktop.value_of("V, E, F") == "12 · 24 · 12");
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).backdrop) < 500'000); // of 612,000
    desktop.keys({"u"});
    CHECK(desktop.titled("my ring.obj - step 1 "));
}

TEST_CASE("a bad file gives a message and what was open stays") {
    const TempFolder folder;
    const Desktop desktop({"--step", "1", "--points", "50"});
    const Screenshot before = desktop.settled();
    desktop.drop({folder.write("bad.obj", "v 0 0 0\nf 1 2 3\n")});
    CHECK(desktop.shows("bad.obj:2"));
    CHECK(desktop.settled(desktop.area_of("error")).count(palette_of(Theme::dark).vermilion) > 500);
    CHECK(desktop.title() == "50 random points - step 1 - hullscope");
    desktop.keys({"Escape"});
    CHECK(desktop.settled() == before);
}

TEST_CASE("names in any script are drawn with their own letters") {
    const TempFolder folder;
    const Desktop desktop;
    const Interface::Item heading = desktop.interface().find("100 random points");
    const Rectangle name_line{heading.area.x, heading.area.y, heading.view.x + heading.view.width - heading.area.x,
                              heading.area.height};
    std::vector<Screenshot> drawn;
    for (const std::string name : {"圆环.obj", "立方.obj", "حلقة.obj", "مكعب.obj", "%s%n \"\\ ##.obj"}) {
        desktop.drop({folder.write(name, tetrahedron)});
        REQUIRE(desktop.titled(name));
        CHECK(desktop.interface().texts_in(name_line) == Words{name});
        const Screenshot line = desktop.settled(name_line);
        CHECK(std::ranges::count(drawn, line) == 0); // boxes or question marks would all look alike
        drawn.push_back(line);
    }
}

TEST_CASE("a folder gives a list and a changed file is reloaded with the camera in place") {
    const TempFolder folder;
    folder.write("a.obj", tetrahedron);
    folder.write("deeper/b.OBJ", ring_obj());
    const Desktop desktop;
    desktop.drop({folder.path()});
    REQUIRE(desktop.titled("a.obj"));
    desktop.keys({"Next"});
    REQUIRE(desktop.titled("b.OBJ"));
    desktop.drag({500, 400}, {560, 430});
    const Screenshot ring = desktop.settled(scene_middle);
    REQUIRE(desktop.value_of("V, E, F") == "12 · 24 · 12");

    folder.write("deeper/b.OBJ", tetrahedron);
    CHECK(eventually([&] { return desktop.value_of("V, E, F") == "4 · 6 · 4"; }));
    folder.write("deeper/b.OBJ", ring_obj());
    CHECK(eventually([&] { return desktop.value_of("V, E, F") == "12 · 24 · 12"; }));
    CHECK(desktop.settled(scene_middle) == ring);
}

TEST_CASE("the chooser opens a typed path and typing runs no shortcut") {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("dun.obj", tetrahedron);
    Desktop desktop;
    desktop.keys({"o"});
    REQUIRE(desktop.shows("Open this whole folder"));
    desktop.type(to_utf8(file));
    CHECK(desktop.value_of("path") == to_utf8(file));
    CHECK(desktop.title() == "100 random points - step 0 - hullscope");
    desktop.keys({"Return"});
    REQUIRE(desktop.titled("dun.obj - step 0 "));

    const std::filesystem::path here = desktop.program().working_folder();
    desktop.keys({"F12"});
    CHECK(eventually([&] { return contents_of(here / "dun-step-0.png").starts_with("\x89PNG"); }));
    desktop.keys({"F12"});
    CHECK(eventually([&] { return exists(here / "dun-step-0-2.png"); }));

    folder.write("another.obj", tetrahedron);
    desktop.keys({"o"});
    REQUIRE(desktop.shows("another.obj"));
    desktop.type("other");
    desktop.keys({"Return"});
    CHECK(desktop.titled("another.obj - step 0 "));
}

TEST_CASE("input that follows F12 waits for its picture and then means what it would have meant") {
    Desktop desktop({"--points", "30000", "--shape", "sphere"}); // too large to draw in full within a frame
    const glm::ivec2 plane_tab = desktop.area_of("Plane").center();
    desktop.keys({"u", "u", "F12", "u", "F12"}, 1);
    desktop.click_at(plane_tab);
    REQUIRE(desktop.value_of("Plane") == "on");
    for (const char* name : {"hullscope-step-2.png", "hullscope-step-3.png"}) {
        CHECK(contents_of(desktop.program().working_folder() / name).starts_with("\x89PNG"));
    }
    desktop.click("Hull");
    desktop.keys({"u", "F12", "o", "u"}, 1);
    CHECK(desktop.shows("Open this whole folder"));
    CHECK(desktop.titled("step 4 "));
}

TEST_CASE("a reload that fails says so with no further input") {
    const TempFolder folder;
    const Desktop desktop({to_utf8(folder.write("a.obj", tetrahedron))});
    const auto red = [&] { return desktop.screenshot(scene_middle).count(palette_of(Theme::dark).vermilion); };
    static_cast<void>(desktop.settled());
    REQUIRE(red() == 0);
    folder.write("a.obj", "v 0 0 0\nf 0 1 2\n");
    CHECK(eventually([&] { return red() > 100; }));
}

TEST_CASE("Ctrl+V takes an initialiser list") {
    const Desktop desktop;
    desktop.paste("{{0, 0, 0}, {1.f, 0, 0}, {0, 1.f, 0}, {0, 0, 1.f}, {1, 1, 1}}");
    REQUIRE(desktop.titled("Pasted points"));
    desktop.keys({"End"});
    CHECK(desktop.titled("step 2 "));
}

TEST_CASE("the theme is remembered and closing during a load is safe") {
    const TempFolder folder;
    const Words configured{"XDG_CONFIG_HOME=" + to_utf8(folder.path())};
    const Color white = palette_of(Theme::light).backdrop;
    folder.write("hullscope/settings.json", "{\"format\": 1, \"theme\": ");
    {
        Desktop desktop({}, configured);
        CHECK(desktop.settled().count(white) < 10'000);
        std::string many;
        for (int i = 0; i < 400'000; ++i) {
            many += std::to_string(i % 631) + " " + std::to_string(i / 631) + " " +
                    std::to_string(i % 631 * (i % 631) + i / 631 * (i / 631)) + "\n";
        }
        desktop.keys({"t"});
        desktop.drop({folder.write("bowl.xyz", many)});
        desktop.drop({folder.path() / "bowl.xyz"});
        desktop.keys({"ctrl+q"});
        CHECK(desktop.program().wait().status == 0);
    }
    CHECK(Desktop({}, configured).settled().count(white) > 500'000);
}
