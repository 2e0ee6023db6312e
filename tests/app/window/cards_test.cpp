// The three cards. For c pieces with g handles, k cross-caps and b boundary loops, χ = 2c − 2g − k − b. The groups
// follow from assets/rules.toml.
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// The words that are drawn on the cards.
std::string cards(const Desktop& desktop) {
    const Interface shown = desktop.interface();
    std::string words;
    for (const char* name : {"Euler χ", "Genus", "LOD Group"}) {
        for (const std::string& text : shown.texts_in(shown.find(name).area)) {
            words += "[" + text + "]";
        }
    }
    return words;
}

std::string saying(const char* euler, const char* genus, const char* group) {
    return fmt::format("[Euler χ][{}][Genus][{}][LOD Group][{}]", euler, genus, group);
}

std::string tetrahedron(double side) {
    return fmt::format("v 0 0 0\nv {0} 0 0\nv 0 {0} 0\nv 0 0 {0}\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", side);
}

} // namespace

TEST_CASE("the cards give the Euler characteristic and genus and LOD Group of each sample") {
    const Desktop desktop({"--sample", "sphere"});
    CHECK(cards(desktop) == saying("2", "0", "SmallProp")); // its radius is 0.5 m
    desktop.click("Input");
    const auto cards_of = [&](const char* sample) {
        desktop.click("Sample");
        desktop.click(sample);
        return cards(desktop);
    };
    CHECK(cards_of("Torus") == saying("0", "1", "LargeProp")); // these four have radii between 1 and 4 m
    CHECK(cards_of("Triple torus") == saying("−4", "3", "LargeProp"));
    CHECK(cards_of("Möbius strip") == saying("0", "1", "LargeProp"));
    CHECK(cards_of("Klein bottle") == saying("0", "2", "LargeProp"));
    CHECK(cards_of("Open vase") == saying("0", "0", "SmallProp"));
    CHECK(cards_of("Chain") == saying("0", "5", "Deco")); // five tori
}

TEST_CASE("the cards follow a dropped mesh and its unit and its shading model") {
    // A corner of a cube of side s has the radius s · √(2/3).
    const TempFolder folder;
    const Desktop desktop;
    desktop.drop({folder.write("hill.obj", tetrahedron(1000))});
    CHECK(cards(desktop) == saying("2", "0", "Vista"));
    desktop.click("cm");
    CHECK(cards(desktop) == saying("2", "0", "LevelArchitecture"));
    desktop.click("mm");
    CHECK(cards(desktop) == saying("2", "0", "SmallProp"));
    desktop.click("Shading");
    desktop.click("two_sided_foliage");
    CHECK(cards(desktop) == saying("2", "0", "Foliage"));

    desktop.drop({folder.write("disc.obj", "v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3\n")}); // its radius is √2
    CHECK(cards(desktop) == saying("1", "0", "LargeProp"));
    desktop.keys({"u"}); // a mesh's cards are its own, and not its hull's
    REQUIRE(desktop.titled("disc.obj - step 1 "));
    CHECK(cards(desktop) == saying("1", "0", "LargeProp"));
}

TEST_CASE("for a cloud the cards describe its hull so far") {
    // Every point of a sphere is a vertex, and a triangulated sphere has 3V − 6 edges and 2V − 4 faces.
    const Desktop desktop({"--points", "50", "--shape", "sphere", "--unit", "cm"});
    CHECK(cards(desktop) == saying("–", "–", "–"));
    for (int vertices = 4; vertices <= 6; ++vertices) {
        desktop.keys({"u"});
        CHECK(cards(desktop) == saying("2", "0", "SmallProp"));
        CHECK(desktop.shows(fmt::format("V − E + F = {} − {} + {}", vertices, 3 * vertices - 6, 2 * vertices - 4)));
    }
    desktop.keys({"End", "m"});
    CHECK(cards(desktop) == saying("2", "0", "SmallProp"));
    CHECK(desktop.shows("V − E + F = 50 − 144 + 96"));
    desktop.click("Hull");
    desktop.keys({"r"});
    CHECK(cards(desktop) == saying("–", "–", "–"));
}
