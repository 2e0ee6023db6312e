#include "engine/debug_draw/draw_list.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

namespace {

double total_length(const DrawList& list) {
    double total = 0;
    for (const DrawLine& line : list.lines) {
        total += distance(line.from, line.to);
    }
    return total;
}

} // namespace

TEST_CASE("a box is its twelve edges and an empty one is nothing") {
    DrawList list;
    list.box(Aabb{}, {});
    CHECK(list.empty());
    list.box({{0, 0, 0}, {1, 2, 4}}, {});
    CHECK(list.lines.size() == 12);
    CHECK(total_length(list) == 4 * (1 + 2 + 4));
}

TEST_CASE("a sphere is three great circles") {
    DrawList list;
    list.sphere({{1, 2, 3}, 2}, {});
    CHECK(total_length(list) == doctest::Approx(3 * 4 * 3.14159).epsilon(1e-3));
    for (const DrawLine& line : list.lines) {
        REQUIRE(distance(line.from, Vec3(1, 2, 3)) == doctest::Approx(2));
    }
}

TEST_CASE("a grid fades towards its reach and needs cells of some size") {
    DrawList list;
    list.grid(Vec3(0), Vec3(0), Vec3(0), 5, {});
    CHECK(list.empty());
    list.grid(Vec3(0), {1, 0, 0}, {0, 0, 1}, 1, {});
    REQUIRE(list.lines.size() == 4);
    CHECK(list.lines[0].pen.color.a == 255 * 3 / 4);
}

TEST_CASE("fading keeps alpha within its range") {
    CHECK(Color::hex(0x102030).faded(0.5) == Color{0x10, 0x20, 0x30, 127});
    CHECK(Color{}.faded(2).a == 255);
    CHECK(Color{}.faded(-1).a == 0);
}

TEST_CASE("appending a list is the same as drawing it afterwards") {
    const auto draw = [](DrawList& list, const Vec3& at) {
        list.point(at, {});
        list.line(at, 2.0 * at, {});
        list.triangle({at, 2.0 * at, Vec3(0, 1, 0)}, {});
        list.label(at, "eye", {});
    };
    DrawList both;
    DrawList first;
    DrawList second;
    draw(both, Vec3(1));
    draw(both, Vec3(2));
    draw(first, Vec3(1));
    draw(second, Vec3(2));
    CHECK(first != both);
    first.append(second);
    CHECK(first == both);
}
