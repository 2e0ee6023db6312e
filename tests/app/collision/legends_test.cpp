#include "app/modes/collision/collision_mode.hpp"
#include "app/workbench/mode_table.hpp"
#include "app/workbench/workbench.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace hullscope;

namespace {

using Hue = std::array<int, 3>;

Hue hue_of(Color color) {
    return {color.r, color.g, color.b};
}

Launch launch_of(DemoKind demo, bool apart) {
    Launch launch;
    launch.mode =
        std::ranges::find(mode_kinds(), std::string_view("Collision"), &ModeKind::name) - mode_kinds().begin();
    launch.mode_flags.set({"--demo"}, static_cast<std::size_t>(demo));
    if (apart) {
        launch.mode_flags.set({"--apart"});
    }
    return launch;
}

/// Calls `check` with the workbench at each of the first moments of every scene but the field, which is in pieces.
template <class Check>
void at_every_moment(const Check& check) {
    for (const auto& [demo, apart] : {std::pair(DemoKind::shapes, false),
                                      {DemoKind::tunnelling, false},
                                      {DemoKind::gjk, false},
                                      {DemoKind::gjk, true},
                                      {DemoKind::sweep, false}}) {
        Workbench bench(launch_of(demo, apart), {});
        bench.status().wait_for_task(600);
        for (int moment = 0; moment < 25; ++moment) {
            bench.update(10);
            check(bench);
            bench.mode().timeline().phase_forward();
        }
    }
}

Picture picture_of(const Workbench& bench) {
    Picture picture = bench.scene();
    bench.debug_draw(picture);
    return picture;
}

bool is_drawn(const LegendEntry& entry, const DrawList& list) {
    switch (entry.swatch) {
    case Swatch::face:
        return std::ranges::any_of(list.triangles,
                                   [&](const DrawTriangle& face) { return hue_of(face.color) == hue_of(entry.color); });
    case Swatch::point:
    case Swatch::beacon:
        return std::ranges::any_of(list.points, [&](const DrawPoint& point) { return point.pen.color == entry.color; });
    default:
        return std::ranges::any_of(list.lines, [&](const DrawLine& line) {
            return line.pen.color == entry.color &&
                   (line.pen.stroke == Stroke::dashed) == (entry.swatch == Swatch::dashes);
        });
    }
}

void check_legend(const Picture& picture) {
    INFO(picture.caption.title);
    const DrawList& list = picture.scenery.overlay;
    std::set<Hue> explained{hue_of(picture.scenery.backdrop)};
    for (const LegendEntry& entry : picture.legend) {
        INFO(entry.name);
        CHECK(is_drawn(entry, list));
        explained.insert(hue_of(entry.color));
    }
    CHECK(
        std::ranges::all_of(list.points, [&](const DrawPoint& p) { return explained.contains(hue_of(p.pen.color)); }));
    CHECK(std::ranges::all_of(list.lines, [&](const DrawLine& l) { return explained.contains(hue_of(l.pen.color)); }));
    CHECK(std::ranges::all_of(list.triangles,
                              [&](const DrawTriangle& t) { return explained.contains(hue_of(t.color)); }));
}

} // namespace

TEST_CASE("a collision scene's legend has the marks that are drawn and no others whichever layers are on") {
    at_every_moment([](Workbench& bench) {
        check_legend(picture_of(bench));
        for (const LayerSwitch& layer : bench.mode().layers()) {
            INFO(layer.name);
            layer.shown = !layer.shown;
            check_legend(picture_of(bench));
            layer.shown = !layer.shown;
        }
    });
}

TEST_CASE("a collision scene's sentence asks for no key and names no hidden layer") {
    at_every_moment([](Workbench& bench) {
        for (const LayerSwitch& layer : bench.mode().layers()) {
            layer.shown = false;
        }
        for (const Picture& picture : {bench.scene(), picture_of(bench)}) {
            for (const char* word : {"Press", "Drag", "AABB", "B − A"}) {
                CHECK(picture.caption.sentence.find(word) == std::string::npos);
            }
        }
    });
}

TEST_CASE("a collision scene stays between the caption and the legend") {
    at_every_moment([](Workbench& bench) {
        Camera& camera = bench.mode().camera();
        camera.margins = {.top = 130, .bottom = 90};
        const Picture picture = picture_of(bench);
        INFO(picture.caption.title);
        for (const Vec2 size : {Vec2(600, 700), Vec2(1280, 500)}) {
            const View view = camera.view(size);
            const auto inside = [&](const Vec3& point) {
                const WindowPoint shown = view.project(point).value();
                return clamp(shown, Vec2(0, 130), size - Vec2(0, 90)) == shown;
            };
            CHECK(std::ranges::all_of(picture.scenery.overlay.lines,
                                      [&](const DrawLine& line) { return inside(line.from) && inside(line.to); }));
        }
    });
}
