#include "tests/app/window/desktop.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

std::string cards(const Desktop& desktop) {
    const Interface shown = desktop.interface();
    return shown.find("Euler χ").value + " " + shown.find("Genus").value + " " +
           shown.find("LOD Group", "figure").value;
}

struct Yard {
    TempFolder folder;
    std::string path = folder.write("yard.obj", yard_obj());
};

} // namespace

TEST_CASE_FIXTURE(Yard, "a click on an object's line makes the cards and U and every tab speak of it") {
    const Desktop desktop({path});
    CHECK(cards(desktop) == "4 1 LevelArchitecture");
    CHECK(desktop.shows("3 objects, measured together"));
    CHECK(desktop.value_of("Group of Crate") == "SmallProp");
    CHECK(desktop.value_of("Group of Tyre") == "LargeProp");

    desktop.click("Tyre");
    CHECK(cards(desktop) == "0 1 LargeProp");
    CHECK(desktop.shows("One of 3 objects in yard.obj"));
    desktop.click("Crate");
    CHECK(cards(desktop) == "2 0 SmallProp");
    desktop.keys({"End"});
    CHECK(desktop.titled("Crate - step 5 ")); // a tetrahedron, and then the other four corners
    desktop.click("Plane");
    CHECK(desktop.titled("Crate - step 0 "));
    desktop.click("Mesh");
    desktop.keys({"ctrl+c"});
    CHECK(desktop.clipboard().find(" --object Crate --step 5") != std::string::npos);
    desktop.keys({"Escape"});
    CHECK(cards(desktop) == "4 1 LevelArchitecture");
}

TEST_CASE_FIXTURE(Yard, "a click in the scene selects an object, and one beside it selects none") {
    const Desktop desktop({path});
    desktop.click_at(scene_middle.center() - glm::ivec2(80, 0));
    CHECK(cards(desktop) == "2 0 LevelArchitecture");
    CHECK(desktop.titled("Wall - step 0 "));
    const glm::ivec2 beside{1000, 130};
    desktop.keys({"u"});
    desktop.click_at(beside);
    CHECK(cards(desktop) == "2 0 LevelArchitecture"); // the run is not thrown away
    desktop.keys({"r"});
    desktop.click_at(beside - 20);
    CHECK(cards(desktop) == "4 1 LevelArchitecture");
}

TEST_CASE_FIXTURE(Yard, "the cards speak of the objects that are shown") {
    const Desktop desktop({path});
    const Screenshot all = desktop.settled();
    desktop.click("Wall");
    desktop.click("Hide");
    CHECK(desktop.shows("2 of 3 objects: those shown"));
    desktop.click("Show Crate");
    CHECK(cards(desktop) == "0 1 LargeProp");
    desktop.click("Show Tyre");
    CHECK(cards(desktop) == "0 1 LargeProp"); // the last one stays
    desktop.click("Show all");
    CHECK(cards(desktop) == "4 1 LevelArchitecture");
    CHECK((desktop.settled() == all));
}

TEST_CASE_FIXTURE(Yard, "--object opens as selecting and isolating do") {
    // The caption is left out: newer ImGui packs glyphs as they are first used, which can round a pixel another way.
    Screenshot by_hand;
    {
        const Desktop desktop({path});
        desktop.click("Tyre");
        const Screenshot among_others = desktop.settled(scene_middle);
        desktop.click("Frame");
        const Screenshot framed = desktop.settled(scene_middle);
        desktop.click("Isolate");
        by_hand = desktop.settled(scene_middle);
        CHECK((framed != among_others));
        CHECK((by_hand != framed));
        desktop.keys({"Escape"}); // which also ends the isolation
        desktop.click("Tyre");
        CHECK((desktop.settled(scene_middle) == among_others));
    }
    const Desktop desktop({path, "--object", "Tyre"});
    CHECK((desktop.settled(scene_middle) == by_hand));
    CHECK(desktop.shows("One of 3 objects"));
}

TEST_CASE_FIXTURE(Yard, "a file's own levels can be stepped through, and the choice outlasts a reload") {
    const Desktop desktop({path, "--object", "Tyre"});
    CHECK(desktop.value_of("V, E, F") == "288 · 864 · 576");
    desktop.click("1");
    CHECK(desktop.value_of("V, E, F") == "32 · 96 · 64");
    CHECK(desktop.shows("LOD 1 of Tyre in yard.obj"));
    folder.write("yard.obj",
                 objects_obj({{"Tyre_LOD1", make_torus(1, 0.3, 5, 4)}, {"Tyre_LOD0", make_torus(1, 0.3, 9, 9)}}));
    CHECK(eventually([&] { return desktop.value_of("V, E, F") == "20 · 60 · 40"; }));
}

TEST_CASE_FIXTURE(Yard, "collision parts are a layer that is off at first") {
    const Desktop desktop({path, "--object", "Crate"});
    const Screenshot bare = desktop.settled(scene_middle);
    CHECK(!desktop.shows("collision parts"));
    desktop.click("Layers");
    desktop.click("Collision parts");
    CHECK(desktop.shows("collision parts"));
    CHECK((desktop.settled(scene_middle) != bare));
    CHECK(desktop.value_of("Euler χ") == "2");
}

TEST_CASE("of thousands of objects only the lines in view are drawn, and a filter finds the rest") {
    std::vector<std::pair<std::string, Soup>> boxes;
    for (int i = 0; i < 3000; ++i) {
        const Vec3 at(i % 60 * 2, 0, std::floor(i / 60.0) * 2);
        boxes.emplace_back(fmt::format("Box{}", i), make_box(at, at + 1.0));
    }
    const TempFolder folder;
    const Desktop desktop({folder.write("boxes.obj", objects_obj(boxes))});
    CHECK(desktop.interface().items.size() < 300);
    desktop.click("Filter by name");
    desktop.type("box2999");
    desktop.click("Box2999");
    CHECK(cards(desktop) == "2 0 SmallProp");
}

TEST_CASE("a file of one object and nothing else has no list") {
    const Desktop desktop({"--sample", "torus"});
    CHECK(!desktop.shows("Objects"));
}
