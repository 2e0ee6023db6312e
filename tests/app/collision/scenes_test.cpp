#include "app/modes/collision/arena_picture.hpp"
#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/field.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/assets.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("the first scene has every primitive and shows every standing") {
    Random random(1);
    const std::vector<ArenaBody> cast = all_shapes_scene(random);
    std::set<std::string> names;
    for (const ArenaBody& body : cast) {
        names.insert(body.look.shape.name());
    }
    CHECK(names.size() == primitive_names.size());
    const ArenaView view(cast, 0);
    CHECK(view.found.all_pairs == 28);
    for (const Standing standing : {Standing::separate, Standing::candidate, Standing::touching}) {
        CHECK(std::ranges::count(view.found.standings, standing) > 0);
    }
}

TEST_CASE("a tick's velocity leads to the next pose and settling keeps the path") {
    Random random(2);
    const ArenaBody body = random_body(0, random);
    for (Index tick = 0; tick < 900; tick += 7) {
        const Body now = body.at(tick);
        const Vec3 corner = advanced(now.pose, now.velocity, tick_seconds).to_world(Vec3(1));
        CHECK(distance(corner, body.at(tick + 1).pose.to_world(Vec3(1))) < 1e-9);
        CHECK(clamp(now.pose.position, arena_walls.min, arena_walls.max) == now.pose.position);
        ArenaBody settled = body;
        settled.settle_at(tick);
        CHECK(distance(settled.at(333).pose.to_world(Vec3(1)), body.at(333).pose.to_world(Vec3(1))) < 1e-9);
    }
}

TEST_CASE("the pellet touches the wall at no tick and every crossing is caught") {
    const std::vector<ArenaBody> cast = tunnelling_scene();
    std::size_t crossings = 0;
    for (Index tick = 0; tick < 60; ++tick) {
        const ArenaView view(cast, tick);
        const bool crosses = view.bodies[0].pose.position.x * cast[0].at(tick + 1).pose.position.x < 0;
        CHECK(!overlap(view.bodies[0], view.bodies[1]));
        CHECK(view.found.contacts == (crosses ? 1 : 0));
        crossings += crosses ? 1 : 0;
    }
    CHECK(crossings == 20);
}

TEST_CASE("every layer draws something and nothing drawn is infinite") {
    Random random(1);
    std::vector<ArenaBody> cast = all_shapes_scene(random);
    cast.push_back(random_body(4, random));
    const ArenaView view(cast, 0);
    const auto drawn = [&](const ArenaLayers& layers) {
        Picture picture;
        const ArenaStyle style{palette_of(Theme::dark), layers, {3, 9, 20}};
        draw_arena(picture, view, style);
        draw_pair(picture, view, {4, 8}, style);
        draw_pair(picture, view, {0, 8}, style);
        const DrawList& list = picture.scenery.overlay;
        CHECK(std::ranges::all_of(list.lines, [](const DrawLine& line) { return distance(line.from, line.to) < 99; }));
        return list;
    };
    for (const auto layer :
         {&ArenaLayers::aabbs, &ArenaLayers::temporal_aabbs, &ArenaLayers::spheres, &ArenaLayers::discs,
          &ArenaLayers::margins, &ArenaLayers::closest_points, &ArenaLayers::names}) {
        ArenaLayers flipped;
        flipped.*layer = !(flipped.*layer);
        CHECK(drawn(flipped) != drawn({}));
    }
}

TEST_CASE("hulls sharpen as the camera nears and no frame is over budget") {
    Field field(cloud_of(testing::asset_of(CloudRecipe{})));
    CHECK(field.bodies().size() == 301);
    const std::size_t contacts_of_boxes = field.detection().contacts;
    const FieldBody& rock = field.bodies()[150];
    Camera camera;
    camera.set_stage({Vec3(0), 30});
    const auto margin_when_framing = [&](double radius) {
        camera.frame({rock.pose.position, radius});
        for (std::size_t work = 1; work > 0;) {
            work = field.refine(camera.view({1080, 828}), 50'000, 4);
            REQUIRE(work <= 50'000);
        }
        return rock.shape.margin();
    };
    const double from_far = margin_when_framing(30);
    CHECK(field.detection().contacts < contacts_of_boxes);
    CHECK(margin_when_framing(3) < from_far / 3);
}

TEST_CASE("render draws each scene at a tick and for any input") {
    const TempFolder folder;
    const auto rendered = [&](Words words) {
        const std::filesystem::path file = folder.path() / "scene.png";
        words.insert(words.begin(), {"render", "--mode", "collision", "--size", "320x240", "-o", to_utf8(file)});
        REQUIRE(run_hullscope(words).status == 0);
        return contents_of(file);
    };
    const std::set<std::string> pictures{rendered({}),
                                         rendered({"--steps", "0"}),
                                         rendered({"--steps", "40"}),
                                         rendered({"--points", "1"}),
                                         rendered({"--points", "2"}),
                                         rendered({"--points", "3"}),
                                         rendered({"--sample", "torus"}),
                                         rendered({"--demo", "tunnelling"}),
                                         rendered({"--demo", "refining", "--points", "1"})};
    CHECK(pictures.size() == 8);
}
