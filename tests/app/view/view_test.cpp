#include "app/view/picking.hpp"
#include "app/view/timeline.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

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

TEST_CASE("a framed sphere keeps within the margins") {
    const Vec2 size{660, 700};
    for (const Margins margins : {Margins{120, 0, 60}, Margins{120, 340, 60}, Margins{120, 0, 350}}) {
        Camera camera;
        camera.margins = margins;
        camera.frame_stage();
        for (int i = 0; i < 400; ++i) {
            const WindowPoint at = camera.view(size)
                                       .project(normalize(Vec3(std::sin(i), std::sin(2.3 * i + 1), std::sin(3.7 * i))))
                                       .value();
            CHECK((at.x > 0 && at.x < size.x - margins.right && at.y > margins.top && at.y < size.y - margins.bottom));
        }
    }
}

TEST_CASE("a stance puts the camera where its angles say") {
    Camera camera;
    camera.set_stage({{1, 2, 3}, 5});
    camera.take({90, 0, 2, Vec3(7, 0, 0)});
    CHECK(distance(camera.position(), Vec3(17, 0, 0)) < 1e-12); // four radii at zoom 1
    CHECK(camera.stance().yaw == doctest::Approx(90));
    CHECK(camera.stance().zoom.value() == doctest::Approx(2));
    CHECK(camera.stance().pivot == Vec3(7, 0, 0));
}

TEST_CASE("a second U cuts the first one's animation short") {
    Timeline timeline;
    timeline.restart(10, 6);
    timeline.step_forward();
    timeline.advance(0.1);
    CHECK(timeline.transition() < 1);
    timeline.step_forward();
    CHECK(timeline.step() == 2);
    CHECK(timeline.transition() == 1);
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
