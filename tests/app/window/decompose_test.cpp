#include "app/view/palette.hpp"
#include "engine/io/load.hpp"
#include "tests/app/broken_cube.hpp"
#include "tests/app/doorway.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// Translucent vermilion, over anything.
std::size_t reddish_pixels(const Desktop& desktop) {
    return std::ranges::count_if(desktop.settled({170, 100, 560, 660}).pixels,
                                 [](Color pixel) { return pixel.r > pixel.g + 40 && pixel.g > pixel.b; });
}

/// From a figure such as "50 cm (10%)".
double centimetres(const std::string& figure) {
    REQUIRE(figure.find(" cm (") != std::string::npos);
    return std::stod(figure);
}

} // namespace

TEST_CASE("U splits a doorway open, the plot chooses the count, and D hides it all") {
    const TempFolder folder;
    const Desktop desktop({folder.write("doorway.obj", doorway_obj), "--mode", "decompose"});
    CHECK(desktop.shows("Parts: 1 hull"));
    CHECK(centimetres(desktop.value_of("Greatest excess")) == doctest::Approx(50).epsilon(0.02));
    CHECK(reddish_pixels(desktop) > 5000);
    CHECK_FALSE(desktop.shows("cutting plane"));

    desktop.keys({"u"});
    CHECK(desktop.shows("Split: "));
    CHECK(desktop.shows("cutting plane"));

    desktop.click("Fewest hulls within the tolerance");
    CHECK(desktop.shows("3 hulls, the fewest within 2%"));
    CHECK(desktop.value_of("Greatest excess") == "none");
    CHECK_FALSE(desktop.shows("greatest excess"));

    const Rectangle plot = desktop.area_of("excess by hulls");
    desktop.click_at({plot.x + 2, plot.center().y});
    CHECK(desktop.shows("Merge: 1 hull"));
    CHECK(reddish_pixels(desktop) > 5000);
    desktop.drag({plot.x + 2, plot.center().y}, {plot.x + plot.width - 2, plot.center().y});
    CHECK(std::stoi(desktop.value_of("Hulls")) >= 3);

    desktop.click("Tolerance, %");
    desktop.type("15");
    desktop.keys({"Return"});
    CHECK(desktop.shows("1 hull, the fewest within 15%"));
    desktop.keys({"d"});
    CHECK(reddish_pixels(desktop) == 0);
    CHECK_FALSE(desktop.shows("excess by hulls"));
}

TEST_CASE("Export saves the hulls of the step that is shown") {
    const TempFolder folder;
    const Desktop desktop({folder.write("doorway.obj", doorway_obj), "--mode", "decompose"});
    const auto save = [&](const char* name) {
        desktop.click("Save beside the input");
        REQUIRE(eventually([&] { return exists(folder.path() / name); }));
        return load_file(folder.path() / name);
    };
    desktop.click("Export");
    CHECK(save("doorway-hull.obj").positions.size() == 8);

    desktop.click("Fewest hulls within the tolerance");
    CHECK(desktop.value_of("Excess") == "none");
    const Soup three = save("doorway-hull-2.obj");
    CHECK(three.parts.size() == 3);
    CHECK(three.positions.size() == 24);

    const Rectangle slider = desktop.area_of("vertex budget");
    desktop.click_at({slider.x + 2, slider.center().y});
    CHECK(desktop.shows("3 collision hulls"));
    CHECK(desktop.shows("miss: mesh left bare"));
    CHECK(desktop.value_of("Miss") != "none");
    CHECK(save("doorway-hull-3.obj").positions.size() == 12);
}

TEST_CASE("for Godot each object keeps hulls of its own, and they can be saved alone") {
    const TempFolder folder;
    const std::string step =
        "o Step\nv 0 0 1\nv 1 0 1\nv 0 0 2\nv 0 1 1\nf -4 -3 -2\nf -4 -2 -1\nf -4 -1 -3\nf -3 -1 -2\n";
    const Desktop desktop(
        {folder.write("porch.obj", "o Wall\n" + std::string(doorway_obj) + step), "--mode", "decompose"});
    desktop.keys({"End"});
    CHECK(desktop.shows("Merge: 1 hull"));
    desktop.click("Export");
    desktop.click("Engine");
    desktop.click("Godot");
    CHECK(desktop.value_of("Hulls") == "2");
    CHECK(desktop.shows("of that object's diagonal"));

    const auto save = [&](const char* name) {
        desktop.click("Save beside the input");
        REQUIRE(eventually([&] { return exists(folder.path() / name); }));
        return load_file(folder.path() / name).parts.size();
    };
    CHECK(save("porch-hull.glb") == 4);
    desktop.click("Hulls only");
    CHECK(save("porch-hull-2.glb") == 2);
}

TEST_CASE("one hull of a doorway shows its excess, and that of a cube has none") {
    const TempFolder folder;
    const Desktop desktop({folder.write("doorway.obj", doorway_obj)});
    desktop.click("Export");
    desktop.click("Per part");
    CHECK(desktop.value_of("Share of the volume") == "100.0%");
    CHECK(centimetres(desktop.value_of("Excess")) == doctest::Approx(50).epsilon(0.02));
    CHECK(desktop.value_of("Miss") == "none");
    CHECK(desktop.shows("cm off the mesh"));
    CHECK(reddish_pixels(desktop) > 5000);
    CHECK(desktop.shows("The Decompose tab"));

    desktop.drop({folder.write("cube.obj", cube_obj)});
    REQUIRE(desktop.titled("cube.obj"));
    CHECK(desktop.value_of("Excess") == "none");
    CHECK_FALSE(desktop.shows("The Decompose tab"));
}

TEST_CASE("Esc cancels a decomposition, and a button starts it again") {
    const Desktop desktop({"--sample", "Klein bottle"});
    desktop.click("LOD");
    desktop.keys({"m", "Escape"});
    REQUIRE(desktop.shows("The decomposition was cancelled"));
    desktop.click("Decompose again");
    CHECK(desktop.shows("Parts: 1 hull"));
    desktop.keys({"n"});
    CHECK(desktop.shows("A point cloud has no surface"));
}

TEST_CASE("all seven tabs have their whole names in a small window") {
    const TempFolder folder;
    const Desktop desktop({"--sample", "cube", "--check", folder.write("cube.obj", cube_obj)});
    desktop.resize({1280, 720});
    for (const char* name : {"Hull", "Plane", "Mesh", "LOD", "Decompose", "Collision", "Check"}) {
        CAPTURE(name);
        const Interface::Item tab = desktop.interface().find(name, "choice");
        CHECK(desktop.interface().find(name, "text").area.width + 9 <= tab.area.width);
        desktop.click_at(tab.area.center());
        CHECK(desktop.interface().find(name, "choice").value == "on");
    }
}
