#include "app/modes/collision/gjk_clarity.hpp"
#include "app/modes/collision/gjk_picture.hpp"
#include "app/modes/collision/sweep_picture.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/random.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

bool says(const std::string& text, const std::string& words) {
    return text.find(words) != std::string::npos;
}

std::size_t lines_in(const Picture& picture, Color color) {
    return std::ranges::count(picture.scenery.overlay.lines, color,
                              [](const DrawLine& line) { return line.pen.color; });
}

bool has_label(const Picture& picture, const std::string& start) {
    return std::ranges::any_of(picture.scenery.overlay.labels,
                               [&](const DrawLabel& label) { return label.text.starts_with(start); });
}

/// Whether the origin is behind every face.
bool holds_origin(const Skin& skin) {
    return std::ranges::all_of(skin.triangles, [&](const Triangle& face) {
        return dot(skin.vertices[face[0]], cross(skin.vertices[face[1]], skin.vertices[face[2]])) > -1e-12;
    });
}

} // namespace

TEST_CASE("the drawn difference holds the origin exactly when GJK finds an overlap and every w is a corner of it") {
    Random random(1);
    std::set<bool> answers;
    for (int trial = 0; trial < 60; ++trial) {
        const GjkScene scene(random_arrangement(random));
        CHECK(holds_origin(scene.difference.skin) == scene.run.shared.has_value());
        answers.insert(scene.run.shared.has_value());
        for (const GjkStep& step : scene.run.steps) {
            CHECK(std::ranges::any_of(scene.difference.skin.vertices,
                                      [&](const Vec3& vertex) { return distance(vertex, step.corner) < 1e-12; }));
        }
    }
    CHECK(answers.size() == 2);
}

TEST_CASE("a step of GJK draws the simplex that its caption names") {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const GjkScene scene(random_arrangement(random));
        for (Index step = 1; step <= scene.run.steps.size(); ++step) {
            const GjkView view{scene, {step, gjk_phases - 1}};
            Picture picture;
            draw_gjk(picture, view, {colors(), {}, GjkFraming::around(scene), {1, 0, 0}, {0, 0, 1}});
            const Caption caption = gjk_caption(view, {});
            const std::string words = caption.title + caption.sentence;
            CAPTURE(words);
            for (const auto& [name, edges] : {std::pair("segment", 1U), {"triangle", 3U}, {"tetrahedron", 6U}}) {
                CHECK((!says(words, name) || lines_in(picture, colors().green) == edges));
            }
            for (Index corner = 0; corner < 9; ++corner) {
                CHECK((!says(words, corner_name(corner)) || has_label(picture, corner_name(corner))));
            }
            CHECK(says(words, "dropped") == (lines_in(picture, colors().soft_text) > 0));
            CHECK(says(words, "gap") == (lines_in(picture, colors().vermilion) > 0));
        }
    }
}

TEST_CASE("the two examples end in an overlap and a gap and the camera need not turn for them") {
    const Vec3 usual = normalize(usual_gjk_view);
    for (const Arrangement& arrangement : {overlapping_arrangement, apart_arrangement}) {
        const GjkScene scene(arrangement);
        CHECK(holds_origin(scene.difference.skin) == (arrangement == overlapping_arrangement));
        for (const GjkStep& step : scene.run.steps) {
            CHECK(clear_direction({&step, 1}, usual, scene.difference.skin.vertices) == usual);
        }
    }
}

TEST_CASE("a triangle that is edge-on is not clear and the camera leaves it") {
    const GjkStep step{.direction = {1, 0, 0},
                       .simplex = {{{-2, -1, 0}, 0, true}, {{2, -1, 0}, 1, true}, {{0, 2, 0}, 2, true}},
                       .outcome = GjkOutcome::overlap};
    CHECK(clarity(step, {0, 0, 1}) == doctest::Approx(1));
    CHECK(clarity(step, {0, 1, 0}) == doctest::Approx(0));
    CHECK(std::abs(clear_direction({&step, 1}, {0, 1, 0}).z) > 0.8);
}

TEST_CASE("the active list is the intervals under the sweep line and each test is drawn") {
    Random random(3);
    for (int trial = 0; trial < 30; ++trial) {
        const SweepScene scene(trial == 0 ? usual_places : random_places(random));
        for (Index step = 1; step <= sweep_bodies; ++step) {
            const SweepView view(scene, {step, sweep_phases - 1});
            const Aabb& entering = scene.box(view.step().box);
            std::set<Index> crossed;
            std::size_t overlapped = 0;
            for (Index body = 0; body < sweep_bodies; ++body) {
                if (scene.box(body).min.x <= entering.min.x && entering.min.x <= scene.box(body).max.x) {
                    crossed.insert(body);
                    overlapped += body != view.step().box && overlap(scene.box(body), entering) ? 1 : 0;
                }
            }
            CHECK(std::set(view.active.begin(), view.active.end()) == crossed);
            Picture picture;
            draw_sweep(picture, view, {colors()});
            CHECK(lines_in(picture, colors().vermilion) == overlapped);
            CHECK(lines_in(picture, colors().green) == crossed.size() - 1 - overlapped);
            CHECK(says(sweep_caption(view).title, "overlaps") == (overlapped > 0));
        }
    }
}

TEST_CASE("boxes in one place need every test") {
    const SweepScene scene(Places{});
    CHECK(says(sweep_caption({scene, {8, 2}}).sentence, "tested 28 of the 28 pairs, and found 28 overlaps"));
}

TEST_CASE("render takes any poses and refuses the wrong number of them") {
    const TempFolder folder;
    const auto render = [&](Words words) {
        words.insert(words.begin(),
                     {"render", "--steps", "all", "--size", "160x120", "-o", to_utf8(folder.path() / "step.png")});
        return run_hullscope(words);
    };
    for (const char* poses : {"0,0,0,0,0,0,0,0,0,0,0,0", "-2.2,0,0,0,0,0,0,0,0,0,0,0", "1e6,0,0,0,0,0,0,0,0,1e6,0,0"}) {
        CHECK(render({"--demo", "gjk", "--poses", poses}).status == 0);
    }
    CHECK(says(render({"--demo", "gjk", "--poses", "1,2"}).err, "12 numbers"));
    CHECK(says(render({"--demo", "sweep", "--poses", "1,2"}).err, "16 numbers"));
    CHECK(says(render({"--demo", "sweep", "--apart"}).err, "needs --demo gjk"));
    CHECK(render({"--demo", "gjk", "--poses", "1,,2"}).status == 2);
}
