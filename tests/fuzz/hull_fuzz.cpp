// The first byte says how to read the rest: as raw doubles, or as small whole numbers, which are full of ties.

#include "engine/core/error.hpp"
#include "engine/hull/history.hpp"
#include "engine/hull/planar.hpp"
#include "engine/hull/quickhull.hpp"

#include <cstdlib>
#include <cstring>
#include <numeric>

namespace {

using namespace hullscope;

constexpr std::size_t max_points = 48;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

std::vector<Vec3> points_from(std::span<const std::uint8_t> bytes) {
    const std::uint8_t style = bytes.front();
    const std::size_t stride = style % 2 == 0 ? sizeof(Vec3) : 3;
    std::vector<Vec3> points;
    for (bytes = bytes.subspan(1); bytes.size() >= stride && points.size() < max_points;
         bytes = bytes.subspan(stride)) {
        Vec3 point = Vec3(bytes[0] % 8, bytes[1] % 8, bytes[2] % 8) * (style % 4 == 1 ? 1 : 0.1) + (style & 4) * 1e6;
        if (stride == sizeof(Vec3)) {
            std::memcpy(&point.x, bytes.data(), stride);
        }
        points.push_back(point);
    }
    return points;
}

void check(std::span<const Vec3> points) {
    const ConvexHull hull = convex_hull(points);
    std::vector<Index> all(points.size());
    std::iota(all.begin(), all.end(), Index{0});
    require(hull.dimension < 3 || !find_fault(points, hull.triangles(), all));
    QuickHull stepper(points);
    while (!stepper.done()) {
        stepper.step();
    }
    require(stepper.hull().vertices == hull.vertices);
    require(HullHistory(points, Arithmetic::float32).last_step() <= points.size());

    const std::vector<Vec2> flat(points.begin(), points.end());
    const std::vector<Index> outline = planar_hull(flat, PlanarAlgorithm::quickhull).hull;
    for (const auto other : {PlanarAlgorithm::graham_scan, PlanarAlgorithm::gift_wrapping, PlanarAlgorithm::chan}) {
        require(planar_hull(flat, other).hull == outline);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        check(size > 0 ? points_from({data, size}) : std::vector<Vec3>());
    } catch (const Error&) {
        return -1; // no points, or a coordinate out of range
    }
    return 0;
}
