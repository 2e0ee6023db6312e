#include "engine/hull/detail/merged_surface.hpp"

#include "engine/core/error.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/detail/simplex_search.hpp"

#include <fmt/core.h>

namespace hullscope {

MergedSurface merge_equal_vertices(std::span<const Vec3> vertices, std::span<const Triangle> triangles) {
    std::vector<bool> used(vertices.size(), triangles.empty());
    for (const Triangle& triangle : triangles) {
        for (const Index vertex : triangle) {
            if (vertex >= vertices.size()) {
                throw Error(
                    fmt::format("a face uses vertex {}, but there are {}, counted from 0", vertex, vertices.size()));
            }
            used[vertex] = true;
        }
    }
    MergedSurface merged;
    IndexByPosition known;
    std::vector<Index> new_index(vertices.size());
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        if (used[vertex]) {
            check_coordinates(vertices[vertex], vertex);
            const auto [entry, is_new] = known.try_emplace(vertices[vertex], static_cast<Index>(known.size()));
            if (is_new) {
                merged.vertices.push_back(vertices[vertex]);
            }
            new_index[vertex] = entry->second;
        }
    }
    merged.triangles.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles) {
        merged.triangles.push_back({new_index[a], new_index[b], new_index[c]});
    }
    return merged;
}

std::vector<Triangle> hull_triangles(std::span<const Vec3> vertices, Progress* progress) {
    const ConvexHull hull = convex_hull(vertices, progress);
    if (hull.dimension < 2) {
        return {{hull.vertices.front(), hull.vertices.back(), hull.vertices.back()}};
    }
    return hull.triangles();
}

} // namespace hullscope
