#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr std::string_view tetrahedron = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
constexpr Rectangle name_line{1100, 14, 320, 32};
constexpr Rectangle message_area{250, 100, 580, 160};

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

TEST_CASE("a dropped mesh shows its Euler characteristic and genus and LOD Group") {
    // The cards must look like those of shapes whose figures are known: a hull is a sphere, and the sample a torus.
    const TempFolder folder;
    Screenshot torus_euler;
    Screenshot torus_genus;
    {
        const Desktop torus({"--sample", "torus"});
        torus_euler = torus.settled(euler_card);
        torus_genus = torus.settled(genus_card);
    }
    const Desktop desktop({"--step", "1"});
    const Screenshot sphere_euler = desktop.settled(euler_card);
    const Screenshot sphere_genus = desktop.settled(genus_card);
    REQUIRE(sphere_euler != torus_euler);
    REQUIRE(sphere_genus != torus_genus);

    desktop.drop({folder.write("my ring.obj", ring_obj())});
    REQUIRE(desktop.titled("my ring.obj - step 0 "));
    CHECK(desktop.settled(euler_card) == torus_euler);
    CHECK(desktop.settled(genus_card) == torus_genus);
    const Screenshot large_prop = desktop.settled(group_card);
    CHECK(desktop.settled(scene_middle).count(palette_of(Theme::dark).backdrop) < 500'000); // of 612,000

    desktop.drop({folder.write("corner.obj", tetrahedron)});
    REQUIRE(desktop.titled("corner.obj - step 0 "));
    CHECK(desktop.settled(euler_card) == sphere_euler);
    CHECK(desktop.settled(genus_card) == sphere_genus);
    CHECK(desktop.settled(group_card) != large_prop); // its radius is under a metre
    desktop.keys({"u"});
    CHECK(desktop.titled("corner.obj - step 1 "));
}

TEST_CASE("a bad file gives a message and what was open stays") {
    const TempFolder folder;
    const Desktop desktop({"--step", "1", "--points", "50"});
    const Screenshot before = desktop.settled();
    desktop.drop({folder.write("bad.obj", "v 0 0 0\nf 1 2 3\n")});
    CHECK(desktop.settled(message_area).count(palette_of(Theme::dark).vermilion) > 500);
    CHECK(desktop.title() == "50 random points - step 1 - hullscope");
    desktop.keys({"Escape"});
    CHECK(desktop.settled() == before);
}

TEST_CASE("names in any script are drawn with their own letters") {
    const TempFolder folder;
    const Desktop desktop;
    std::vector<Screenshot> drawn;
    for (const std::string name : {"圆环.obj", "立方.obj", "حلقة.obj", "مكعب.obj", "%s%n ##.obj"}) {
        desktop.drop({folder.write(name, tetrahedron)});
        REQUIRE(desktop.titled(name));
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
    const Screenshot ring_genus = desktop.settled(genus_card);

    folder.write("deeper/b.OBJ", tetrahedron);
    CHECK(eventually([&] { return desktop.settled(genus_card) != ring_genus; }));
    folder.write("deeper/b.OBJ", ring_obj());
    CHECK(eventually([&] { return desktop.settled(genus_card) == ring_genus; }));
    CHECK(desktop.settled(scene_middle) == ring);
}

TEST_CASE("the chooser opens a typed path and typing runs no shortcut") {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("dun.obj", tetrahedron);
    Desktop desktop;
    const Screenshot closed = desktop.settled();
    desktop.keys({"o"});
    REQUIRE(desktop.settled() != closed);
    desktop.type(to_utf8(file));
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
    static_cast<void>(desktop.settled());
    desktop.type("other");
    desktop.keys({"Return"});
    CHECK(desktop.titled("another.obj - step 0 "));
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
