#include "engine/hull/detail/coarse/coplanar.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace hullscope::coarse {
namespace {

bool is_flat(const Polytope& hull, Index vertex, std::span<const Edge> link, double tolerance) {
    const Vec3& apex = hull.vertices[vertex];
    std::vector<Vec3> neighbours;
    Vec3 outward(0);
    for (const auto& [from, to] : link) {
        neighbours.push_back(hull.vertices[from]);
        outward += normalize(normal_of(hull.corners({vertex, from, to})));
    }
    const auto far_below = [&](const Vec3& point) { return dot(apex - point, outward) > tolerance * length(outward); };
    if (std::ranges::all_of(neighbours, far_below)) {
        return false;
    }
    const Polytope base = polytope_of(neighbours);
    return std::ranges::any_of(base.triangles, [&](const Triangle& triangle) {
        return distance_to_triangle(apex, base.corners(triangle)) <= tolerance;
    });
}

} // namespace

Polytope without_flat_vertices(Polytope hull, double tolerance, Progress* progress) {
    while (true) {
        const std::vector<std::vector<Edge>> links = hull.links();
        std::vector<bool> needed(links.size()); // by a neighbour that was removed on the strength of it
        std::vector<Vec3> kept;
        for (Index vertex = 0; vertex < links.size(); ++vertex) {
            report_progress(progress, "Merging faces");
            if (needed[vertex] || !is_flat(hull, vertex, links[vertex], tolerance)) {
                kept.push_back(hull.vertices[vertex]);
                continue;
            }
            for (const Edge& edge : links[vertex]) {
                needed[edge[0]] = true;
            }
        }
        if (kept.size() == links.size()) {
            return hull;
        }
        Polytope smaller = polytope_of(kept, progress);
        if (smaller.volume == 0) {
            return hull;
        }
        hull = std::move(smaller);
    }
}

MergedFaces merged_faces(const Polytope& hull, double tolerance) {
    const auto normal_at = [&](Index triangle) { return normal_of(hull.corners(hull.triangles[triangle])); };
    std::map<Edge, Index> owner;
    std::vector<Index> by_area(hull.triangles.size());
    std::iota(by_area.begin(), by_area.end(), Index{0});
    for (const Index triangle : by_area) {
        const auto [a, b, c] = hull.triangles[triangle];
        owner[{a, b}] = owner[{b, c}] = owner[{c, a}] = triangle;
    }
    std::ranges::sort(by_area, {}, [&](Index triangle) { return std::pair(-length(normal_at(triangle)), triangle); });

    MergedFaces merged;
    std::vector<Index> face_of(hull.triangles.size(), no_index);
    for (const Index seed : by_area) {
        if (face_of[seed] != no_index) {
            continue;
        }
        ++merged.count;
        face_of[seed] = seed;
        const Vec3 normal = normalize(normal_at(seed));
        const auto in_plane = [&](Index vertex) {
            return std::abs(dot(hull.vertices[vertex] - hull.vertices[hull.triangles[seed][0]], normal)) <= tolerance;
        };
        for (std::vector<Index> open{seed}; !open.empty();) {
            const auto [a, b, c] = hull.triangles[open.back()];
            open.pop_back();
            for (const Index next : {owner.at({b, a}), owner.at({c, b}), owner.at({a, c})}) {
                if (face_of[next] == no_index && dot(normal_at(next), normal) > 0 &&
                    std::ranges::all_of(hull.triangles[next], in_plane)) {
                    face_of[next] = seed;
                    open.push_back(next);
                }
            }
        }
    }
    for (const auto& [edge, triangle] : owner) {
        if (edge[0] < edge[1] && face_of[triangle] != face_of[owner.at({edge[1], edge[0]})]) {
            merged.edges.push_back(edge);
        }
    }
    return merged;
}

} // namespace hullscope::coarse
