#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/loops.hpp"

#include <doctest/doctest.h>
#include <glm/common.hpp>

#include <algorithm>
#include <numbers>

using namespace hullscope;

namespace {

constexpr double turn = 2 * std::numbers::pi;

Loops loops_of(const Soup& soup) {
    return find_loops(weld(soup));
}

std::int64_t count_of(const Loops& loops, LoopKind kind) {
    return std::ranges::count(loops.loops, kind, &Loop::kind);
}

/// Gauss's integral, modulo 2.
bool links(const Loop& loop, const std::function<Vec3(double)>& curve) {
    constexpr int steps = 300;
    double sum = 0;
    for (int step = 0; step < steps; ++step) {
        const Vec3 p = curve(static_cast<double>(step) / steps);
        const Vec3 q = curve((step + 1.0) / steps);
        for (const std::vector<Vec3>& points : loop.curves) {
            for (std::size_t i = 0; i < points.size(); ++i) {
                const Vec3& next = points[(i + 1) % points.size()];
                const Vec3 between = (p + q - points[i] - next) / 2.0;
                sum += dot(between, cross(q - p, next - points[i])) / std::pow(length(between), 3);
            }
        }
    }
    return std::lround(sum / (2 * turn)) % 2 != 0;
}

void check_torus(const Soup& soup, double major_radius, double minor_radius) {
    CAPTURE(minor_radius);
    const Loops found = loops_of(soup);
    REQUIRE(found.loops.size() == 2);
    CHECK(found.notes.empty());
    CHECK(found.loops[0].kind == LoopKind::handle);
    CHECK(found.loops[1].kind == LoopKind::tunnel);
    CHECK(std::abs(found.loops[0].length / (turn * minor_radius) - 1) < 0.03);
    CHECK(std::abs(found.loops[1].length / (turn * (major_radius - minor_radius)) - 1) < 0.03);
}

/// Some of the bars of a 3 × 3 × 3 lattice, melted together.
Soup random_frame(Random& random) {
    std::vector<std::pair<Vec3, Vec3>> bars;
    for (int i = 0; i < 81; ++i) {
        const Vec3 from = glm::ivec3(i % 3, i / 3 % 3, i / 9 % 3);
        Vec3 to = from;
        if (++to[i / 27] < 3 && random.uniform() < 0.7) {
            bars.emplace_back(from, to);
        }
    }
    const auto field = [&](const Vec3& p) {
        double sum = 0;
        for (const auto& [from, to] : bars) {
            sum += std::exp(-20 * distance(p, glm::clamp(p, from, to)));
        }
        return -std::log(sum) / 20 - 0.22;
    };
    return make_level_set(field, Vec3{-0.47}, Vec3{2.5}, 0.16);
}

} // namespace

TEST_CASE("the loops of a torus are its meridian and its inner equator however fat it is") {
    check_torus(make_torus(1, 0.2, 96, 32), 1, 0.2);
    check_torus(make_torus(1, 0.8, 64, 64), 1, 0.8);
    check_torus(make_torus(1, 0.9, 200, 40), 1, 0.9);
    check_torus(make_torus(1, 0.4, 30, 200), 1, 0.4);
    const auto sheared = [](double u, double v) { // no edge runs along a meridian
        const double radius = 1 + 0.4 * std::cos(turn * v);
        return Vec3{radius * std::sin(turn * (u + v)), 0.4 * std::sin(turn * v), radius * std::cos(turn * (u + v))};
    };
    check_torus(make_grid(sheared, 120, 120, Seam::joined, Seam::joined), 1, 0.4);
    check_torus(make_genus(1, 0.08), 1, 0.34);
    for (const double scale : {1e-30, -1.0, 1e30}) { // a negative scale turns it inside out
        const Soup soup = transformed(make_torus(1, 0.7, 40, 40), [&](const Vec3& p) { return (p + 1e4) * scale; });
        check_torus(soup, std::abs(scale), 0.7 * std::abs(scale));
    }
}

