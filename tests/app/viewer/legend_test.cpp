// A legend is compared with the marks themselves, by their kind and hue.

#include "tests/app/viewer/bench.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <set>

using namespace hullscope;
using testing::Bench;

namespace {

using Marks = std::set<std::string>;

std::string mark(const char* kind, Color color) {
    return fmt::format("{} {:02x}{:02x}{:02x}", kind, color.r, color.g, color.b);
}

std::string stroke(const Pen& pen) {
    return mark(pen.stroke == Stroke::dashed ? "dashes" : "line", pen.color);
}

Marks drawn_in(const Picture& picture) {
    DrawList all = picture.scenery.overlay;
    for (const Piece& piece : picture.scenery.pieces) {
        all.append(piece.build());
    }
    Marks marks;
    for (const DrawPoint& point : all.points) {
        marks.insert(mark(point.pen.stroke == Stroke::dashed ? "ring" : "point", point.pen.color));
    }
    for (const DrawLine& line : all.lines) {
        marks.insert(stroke(line.pen));
    }
    for (const DrawTriangle& triangle : all.triangles) {
        marks.insert(mark("face", triangle.color));
    }
    return marks;
}

std::string mark_of(const LegendEntry& entry) {
    constexpr std::array kinds{"point", "point", "ring", "line", "dashes", "line", "face"};
    return mark(kinds.at(static_cast<std::size_t>(entry.swatch)), entry.color);
}

/// `unlisted` may be drawn without an entry.
void check_legend(const Picture& picture, Marks unlisted) {
    CAPTURE(picture.caption.title);
    const Marks drawn = drawn_in(picture);
    bool many_colours = false;
    for (const LegendEntry& entry : picture.legend) {
        CHECK_MESSAGE(drawn.contains(mark_of(entry)), entry.name);
        unlisted.insert(mark_of(entry));
        if (entry.outline) {
            unlisted.insert(stroke(*entry.outline));
        }
        many_colours |= entry.name.ends_with("each in a colour");
    }
    for (const std::string& each : drawn) {
        CHECK_MESSAGE((unlisted.contains(each) || (many_colours && !each.starts_with("point"))), each);
    }
}

void check_run(Bench& bench, const Marks& unlisted) {
    Timeline& timeline = bench.mode().timeline();
    timeline.go_to(0);
    while (!timeline.at_end()) {
        timeline.phase_forward();
        check_legend(bench.picture_at(timeline.moment()), unlisted);
    }
}

} // namespace

TEST_CASE_FIXTURE(Bench, "the hull's legend has the marks that are drawn and no others in every phase") {
    hull().guides = {.grid = false, .axes = false};
    const Palette& colors = viewing().palette();
    // The hull's corners belong to its entry. A waiting point is a disc over a ring, of which the depth shows one.
    const Marks unlisted{mark("point", colors.sky), mark("point", colors.ink), mark("ring", colors.ink)};
    for (const CloudShape shape : {CloudRecipe{}.shape, CloudShape::sphere, CloudShape::grid}) {
        open(CloudRecipe{shape, 27});
        check_run(*this, unlisted);
    }
}

TEST_CASE("the plane's legend has the marks that are drawn and no others for every algorithm") {
    const auto plane = std::ranges::find(mode_kinds(), std::string_view("Plane"), &ModeKind::name);
    const ModeFlag& algorithm = plane->flags.front();
    for (std::size_t i = 0; i < algorithm.values.size(); ++i) {
        Launch launch{.source = CloudRecipe{.count = 30}, .mode = plane - mode_kinds().begin()};
        launch.mode_flags.set(algorithm, i);
        Bench bench(launch);
        const Palette& colors = bench.viewing().palette();
        check_run(bench, {mark("dashes", colors.green), mark("dashes", colors.pink)}); // a turn's line straight on
    }
}
