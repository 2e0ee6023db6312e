#include "app/modes/decompose/course.hpp"
#include "tests/app/doorway.hpp"
#include "tests/app/viewer/bench.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using testing::Bench;

TEST_CASE("the fewest hulls may be on the way out, and a count is chosen on the way back") {
    const Course course{.stages = {{2, 0.2}, {3, 0.04}, {8, 0.005}, {4, 0.015}, {3, 0.06}, {2, 0.1}, {1, 0.3}},
                        .turn = 2};
    CHECK(course.fewest_within(0.02) == 3);
    CHECK(course.fewest_within(0.07) == 1);
    CHECK(course.fewest_within(0.25) == 5);
    CHECK(course.fewest_within(0.001) == 2);
    CHECK(course.merged_to(3) == 4);
    CHECK(course.merged_to(5.8) == 2); // nearer to 8 than to 4, by ratio
    CHECK(course.merged_to(0.1) == 6);
}

TEST_CASE("a timeline that awaits its run goes where it was sent meanwhile") {
    Timeline timeline;
    timeline.await_run(2);
    timeline.step_forward();
    timeline.step_forward();
    timeline.step_back();
    CHECK(timeline.step() == 0);
    timeline.take_run(10);
    CHECK(timeline.step() == 3);

    timeline.await_run(0);
    timeline.go_to(no_index);
    timeline.step_forward();
    timeline.take_run(7);
    CHECK(timeline.step() == 7);
}

TEST_CASE_FIXTURE(Bench,
                  "the ring of a sealed doorway is in its opening, and the first plane is where the hulls meet") {
    const testing::TempFolder folder;
    open(folder.write("doorway.obj", testing::doorway_obj));
    choose("Decompose");
    wait_for_run();

    const Vec3 ring = picture_at({0, 0}).scenery.overlay.points.at(0).position;
    CHECK(std::abs(ring.x) < 0.01);
    CHECK(ring.y < 1.51);

    const Picture split = picture_at({1, 0});
    const std::array<Vec3, 3>& plane = split.scenery.overlay.triangles.at(0).corners;
    const Vec3 normal = normalize(cross(plane[1] - plane[0], plane[2] - plane[0]));
    std::size_t in_plane = 0;
    for (const DrawLine& line : split.scenery.overlay.lines) {
        if (line.pen.width <= 2) { // not an outline
            continue;
        }
        const double from = dot(normal, line.from - plane[0]);
        const double to = dot(normal, line.to - plane[0]);
        CHECK(from * to > -1e-6);
        in_plane += std::abs(from) + std::abs(to) < 1e-5 ? 1 : 0;
    }
    CHECK(in_plane >= 8); // a face of each piece

    CHECK(picture_at({mode().result_step(), 0}).caption.title.ends_with("3 hulls, the fewest within 2%"));
}
