#include "app/view/palette.hpp"
#include "tests/app/inspect/meshes.hpp"
#include "tests/app/window/desktop.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("U steps through the LODs, and the slider pulls the camera back through them") {
    const TempFolder folder;
    const Desktop desktop({folder.write("ring.obj", ring_obj()), "--mode", "lod"});
    CHECK(desktop.shows("LOD 0: 576 triangles"));
    CHECK(desktop.shows("LOD 2: 144 triangles")); // in the strip
    CHECK(desktop.shows("Unreal's own reducer will differ"));
    const Rectangle subject{100, 100, 880, 420};
    const auto covered = [&] { return 880 * 420 - desktop.settled(subject).count(palette_of(Theme::dark).backdrop); };
    const std::size_t near = covered();
    desktop.keys({"u"});
    CHECK(desktop.titled("step 1"));
    CHECK(desktop.shows("where it is furthest from LOD 0"));

    const Rectangle slider = desktop.area_of("Distance");
    desktop.click_at({slider.x + slider.width - 3, slider.y + slider.height / 2});
    CHECK(desktop.titled("step 3"));
    CHECK(desktop.shows("under a pixel"));
    CHECK(covered() > 0);
    CHECK(covered() < near / 16);
    desktop.click_at({slider.x + 3, slider.y + slider.height / 2});
    CHECK(desktop.titled("step 0"));

    desktop.click("LOD 2: 144 triangles");
    CHECK(desktop.titled("step 2"));
    desktop.click("LODs of");
    desktop.click("Vista");
    CHECK(desktop.shows("Vista has a single LOD"));
}

TEST_CASE("the LOD tab shows an object's own levels, and the checks that it fails") {
    const TempFolder folder;
    const Desktop desktop({folder.write("yard.obj", yard_obj()), "--object", "Tyre", "--mode", "lod"});
    CHECK(desktop.shows("The file has 2 LODs of its own"));
    CHECK(desktop.shows("LOD 1: 64 triangles"));
    CHECK(desktop.shows("Rules"));
    desktop.drop({folder.write("studio.toml", "[[check]]\nmessage = 'Give it collision'\nhas_collision = false")});
    CHECK(eventually([&] { return desktop.shows("Failed check: Give it collision"); }));
    desktop.click("Crate");
    CHECK(desktop.titled("Crate"));
    CHECK_FALSE(desktop.shows("Failed check"));
    CHECK(desktop.shows("SmallProp has 4 LODs"));
}
