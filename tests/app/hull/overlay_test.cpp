#include "app/overlays/hull/hull_pieces.hpp"
#include "app/overlays/hull/selection.hpp"
#include "app/overlays/hull/step_caption.hpp"
#include "app/overlays/hull/step_overlay.hpp"
#include "tests/app/assets.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;

namespace {

SharedRun run_of(const Source& source, Arithmetic arithmetic = Arithmetic::exact) {
    return std::make_shared<const HullRun>(testing::asset_of(source), RunOptions{arithmetic});
}

/// A tetrahedron, a point beyond its slanted face, and one that that point then covers.
SharedRun small_run() {
    return run_of(PastedText{"0 0 0\n6 0 0\n0 6 0\n0 0 6\n3 3 3\n2.1 2.1 2.1\n1 1 1\n"});
}

} // namespace

TEST_CASE("captions carry the step's own numbers") {
    const SharedRun run = small_run();
    const auto sentence = [&](Index step, Index phase) { return step_caption({run, {step, phase}}).sentence; };
    CHECK(sentence(1, 1) == "Of the extremes, points 1 and 2 are the furthest apart, at 8.485 m.");
    CHECK(sentence(1, 3) == "Of all points, point 0 is the furthest from that triangle's plane, at 3.464 m.");
    CHECK(sentence(2, 0).find("Of 2 points, point 4 is the furthest from its face's plane, at 1.732 m") !=
          std::string::npos);
    CHECK(sentence(2, 2) == "The eye sees 1 face. The 3 edges between seen and unseen faces are the horizon.");
    CHECK(sentence(2, 4) ==
          "An orphan is an outside point whose face was removed. This step leaves 1: 1 is now inside, and discarded.");
    CHECK(sentence(2, 5).find("The one face that the eye sees is removed, and 3 new faces") != std::string::npos);
    CHECK(step_caption({run, {1, 5}}).title == "Step 1: the first tetrahedron");
    CHECK(step_caption({run, {2, 5}}).title == "Step 2: point 4 completes the hull");
}

TEST_CASE("a point's story has its owner and its distance and its fate") {
    const Story story = story_of({small_run(), {1, 4}}, {Selection::Kind::point, 5});
    CHECK(story.title == "Point 5 · waiting");
    CHECK(story.facts[0].value == "2.1");
    CHECK(story.facts[4].value == "0.1732 m");
    CHECK(story.facts[5].name == "Discarded");
    CHECK(story.facts[5].step == 2U);
}

TEST_CASE("at every moment the pieces and the overlay make up the whole hull") {
    for (const CloudKind& kind : cloud_kinds()) {
        for (const Arithmetic arithmetic : {Arithmetic::exact, Arithmetic::float32}) {
            CAPTURE(kind.name);
            const SharedRun run = run_of(CloudRecipe{kind.shape, 60}, arithmetic);
            for (Index moment = phases_per_step + 4; moment < phases_per_step * (run->history.last_step() + 1);
                 ++moment) {
                const HullView view{run, {moment / phases_per_step, moment % phases_per_step}};
                Picture picture;
                draw_step(picture, view);
                DrawList& list = picture.scenery.overlay;
                for (const Piece& piece : hull_pieces(view)) {
                    const DrawList part = piece.build();
                    list.triangles.insert(list.triangles.end(), part.triangles.begin(), part.triangles.end());
                }
                const Index shown = view.moment.phase >= 3 ? view.moment.step : view.moment.step - 1;
                REQUIRE(std::ranges::count(list.triangles, Fill::glass, &DrawTriangle::fill) ==
                        run->history.steps()[shown].faces);
                REQUIRE(!step_caption(view).sentence.empty());
            }
        }
    }
}

TEST_CASE("a step changes the key of every piece that it changes and of few others") {
    const SharedRun run = run_of(CloudRecipe{CloudShape::sphere, 25'000});
    const std::vector<Piece> before = hull_pieces({run, {20'000, 4}});
    std::size_t changed = 0;
    for (const Piece& piece : hull_pieces({run, {20'001, 4}})) {
        const auto same = std::ranges::find(before, piece);
        changed += same == before.end() ? 1 : 0;
        CHECK((same == before.end() || same->build() == piece.build()));
    }
    // The removed faces' chunks, the newest chunk of faces, the eye's chunk and the draft of the points.
    CHECK(changed <= run->history.seen_in(20'001).size() + 4);
    CHECK(changed > 0);
}
