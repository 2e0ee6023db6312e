#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr Rectangle panel_body{1080, 220, 360, 680};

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
    const Screenshot disc = desktop.settled(genus_card);
    desktop.click(desktop.settled(panel_body).find(colors().accent) + glm::ivec2(panel_body.x + 20, panel_body.y + 10));
    CHECK(desktop.settled(genus_card) != disc);
    CHECK(desktop.settled(scene_middle).count(colors().sky) == 0);
}

TEST_CASE("a row of the patch table highlights and frames its component") {
    const Desktop desktop({case_file("topo-three-bodies.obj")});
    const Rectangle legend{20, 760, 150, 60};
    CHECK(desktop.settled(legend).count(colors().amber) == 0);
    desktop.click({1200, 484}); // its checkbox
    REQUIRE(desktop.settled(whole_scene).count(colors().panel) > 50'000);
    const Screenshot before = desktop.settled({300, 100, 500, 500});
    desktop.click({400, 790});
    CHECK(desktop.settled(legend).count(colors().amber) > 20);
    CHECK(desktop.settled({300, 100, 500, 500}) != before);
}

TEST_CASE("a folder shows its audit and a click opens a row and dropped rules apply") {
    const TempFolder folder;
    for (const char* name : {"a.obj", "b.obj", "c.obj"}) {
        folder.write(name, contents_of(case_file("topo-three-bodies.obj")));
    }
    const Desktop desktop({to_utf8(folder.path())});
    const Rectangle table{30, 700, 1000, 110};
    const Screenshot rows = desktop.settled(table);
    const Screenshot group = desktop.settled(group_card);
    desktop.drop({folder.write("rules.toml", "[[rule]]\ngroup = \"Everything\"\n")});
    desktop.keys({"Escape"}); // the notice
    CHECK(desktop.settled(table) != rows);
    CHECK(desktop.settled(group_card) != group);
    desktop.click({300, 792});
    CHECK(desktop.titled("c.obj"));
}
