#include "tests/app/viewer/bench.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using testing::Bench;

namespace {

constexpr auto whole = static_cast<Index>(Phase::whole);

std::ptrdiff_t badges_of(const Picture& picture, Color color) {
    return std::ranges::count_if(picture.scenery.overlay.labels, [&](const DrawLabel& label) {
        return label.place == LabelPlace::badge && label.color == color;
    });
}

bool in_front_of(const Vec3& point, const std::array<Vec3, 3>& face) {
    return dot(cross(face[1] - face[0], face[2] - face[0]), point - face[0]) > 0;
}

} // namespace

TEST_CASE_FIXTURE(Bench, "U's picture is seen from in front of every new face and has a badge on each") {
    const Palette& colors = viewing().palette();
    for (const Source& source : std::array<Source, 4>{CloudRecipe{.seed = 1}, CloudRecipe{.seed = 2},
                                                      CloudRecipe{.seed = 3}, SampleName{"Village well"}}) {
        open(source);
        const SharedRun run = document().hull_run();
        for (Index step = 2; step <= 12; ++step) {
            CAPTURE(source_name(source));
            CAPTURE(step);
            const Picture picture = picture_at({step, whole});
            for (const FaceLife& face : run->new_faces(step)) {
                CHECK(in_front_of(mode().camera().position(), run->positions(face.corners)));
            }
            const Vec3& eye = run->position(run->history.steps()[step].eye);
            const std::ptrdiff_t seen =
                std::ranges::count_if(run->history.triangles_at(step - 1),
                                      [&](const Triangle& face) { return in_front_of(eye, run->positions(face)); });
            CHECK(badges_of(picture, colors.green) == std::ssize(run->new_faces(step)));
            if (std::holds_alternative<CloudRecipe>(source)) { // a mesh's coplanar points need the exact test
                CHECK(badges_of(picture, colors.amber) == seen);
            }
            CHECK(picture.caption.sentence.find("far side") == std::string::npos);
        }
    }
}

TEST_CASE_FIXTURE(Bench, "a camera that may not turn stays put and the caption says what is on the far side") {
    viewing().turning = Turning::never;
    const Vec3 place = mode().camera().position();
    const SharedRun run = document().hull_run();
    int far_steps = 0;
    for (Index step = 2; step <= run->history.last_step(); ++step) {
        const Picture picture = picture_at({step, whole});
        const std::ptrdiff_t facing = std::ranges::count_if(run->new_faces(step), [&](const FaceLife& face) {
            return in_front_of(place, run->positions(face.corners));
        });
        CHECK(mode().camera().position() == place);
        CHECK(picture.caption.sentence.ends_with("This is on the far side.") == (facing == 0));
        CHECK(badges_of(picture, viewing().palette().green) <= facing);
        far_steps += facing == 0 ? 1 : 0;
    }
    CHECK(far_steps > 0);
}

TEST_CASE_FIXTURE(Bench, "the camera comes back to the user's direction and does not fight the user") {
    mode().camera().orbit({200, 30});
    const Vec3 home = mode().camera().backward();
    picture_at({6, whole});
    const Vec3 sixth = mode().camera().backward();
    picture_at({9, whole});
    picture_at({6, whole});
    CHECK(distance(mode().camera().backward(), sixth) < 1e-9);
    picture_at({0, whole});
    CHECK(distance(mode().camera().backward(), home) < 1e-9);

    picture_at({6, whole});
    mode().camera().orbit({450, 0});
    const Vec3 chosen = mode().camera().backward();
    update(60);
    CHECK(mode().camera().backward() == chosen);
}
