#include "engine/decompose/detail/soundings.hpp"

#include <algorithm>
#include <bit>

namespace hullscope::decomposition {
namespace {

using Place = Sounding::Place;

/// A cube of level k has a side of 2⁻ᵏ of the solid's size.
constexpr int coarsest_level = 3;
constexpr int finest_level = 15;

std::uint8_t in_sixteenths(double length, double side) {
    return static_cast<std::uint8_t>(std::min(16 * length / side, 255.0));
}

} // namespace

Soundings::Soundings(const MeshSolid& solid, int bits)
    : solid_(solid), origin_(bounding_box(solid.positions()).center() - 7.987654 * solid.size()), bits_(bits),
      cubes_(std::size_t{1} << bits) {}

Sounding Soundings::at(const Vec3& point, Index near, double margin) {
    const SurfaceDistance& surface = solid_.surface();
    Sounding found{Place::close, near, surface.distance_to(near, point), 0};
    for (int level = coarsest_level - 1; found.gap > margin && level < finest_level;) {
        const auto cubes_across = static_cast<std::uint32_t>(std::min(solid_.size() / found.gap, 1e9));
        level = std::clamp(static_cast<int>(std::bit_width(cubes_across)), level + 1, finest_level);
        const double side = solid_.size() / (1 << level);
        const glm::uvec3 at(clamp((point - origin_) / side, 0.0, 0x1p19));
        const Vec3 middle = origin_ + (Vec3(at) + 0.5) * side;
        const std::uint64_t key = std::uint64_t{at.x} << 44 | std::uint64_t{at.y} << 24 | at.z << 4 | level;
        const std::uint64_t block = key & ~(std::uint64_t{1} << 44 | 1 << 24 | 1 << 4);
        Cube& cube = cubes_[static_cast<std::size_t>(block * 0x9e3779b97f4a7c15 >> (64 - bits_)) ^
                            ((at.x & 1) << 2 | (at.y & 1) << 1 | (at.z & 1))];
        if (cube.key != key) {
            const SurfacePoint nearest = surface.nearest(middle, found.near);
            cube = {key, nearest.triangle, in_sixteenths(nearest.distance, side)};
        }
        if (const double gap = cube.nearest == found.near ? found.gap : surface.distance_to(cube.nearest, point);
            gap < found.gap) {
            found.near = cube.nearest;
            found.gap = gap;
        }
        const double offset = distance(middle, point);
        if (cube.clearance * side / 16 <= offset || found.gap <= margin) {
            continue;
        }
        if (cube.place == Place::close) {
            const double fullness = solid_.fullness(middle);
            cube.place = fullness > 0.5 ? Place::inside : Place::outside;
            const double steady = std::abs(fullness - 0.5) / std::max(solid_.slope_at(middle), 1e-9 / side);
            cube.same_place = std::min(cube.clearance, in_sixteenths(steady, side));
        }
        found.clearance = cube.same_place * side / 16 - offset;
        found.ends_in_air = cube.same_place < cube.clearance;
        found.place = found.clearance > 0 ? cube.place : Place::by_an_opening;
        break;
    }
    return found;
}

} // namespace hullscope::decomposition
