// Seeded clouds of the kinds that break hull code.
#pragma once

#include "engine/core/random.hpp"
#include "engine/mesh/clouds.hpp"

namespace hullscope::testing {

/// One of: a gallery cloud; points of a small lattice that spans 0 to 3 dimensions; a cloud salted with neighbours one
/// ulp away. It is then scaled by 1e-40 to 1e40, or moved far from the origin, or left.
inline std::vector<Vec3> degenerate_cloud(std::uint64_t seed, std::size_t max_count = 70) {
    Random random(seed);
    const std::size_t count = 1 + random.below(max_count);
    std::vector<Vec3> points = make_cloud({cloud_kinds()[random.below(cloud_kinds().size())].shape, count, seed});
    const auto whole = [&](Index limit) { return static_cast<double>(random.below(limit)); };
    const Index kind = random.below(3);
    if (kind == 1) {
        std::vector<Vec3> axes(std::min<Index>(random.below(6), 3));
        for (Vec3& axis : axes) {
            axis = Vec3{whole(5), whole(5), whole(5)} - 2.0;
        }
        for (Vec3& point : points) {
            point = Vec3(1);
            for (const Vec3& axis : axes) {
                point += axis * whole(4);
            }
        }
    } else if (kind == 2) {
        for (std::size_t i = 0; i < count; i += 2) {
            points[i] = points[random.below(count)];
            double& coordinate = points[i][static_cast<int>(random.below(3))];
            coordinate += coordinate * (whole(3) - 1) * 0x1p-52;
        }
    }
    const std::array<double, 4> scales{1, 1, std::exp2(whole(267) - 133), std::pow(10.0, whole(81) - 40)};
    const double scale = scales[random.below(4)];
    const Vec3 shift = random.below(4) == 0 ? Vec3{whole(1 << 30), whole(1 << 20), 0} : Vec3(0);
    for (Vec3& point : points) {
        point = (point + shift) * scale;
    }
    return points;
}

} // namespace hullscope::testing
