#include "engine/decompose/detail/uncovered.hpp"

#include "engine/decompose/decompose.hpp"
#include "engine/decompose/detail/hinges.hpp"

#include <utility>

namespace hullscope::decomposition {
namespace {

using Polygon = std::vector<Vec3>;

constexpr std::size_t most_scraps = 32;
constexpr std::size_t most_planes = 1024;
constexpr std::size_t most_pairs = 5'000'000;

struct Cover {
    Aabb box;
    std::vector<CuttingPlane> planes;
};

std::vector<Cover> covers_of(std::span<const CoarseHull> hulls, double margin) {
    std::vector<Cover> covers;
    for (const CoarseHull& hull : hulls) {
        if (hull.triangles.size() > most_planes) {
            continue;
        }
        const Aabb box = bounding_box(hull.vertices);
        Cover cover{{box.min - margin, box.max + margin}};
        for (const Triangle& face : hull.triangles) {
            const Vec3 normal = normal_of(hull.vertices, face); // a sliver's may be anything, so it rests on the hull
            const auto along = [&](const Vec3& vertex) { return dot(normal, vertex); };
            cover.planes.push_back({normal, along(std::ranges::max(hull.vertices, {}, along)) + margin});
        }
        for (int axis = 0; axis < 3; ++axis) { // moving its faces out makes a sharp hull far longer
            Vec3 normal(0);
            normal[axis] = 1;
            cover.planes.insert(cover.planes.end(), {{normal, cover.box.max[axis]}, {-normal, -cover.box.min[axis]}});
        }
        covers.push_back(std::move(cover));
    }
    return covers;
}

Polygon behind(const Polygon& polygon, const CuttingPlane& plane) {
    Polygon part;
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const Vec3& from = polygon[k];
        const Vec3& to = polygon[(k + 1) % polygon.size()];
        const double start = plane.height_of(from);
        const double end = plane.height_of(to);
        if (start <= 0) {
            part.push_back(from);
        }
        if ((start <= 0) != (end <= 0)) {
            part.push_back(mix(from, to, start / (start - end)));
        }
    }
    return part;
}

void add_outside(const Polygon& polygon, const Cover& cover, double margin, std::vector<Polygon>& scraps) {
    const std::size_t before = scraps.size();
    Polygon inside = polygon;
    for (const CuttingPlane& plane : cover.planes) {
        const auto height = [&](const Vec3& corner) { return plane.height_of(corner); };
        if (height(std::ranges::min(inside, {}, height)) > 0) {
            scraps.resize(before);
            scraps.push_back(polygon);
            return;
        }
        if (height(std::ranges::max(inside, {}, height)) > margin / 8) {
            scraps.push_back(behind(inside, {-plane.normal, -plane.offset}));
            inside = behind(inside, plane);
        }
    }
}

} // namespace

Uncovered uncovered(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                    std::span<const CoarseHull> hulls, double margin) {
    Uncovered rest{{vertices.begin(), vertices.end()}};
    const std::vector<Cover> covers =
        std::uint64_t{triangles.size()} * hulls.size() <= most_pairs ? covers_of(hulls, margin) : std::vector<Cover>();
    std::vector<Polygon> scraps;
    for (const Triangle& triangle : triangles) {
        const std::array corners{vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
        const Aabb box = bounding_box(corners);
        if (covers.empty() || length(box.size()) < 200 * margin) {
            rest.triangles.push_back(triangle);
            continue;
        }
        scraps = {{corners.begin(), corners.end()}};
        for (const Cover& cover : covers) {
            if (scraps.size() < most_scraps && all(lessThanEqual(box.min, cover.box.max)) &&
                all(lessThanEqual(cover.box.min, box.max))) {
                for (const Polygon& scrap : std::exchange(scraps, {})) {
                    add_outside(scrap, cover, margin, scraps);
                }
            }
        }
        for (const Polygon& scrap : scraps) {
            const auto first = static_cast<Index>(rest.vertices.size());
            rest.vertices.insert(rest.vertices.end(), scrap.begin(), scrap.end());
            for (Index corner = first + 2; corner < rest.vertices.size(); ++corner) {
                rest.triangles.push_back({first, corner - 1, corner});
            }
        }
    }
    return rest;
}

} // namespace hullscope::decomposition
