#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

std::string case_file(std::string_view name) {
    return to_utf8(data_file("cases") / name);
}

} // namespace

TEST_CASE("the Mesh tab draws openings and loops and D leaves the mesh alone") {
    const Desktop desktop({"--sample", "triple torus", "--loops"});
    const Screenshot marked = desktop.settled(scene_middle);
    CHECK(marked.count(colors().yellow) > 200);
    CHECK(marked.count(colors().blue) > 200);
    desktop.keys({"d"});
    const Screenshot bare = desktop.settled(scene_middle);
    CHECK(bare.count(colors().yellow) + bare.count(colors().blue) == 0);
    CHECK(bare.count(colors().backdrop) < 520'000); // of 612,000
}

TEST_CASE("a seam that misses by rounding is drawn and one click welds it") {
    const Desktop desktop({case_file("topo-seam-rounding.obj")});
    CHECK(desktop.settled(scene_middle).count(colors().sky) > 200);
    CHECK(desktop.value_of("Genus") == "0");
    desktop.click("Weld within 2e-15");
    CHECK(desktop.value_of("Genus") == "1");
    CHECK(desktop.settled(scene_middle).count(colors().sky) == 0);
}

TEST_CASE("a row of the patch table highlights and frames its component") {
    const Desktop desktop({case_file("topo-three-bodies.obj")});
    desktop.click("Table of components and patches");
    REQUIRE(desktop.shows("3 components"));
    const Rectangle above_table{scene_middle.x, scene_middle.y, scene_middle.width,
                                desktop.area_of("patches").y - scene_middle.y};
    const Screenshot before = desktop.settled(above_table);
    CHECK(!desktop.shows("selected"));
    desktop.click("2");
    CHECK(desktop.shows("selected"));
    CHECK(desktop.settled(above_table) != before);
}

TEST_CASE("a folder shows its audit and a click opens a row and dropped rules apply") {
    const TempFolder folder;
    for (const char* name : {"a.obj", "b.obj", "c.obj"}) {
        folder.write(name, contents_of(case_file("topo-three-bodies.obj")));
    }
    const Desktop desktop({to_utf8(folder.path())});
    REQUIRE(desktop.titled("a.obj"));
    REQUIRE(!desktop.shows("Everything"));
    desktop.drop({folder.write("rules.toml", "[[rule]]\ngroup = \"Everything\"\n")});
    desktop.keys({"Escape"}); // the notice
    CHECK(std::ranges::count(desktop.interface().texts_in(desktop.area_of("folder")), "Everything") == 3);
    CHECK(desktop.interface().find("LOD Group", "figure").value == "Everything");
    desktop.click("c.obj");
    CHECK(desktop.titled("c.obj"));
}
