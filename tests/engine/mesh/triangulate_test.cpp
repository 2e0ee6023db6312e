#include "engine/core/random.hpp"
#include "engine/mesh/triangulate.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <numbers>

using namespace hullscope;

namespace {

using Polygon = std::vector<Vec3>;

/// Each side is used once, in its own direction, and each diagonal once in either direction.
bool is_disc(std::size_t corners, const std::vector<Triangle>& triangles) {
    std::map<Edge, int> flow;
    const auto add = [&](Index from, Index to) {
        flow[{std::min(from, to), std::max(from, to)}] += from < to ? 1 : -1;
    };
    for (const auto& [a, b, c] : triangles) {
        add(a, b);
        add(b, c);
        add(c, a);
    }
    for (Index i = 0; i < corners; ++i) {
        add(static_cast<Index>((i + 1) % corners), i);
    }
    return triangles.size() == corners - 2 && std::ranges::all_of(flow, [](auto edge) { return edge.second == 0; });
}

/// Triangles that overlap or stick out would add up to more than the polygon's area. Returns the smallest's area.
double check_cover(const Polygon& polygon, double area) {
    std::vector<Triangle> triangles;
    triangulate(polygon, triangles);
    double sum = 0;
    double smallest = area;
    for (const auto& [a, b, c] : triangles) {
        const double piece = length(cross(polygon[b] - polygon[a], polygon[c] - polygon[a])) / 2;
        sum += piece;
        smallest = std::min(smallest, piece);
    }
    CHECK(is_disc(polygon.size(), triangles));
    CHECK(sum == doctest::Approx(area).epsilon(1e-10));
    return smallest;
}

/// From every first corner, in both directions and in all three axis planes.
double check_every_way(Polygon polygon, double area) {
    double smallest = area;
    for (int way = 0; way < 6; ++way) {
        for (std::size_t start = 0; start < polygon.size(); ++start) {
            smallest = std::min(smallest, check_cover(polygon, area));
            std::ranges::rotate(polygon, polygon.begin() + 1);
        }
        std::ranges::reverse(polygon);
        for (Vec3& corner : polygon) {
            corner = {corner.y, corner.z, corner.x};
        }
    }
    return smallest;
}

/// A bar of height 1 with teeth of 1 by 3 on it. Its area is 5 for each tooth.
Polygon comb(int teeth) {
    Polygon polygon{{0, 0, 0}, {2 * teeth, 0, 0}};
    for (int x = 2 * teeth; x > 0; x -= 2) {
        polygon.insert(polygon.end(), {{x, 4, 0}, {x - 1, 4, 0}, {x - 1, 1, 0}, {x - 2, 1, 0}});
    }
    return polygon;
}

} // namespace

TEST_CASE("concave polygons are covered exactly") {
    check_every_way({{0, 0, 0}, {2, 1, 0}, {4, 0, 0}, {2, 3, 0}}, 4);
    CHECK(check_every_way(comb(4), 20) > 0);
}

TEST_CASE("corners along a side give no triangle without area") {
    CHECK(check_every_way({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {3, 1, 0}, {3, 2, 0}, {0, 2, 0}}, 6) > 0);
    CHECK(check_every_way({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 1, 0}}, 1) > 0);
}

TEST_CASE("a hole behind a bridge stays open") {
    const Polygon frame{{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}, {0, 0, 0},
                        {1, 1, 0}, {1, 3, 0}, {3, 3, 0}, {3, 1, 0}, {1, 1, 0}};
    check_every_way(frame, 12);
}

TEST_CASE("repeated corners change no area") {
    check_every_way({{0, 0, 0}, {2, 1, 0}, {2, 1, 0}, {4, 0, 0}, {2, 3, 0}, {0, 0, 0}}, 4);
}

TEST_CASE("a polygon of 100000 corners is covered exactly") {
    check_cover(comb(25'000), 125'000);
}

TEST_CASE("random stars have the area of the shoelace formula") {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        Polygon star(5 + random.below(60));
        for (std::size_t i = 0; i < star.size(); ++i) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(star.size());
            star[i] = random.uniform(0.1, 1) * Vec3(std::cos(angle), std::sin(angle), 0);
        }
        double area = 0;
        for (std::size_t i = 0; i < star.size(); ++i) {
            area += cross(star[i], star[(i + 1) % star.size()]).z / 2;
        }
        check_cover(star, area);
    }
}

TEST_CASE("a tangled polygon still gives a disc with its boundary") {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        Polygon tangle(3 + random.below(30));
        for (Vec3& corner : tangle) {
            corner = {random.below(4), random.below(4), random.below(2)};
        }
        std::vector<Triangle> triangles;
        triangulate(tangle, triangles);
        CHECK(is_disc(tangle.size(), triangles));
    }
}