TEST_CASE("flipped and zero-area faces do not confuse inside and outside") {
    Random random(3);
    Soup soup = make_torus(1, 0.7, 40, 40);
    for (std::size_t face = 0, count = soup.triangles.size(); face < count; face += 1 + random.below(9)) {
        const auto [a, b, c] = soup.triangles[face];
        const auto middle = static_cast<Index>(soup.positions.size());
        if (face % 80 == 0) {
            soup.positions.push_back((soup.positions[a] + soup.positions[b]) / 2.0);
            soup.triangles[face] = {a, b, middle};
            soup.triangles.insert(soup.triangles.end(), {{b, c, middle}, {c, a, middle}});
        } else {
            soup.triangles[face] = {b, a, c};
        }
    }
    check_torus(soup, 1, 0.7);
}

TEST_CASE("on a knotted tube the handle links the core and the tunnel does not") {
    for (const int windings : {3, 5}) {
        for (const double mirror : {1.0, -1.0}) {
            const auto knot = [&](double t) {
                const double radius = 2 + std::cos(windings * turn * t);
                return Vec3{radius * std::cos(2 * turn * t), radius * std::sin(2 * turn * t),
                            mirror * std::sin(windings * turn * t)};
            };
            const Loops found = loops_of(make_tube(knot, 0.35, 240, 12));
            REQUIRE(found.loops.size() == 2);
            CHECK(found.loops[0].kind == LoopKind::handle);
            CHECK(found.loops[0].length == doctest::Approx(turn * 0.35).epsilon(0.03));
            CHECK(links(found.loops[0], knot));
            CHECK_FALSE(links(found.loops[1], knot));
        }
    }
}

TEST_CASE("on a row of rings no handle goes round a hole and no tunnel round a ring's core") {
    const Loops found = loops_of(make_genus(4, 0.2));
    CHECK(count_of(found, LoopKind::handle) == 4);
    CHECK(count_of(found, LoopKind::tunnel) == 4);
    for (const Loop& loop : found.loops) {
        int cores = 0;
        int holes = 0;
        for (const double x : {-3.15, -1.05, 1.05, 3.15}) {
            cores += links(loop, [&](double t) { return Vec3{x + std::cos(turn * t), std::sin(turn * t), 0}; }) ? 1 : 0;
            holes += links(loop, [&](double t) { return Vec3{x, 2 + 2 * std::cos(turn * t), 2 * std::sin(turn * t)}; })
                         ? 1
                         : 0;
        }
        const bool handle = loop.kind == LoopKind::handle;
        CHECK((cores > 0) == handle);
        CHECK((holes > 0) != handle);
        CHECK(loop.length < 1.1 * turn * (handle ? 0.34 : 0.66));
    }
}

TEST_CASE("where there is no solid the loops are plain generators with a reason") {
    const auto check = [](const Soup& soup, int generators, std::string_view reason) {
        const Loops found = loops_of(soup);
        CHECK(std::ssize(found.loops) == generators);
        CHECK(count_of(found, LoopKind::generator) == generators);
        CHECK(found.notes.at(0).find(reason) != std::string::npos);
    };
    Soup punctured = make_torus(1, 0.3, 20, 10);
    punctured.triangles.erase(punctured.triangles.begin() + 150);
    punctured.triangles.pop_back();
    check(punctured, 2, "is open");
    check(make_sample("Möbius strip"), 1, "non-orientable");
    check(make_sample("Klein bottle"), 2, "non-orientable");
    const auto eight = [](double t) {
        return Vec3{2 * std::sin(turn * t), std::sin(2 * turn * t), 0.1 * std::cos(turn * t)};
    };
    check(make_tube(eight, 0.2, 100, 12), 2, "self-intersecting");
    CHECK(loops_of(make_sphere(1, 1)).loops.empty());
}

TEST_CASE("a random frame of bars has as many handles as tunnels") {
    Random random(4);
    for (int round = 0; round < 3; ++round) {
        CAPTURE(round);
        const Loops found = loops_of(random_frame(random));
        CHECK(found.notes.empty());
        CHECK(count_of(found, LoopKind::handle) > 0);
        CHECK(count_of(found, LoopKind::handle) == count_of(found, LoopKind::tunnel));
    }
}

TEST_CASE("each patch has its own loops") {
    const Loops found = loops_of(make_sample("Chain"));
    CHECK(count_of(found, LoopKind::handle) == 5);
    CHECK(count_of(found, LoopKind::tunnel) == 5);
    CHECK(found.loops.back().patch == 4);
}
