#include "app/viewer/command_table.hpp"
#include "app/workbench/mode_table.hpp"
#include "tests/app/broken_cube.hpp"
#include "tests/app/viewer/bench.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hullscope;
using testing::Bench;

namespace {

const Source cloud = CloudRecipe{};
const Source torus = SampleName{"Torus"};
const Source flat_points = PastedText{"0 0\n1 0\n0 1\n1 2\n"};

} // namespace

TEST_CASE_FIXTURE(Bench, "an input opens on the tab that suits it unless the user has chosen another") {
    CHECK(open(torus) == "Mesh");
    CHECK(open(cloud) == "Hull");
    choose("Mesh");
    CHECK(open(cloud) == "Mesh");
    CHECK(open(flat_points) == "Plane");
    CHECK(open(torus) == "Mesh");
    CHECK(open(flat_points) == "Plane");
    CHECK(open(cloud) == "Plane");
    CHECK(open(torus) == "Plane");
    choose("Collision");
    CHECK(open(cloud) == "Collision");
}

TEST_CASE_FIXTURE(Bench, "U moves a cursor through the recorded run and carries on from tab to tab") {
    const SharedRun run = document().hull_run();
    mode().timeline().step_forward();
    choose("Mesh");
    mode().timeline().step_forward();
    update(1);
    CHECK(document().hull_run() == run);
    CHECK(pace() == Pace::rest);
    choose("Plane");
    CHECK(mode().timeline().step() == 0);
    choose("Hull");
    CHECK(mode().timeline().step() == 2);
}

TEST_CASE("every mode works with no other beside it") {
    for (const ModeKind& kind : mode_kinds()) {
        CAPTURE(std::string(kind.name));
        const testing::TempFolder folder;
        Bench bench({.source = SampleName{"Torus"},
                     .loading = {.run = {.checked = {folder.write("cube.obj", testing::cube_obj)}}}});
        ShapeTools shapes(bench.document(), bench.saver(), bench.viewing());
        Tabs alone({&kind, 1},
                   {bench.document(), bench.loader(), bench.saver(), bench.status(), bench.viewing(), bench.hull(),
                    shapes, bench.objects()},
                   {});
        alone.open(Arrival::fresh);
        Mode& mode = alone.mode();
        mode.timeline().go_to(2);
        for (mode.update(1); bench.document().results().working(); mode.update(1)) {
            bench.document().results().poll();
        }
        Picture picture = mode.scene();
        const Scenery bare = picture.scenery;
        CHECK(!picture.caption.title.empty());
        CHECK(picture.legend.empty());
        mode.debug_draw(picture);
        CHECK(!picture.legend.empty());
        CHECK(!(picture.scenery == bare));
    }
}

TEST_CASE("no two modes have the same flag and no two commands the same key") {
    std::set<std::string_view> flags;
    for (const ModeKind& kind : mode_kinds()) {
        for (const ModeFlag& flag : kind.flags) {
            CHECK(flags.insert(flag.name).second);
        }
    }
    for (const CommandRow& row : command_table()) {
        CHECK(command_for(row.key) == row.command);
        CHECK(&row_of(row.command) == &row);
    }
}

TEST_CASE_FIXTURE(Bench, "a mesh is translucent while its hull grows inside it") {
    open(torus);
    const auto finish_at = [&](Index step) {
        mode().timeline().go_to(step);
        Picture picture = scene();
        CHECK(picture.scenery.meshes.at(0).finish == Finish::solid); // with D off there is no hull to show
        debug_draw(picture);
        return picture.scenery.meshes.at(0).finish;
    };
    CHECK(finish_at(0) == Finish::solid);
    CHECK(finish_at(1) == Finish::translucent);
    CHECK(finish_at(mode().timeline().last_step()) == Finish::solid);
}
