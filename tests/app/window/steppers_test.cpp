#include "app/view/palette.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>

#include <iterator>
#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// The arguments of the command line that Ctrl+C copies.
Words copied_arguments(const Desktop& desktop) {
    desktop.keys({"ctrl+c", "Escape"});
    static_cast<void>(desktop.interface());
    std::istringstream line(desktop.clipboard());
    Words words{std::next(std::istream_iterator<std::string>(line)), std::istream_iterator<std::string>()};
    for (std::string& word : words) {
        std::erase(word, '\'');
    }
    return words;
}

} // namespace

TEST_CASE("GJK ends in an overlap until a body is dragged away and the command line reopens that") {
    constexpr glm::ivec2 on_b{330, 370};
    const Desktop desktop({"--demo", "gjk"});
    desktop.keys({"u", "u", "u"});
    CHECK(desktop.shows("makes the simplex a triangle"));
    desktop.keys({"u"});
    CHECK(desktop.shows("the tetrahedron encloses the origin"));

    desktop.drag(on_b, on_b + glm::ivec2(110, -130));
    CHECK(desktop.shows("proves a gap"));
    const std::vector<std::string> words = desktop.interface().texts_in(scene_middle);
    const Desktop again(copied_arguments(desktop));
    CHECK(again.shows("proves a gap"));
    CHECK(again.interface().texts_in(scene_middle) == words);

    desktop.click("Overlapping");
    CHECK(desktop.shows("do A and B overlap?"));
}

TEST_CASE("the sweep counts its tests and a box that is dragged clear needs none") {
    const Desktop desktop({"--demo", "sweep"});
    desktop.keys({"u", "u"});
    CHECK(desktop.shows("active list:  C  A"));
    CHECK(desktop.value_of("Tested") == "1");
    CHECK(desktop.value_of("Found") == "1");

    const glm::ivec2 in_a = desktop.settled().find(palette_of(Theme::dark).yellow) + glm::ivec2(75, 50);
    desktop.drag(in_a, in_a + glm::ivec2(400, 0));
    CHECK(desktop.shows("F enters alone"));
    CHECK(desktop.value_of("Tested") == "0");
    CHECK(Desktop(copied_arguments(desktop)).shows("F enters alone"));
}
