#include "engine/mesh/samples.hpp"

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/mesh/detail/polyhedra.hpp"
#include "engine/mesh/detail/well.hpp"
#include "engine/mesh/generate.hpp"

#include <numbers>

namespace hullscope {
namespace {

constexpr double pi = std::numbers::pi;

Soup sphere() {
    return make_sphere(0.5, 4);
}

Soup torus() {
    return make_torus(1, 0.38, 72, 36);
}

Soup triple_torus() {
    std::array<Vec2, 3> centers{};
    for (int ring = 0; ring < 3; ++ring) {
        centers.at(ring) = {portable::sin(2 * pi * ring / 3), portable::cos(2 * pi * ring / 3)};
    }
    const auto field = [&](const Vec3& p) {
        double sum = 0; // of a smooth minimum
        for (const Vec2& center : centers) {
            sum += portable::exp(-7 * length(Vec2{distance(Vec2(p), center) - 0.82, p.z}));
        }
        return -portable::log(sum) / 7 - 0.27;
    };
    return make_level_set(field, {-2.2, -1.8, -0.6}, {2.2, 2.3, 0.6}, 0.1);
}

Soup moebius_strip() {
    const auto surface = [](double u, double v) {
        const double side = 0.7 * (v - 0.5);
        const double radius = 1 + side * portable::cos(pi * u);
        return Vec3{radius * portable::sin(2 * pi * u), side * portable::sin(pi * u),
                    radius * portable::cos(2 * pi * u)};
    };
    return make_grid(surface, 120, 8, Seam::reversed);
}

/// A tube of changing width along a plane curve that comes back to its start from the side it left by.
Soup klein_bottle() {
    const auto spine = [](double t) {
        const double lean = portable::sin(t) * portable::sin(t) * portable::sin(t) * (0.5 - 0.5 * portable::cos(t));
        return Vec2{-1.5 * lean * (portable::cos(t) + 0.05), 2.3 * portable::sin(t)};
    };
    const auto surface = [&](double u, double v) {
        // Rings crowd toward the base, where the wall folds over like the inside of a torus.
        const double s = 0.5 - 0.5 * portable::cos(pi * u);
        const double belly = portable::exp(-s * s / 0.035);
        const double throat = portable::exp(-(1 - s) / 0.12);
        const double radius = 0.17 + 0.27 * (belly + throat) + portable::sin(pi * u) * (0.75 * belly - 0.3 * throat);
        const Vec2 ahead = normalize(spine(pi * s + 1e-6) - spine(pi * s - 1e-6));
        const Vec2 point = spine(pi * s) + Vec2{ahead.y, -ahead.x} * (radius * portable::sin(2 * pi * v));
        return Vec3{point, -radius * portable::cos(2 * pi * v)};
    };
    return make_grid(surface, 128, 40, Seam::reversed, Seam::joined);
}

Soup vase() {
    const auto surface = [](double u, double v) {
        const double flutes = 1 + 0.035 * portable::sin(pi * v) * portable::cos(2 * pi * (12 * u + 1.5 * v));
        const double radius =
            (0.15 + 0.075 * portable::sin(2 * pi * (0.95 * v - 0.05)) - 0.02 * v + 0.03 * v * v * v) * flutes;
        return Vec3{radius * portable::sin(2 * pi * u), 0.7 * v, radius * portable::cos(2 * pi * u)};
    };
    return make_grid(surface, 120, 48, Seam::joined);
}

Soup chain() {
    const auto link = [](double t) {
        const double x = portable::cos(2 * pi * t);
        const double tanh_2x = 1 - 2 / (portable::exp(4 * x) + 1);
        return Vec3{0.2 * x + 0.09 * tanh_2x, 0.17 * portable::sin(2 * pi * t), 0};
    };
    Soup soup;
    for (int i = 0; i < 5; ++i) {
        const Soup turned = rotated(make_tube(link, 0.05, 64, 16), {1, 0, 0}, i % 2 * pi / 2 - 0.3);
        append(soup, translated(turned, {0.42 * (i - 2), 0, 0}), "link " + std::to_string(i + 1));
    }
    return soup;
}

template <Soup (*Make)()>
Soup upright() {
    Soup soup = Make();
    soup.up = UpAxis::y;
    return soup;
}

constexpr std::array<MeshSample, 16> samples{{
    {"Sphere", "Closed, with no handle: genus 0", upright<sphere>},
    {"Torus", "One handle: genus 1", upright<torus>},
    {"Triple torus", "Three handles: genus 3", upright<triple_torus>},
    {"Möbius strip", "One side and one boundary loop", upright<moebius_strip>},
    {"Klein bottle", "Closed, yet with no inside", upright<klein_bottle>},
    {"Open vase", "An open mesh with two boundary loops", upright<vase>},
    {"Chain", "Five separate parts, each a torus", upright<chain>},
    {"Village well", "A game prop built from overlapping parts", upright<make_well>},
    {"Tetrahedron", "4 triangles", upright<make_tetrahedron>, Grain::countable},
    {"Cube", "6 squares", upright<make_cube>, Grain::countable},
    {"Octahedron", "8 triangles", upright<make_octahedron>, Grain::countable},
    {"Dodecahedron", "12 pentagons", upright<make_dodecahedron>, Grain::countable},
    {"Icosahedron", "20 triangles", upright<make_icosahedron>, Grain::countable},
    {"Picture frame", "12 quads around an opening", upright<make_picture_frame>, Grain::countable},
    {"Coarse Möbius strip", "11 triangles in a twisted band", upright<make_coarse_moebius_strip>, Grain::countable},
    {"Projective plane", "4 triangles, and 3 squares that pass through each other", upright<make_projective_plane>,
     Grain::countable},
}};

} // namespace

std::span<const MeshSample> mesh_samples() {
    return samples;
}

const MeshSample& sample_named(std::string_view name) {
    for (const MeshSample& sample : samples) {
        if (sample.name == name) {
            return sample;
        }
    }
    throw Error("there is no sample called '" + std::string(name) + "'");
}

} // namespace hullscope
