#include "engine/mesh/detail/well.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"

#include <numbers>

namespace hullscope {
namespace {

constexpr double pi = std::numbers::pi;
constexpr Vec3 x_axis{1, 0, 0};
constexpr Vec3 y_axis{0, 1, 0};
constexpr Vec3 z_axis{0, 0, 1};

enum Paint : Index { stone, dark_stone, wood, tile, dark_tile, iron, rope, water, grass };

Soup lathe(std::initializer_list<Vec2> profile, Index around) {
    return make_lathe({profile.begin(), profile.size()}, around);
}

/// A box around the origin whose upright edges are square and whose top and bottom are bevelled.
Soup block(const Vec3& half, double bevel) {
    const double inset = 1 - bevel / std::min(half.x, half.z);
    const Soup unit = lathe(
        {{0, -half.y}, {inset, -half.y}, {1, bevel - half.y}, {1, half.y - bevel}, {inset, half.y}, {0, half.y}}, 4);
    return transformed(unit, [&](const Vec3& p) { return Vec3{(p.x + p.z) * half.x, p.y, (p.z - p.x) * half.z}; });
}

/// A cylinder along X.
Soup rod(double radius, double from, double to, double height) {
    const Soup upright = lathe({{0, from}, {radius, from}, {radius, to}, {0, to}}, 12);
    return translated(rotated(upright, z_axis, -pi / 2), {0, height, 0});
}

void add_wall(Soup& soup, Random& random) {
    append(soup, lathe({{0, -0.06}, {1.2, -0.06}, {1.12, 0.03}, {0, 0.03}}, 14), "ground", grass);
    append(soup, lathe({{0.76, 0}, {0.76, 0.74}, {0.6, 0.74}, {0.6, 0}, {0.76, 0}}, 24), "mortar", dark_stone);
    append(soup, lathe({{0, 0.01}, {0.64, 0.01}, {0.64, 0.45}, {0, 0.45}}, 24), "water", water);
    for (int course = 0; course < 4; ++course) {
        for (int i = 0; i < 12; ++i) {
            const Vec3 half{0.205, 0.105, (course == 3 ? 0.15 : 0.12) + random.uniform(0, 0.02)};
            const Soup placed = translated(block(half, 0.03), {0, 0.11 + 0.2 * course, 0.7});
            const Paint paint = random.uniform() < 0.3 ? dark_stone : stone;
            append(soup, rotated(placed, y_axis, pi * (2 * i + course) / 12), "wall", paint);
        }
    }
}

void add_roof(Soup& soup, Random& random) {
    append(soup, make_box({-1.05, 2.36, -0.06}, {1.05, 2.5, 0.06}), "ridge", wood);
    for (const double facing : {0.0, pi}) {
        const auto on_slope = [&](const Soup& flat) {
            return rotated(translated(rotated(flat, x_axis, 0.62), {0, 2.42, 0}), y_axis, facing);
        };
        append(soup, rotated(translated(block({0.07, 1.2, 0.07}, 0.015), {0.84, 1.2, 0}), y_axis, facing), "post",
               wood);
        append(soup, on_slope(make_box({-0.93, -0.06, 0.01}, {0.93, 0, 0.95})), "roof", wood);
        for (int row = 0; row < 4; ++row) {
            for (int i = 0; i < 7; ++i) {
                const Soup tilted =
                    rotated(block({0.138, 0.025, 0.15 + random.uniform(0, 0.02)}, 0.012), x_axis, -0.14);
                const Paint paint = random.uniform() < 0.35 ? dark_tile : tile;
                append(soup, on_slope(translated(tilted, {0.28 * (i - 3), 0.02, 0.16 + 0.24 * row})), "tiles", paint);
            }
        }
    }
}

void add_winch(Soup& soup) {
    append(soup, rod(0.065, -0.8, 0.8, 1.6), "axle", wood);
    append(soup, rod(0.025, 0.7, 1.06, 1.6), "crank", iron);
    append(soup, make_box({1.02, 1.32, -0.03}, {1.07, 1.64, 0.03}), "crank", iron);
    append(soup, rod(0.032, 1.03, 1.27, 1.36), "crank", wood);
    for (int coil = -3; coil <= 3; ++coil) {
        append(soup, translated(rotated(make_torus(0.08, 0.026, 14, 6), z_axis, pi / 2), {0.048 * coil, 1.6, 0}),
               "rope", rope);
    }
    const Vec3 bucket{0, 0.92, 0.08};
    append(soup, translated(lathe({{0, 0.4}, {0.02, 0.4}, {0.02, 0.68}, {0, 0.68}}, 6), bucket), "rope", rope);
    append(soup,
           translated(lathe({{0, 0}, {0.13, 0}, {0.17, 0.25}, {0.145, 0.25}, {0.11, 0.03}, {0, 0.03}}, 12), bucket),
           "bucket", wood);
    for (const double height : {0.05, 0.19}) {
        append(soup, translated(make_torus(0.13 + 0.16 * height, 0.014, 12, 4), bucket + height * y_axis), "bucket",
               iron);
    }
    const auto arch = [](double u, double v) {
        const double radius = 0.16 + 0.012 * portable::cos(2 * pi * v);
        return Vec3{radius * portable::cos(pi * u), 0.24 + radius * portable::sin(pi * u),
                    0.012 * portable::sin(2 * pi * v)};
    };
    append(soup, translated(make_grid(arch, 10, 6, Seam::open, Seam::joined), bucket), "bucket", iron);
}

} // namespace

Soup make_well() {
    Soup soup;
    soup.materials = {{"stone", {0.42F, 0.42F, 0.44F, 1}},    {"dark stone", {0.26F, 0.27F, 0.31F, 1}},
                      {"wood", {0.33F, 0.16F, 0.06F, 1}},     {"tile", {0.55F, 0.13F, 0.07F, 1}},
                      {"dark tile", {0.4F, 0.09F, 0.06F, 1}}, {"iron", {0.07F, 0.08F, 0.1F, 1}},
                      {"rope", {0.66F, 0.5F, 0.26F, 1}},      {"water", {0.04F, 0.25F, 0.45F, 1}},
                      {"grass", {0.16F, 0.33F, 0.08F, 1}}};
    Random random(7);
    add_wall(soup, random);
    add_roof(soup, random);
    add_winch(soup);
    return soup;
}

} // namespace hullscope
