#include "app/document/workspace.hpp"
#include "app/view/picking.hpp"
#include "app/view/timeline.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("zooming keeps what is under the cursor there at any size and place") {
    const Vec2 size{1000, 700};
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        for (const Sphere stage : {Sphere{Vec3(0), 1e-40}, Sphere{Vec3(4e6), 2}, Sphere{Vec3(0), 1e40}}) {
            Camera camera;
            camera.projection = projection;
            camera.set_stage(stage);
            camera.frame_stage();
            const WindowPoint middle = camera.view(size).project(stage.center).value();
            camera.pan({120, -80}, size);
            const WindowPoint cursor = camera.view(size).project(stage.center).value();
            CHECK(distance(cursor, middle + Vec2(120, -80)) < 0.01);
            camera.zoom(0.3, cursor, size);
            CHECK(distance(camera.view(size).project(stage.center).value(), cursor) < 0.01);
            const Ray ray = camera.view(size).ray_through(cursor);
            CHECK(length(cross(ray.direction, stage.center - ray.origin)) < 1e-5 * stage.radius);
        }
    }
}

TEST_CASE("a ray finds the nearer triangle") {
    const std::vector<Vec3> corners{{0, 0, 1}, {4, 0, 1}, {0, 4, 1}, {0, 0, 2}, {4, 0, 2}, {0, 4, 2}};
    const std::vector<Triangle> triangles{{0, 1, 2}, {3, 5, 4}};
    CHECK(first_hit({{1, 2, 9}, {0, 0, -1}}, corners, triangles) == Vec3(1, 2, 2));
    CHECK(first_hit({{1, 2, 0}, {0, 0, 1}}, corners, triangles) == Vec3(1, 2, 1));
    CHECK(!first_hit({{3, 2, 9}, {0, 0, -1}}, corners, triangles));
}

TEST_CASE("the timeline finishes a step that it is in and plays at its speed") {
    Timeline timeline;
    timeline.restart(10, 5);
    timeline.phase_back();
    timeline.phase_forward();
    CHECK(timeline.moment() == Moment{1, 0});
    timeline.step_forward();
    CHECK(timeline.moment() == Moment{1, 4});
    timeline.play_or_pause();
    timeline.advance(2);
    CHECK(timeline.step() == 6); // one at once, then two a second
    timeline.advance(100);
    CHECK(timeline.at_end());
    CHECK(!timeline.playing());
}

TEST_CASE("settings survive a round trip and damage gives the defaults") {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("settings.json", R"({"format": 1, "width": 800, "height": 600,
        "theme": "light", "text_size": "large", "recent_files": ["/a/圆.obj"], "later": true})");
    const Settings expected{{800, 600}, Theme::light, TextSize::large, {u8"/a/圆.obj"}};
    CHECK(read_settings(file) == expected);
    write_settings(file, expected);
    CHECK(read_settings(file) == expected);
    CHECK(contents_of(file).find("later") != std::string::npos);
    for (const std::string& damaged :
         {std::string("{\"format\": 1, \"wi"), std::string("[]"), std::string(100'000, '['),
          std::string(R"({"format": 1, "width": -5, "height": "x", "recent_files": 3})")}) {
        CHECK(read_settings(folder.write("settings.json", damaged)) == Settings{});
    }
}

TEST_CASE("a replaced or cancelled load never arrives") {
    Workspace workspace;
    const auto finish = [&] {
        while (workspace.progress() != nullptr) {
            workspace.poll(0.01);
        }
    };
    workspace.open(CloudRecipe{CloudShape::sphere, 50'000});
    workspace.open(SampleName{"Torus"});
    finish();
    CHECK(workspace.report().topology()->genus == 1);
    workspace.open(CloudRecipe{CloudShape::sphere, 50'000});
    workspace.cancel();
    workspace.open(std::filesystem::path("missing.obj"));
    finish();
    CHECK(workspace.document()->name == "Torus");
    CHECK(workspace.notice.value().text.find("missing.obj") != std::string::npos);
}

TEST_CASE("faulty rules stop the files that came with them") {
    const TempFolder folder;
    Workspace workspace;
    workspace.open_paths({folder.write("a.xyz", "0 0 0\n"), folder.write("studio.toml", "[[rule]]\ngrop = 1\n")});
    CHECK(workspace.progress() == nullptr);
    CHECK(workspace.notice.value().text.find("studio.toml:2") != std::string::npos);
}

TEST_CASE("a choice for one file ends with it and one for all files stays") {
    Workspace workspace;
    const auto open = [&](Arrival arrival) {
        workspace.open(CloudRecipe{}, arrival);
        while (workspace.progress() != nullptr) {
            workspace.poll(0.01);
        }
    };
    workspace.set_common_settings({.unit = Unit::cm});
    open(Arrival::fresh);
    workspace.set_report_settings({.unit = Unit::mm, .shading = Shading::hair});
    open(Arrival::reload);
    CHECK(workspace.report().metres_per_unit == 0.001);
    open(Arrival::fresh);
    CHECK(workspace.report().metres_per_unit == 0.01);
    CHECK(workspace.report().shading_inferred);
}

TEST_CASE("a job runs off the calling thread and commits on it") {
    Job job;
    std::thread::id worker;
    std::thread::id committer;
    job.start([&](Progress&) {
        return [&, id = std::this_thread::get_id()] {
            worker = id;
            committer = std::this_thread::get_id();
        };
    });
    job.poll(60);
    CHECK(committer == std::this_thread::get_id());
    CHECK(worker != committer);
}

TEST_CASE("a copied command line keeps odd names whole") {
    CHECK(shell_command(std::vector<std::string>{"hullscope", "/a b/it's $x.obj"}) ==
          R"(hullscope '/a b/it'\''s $x.obj')");
}
