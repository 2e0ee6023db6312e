#include "engine/topology/detail/gluing.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"

#include <algorithm>
#include <mutex>

namespace hullscope {
namespace {

/// Glues the sides of every edge that has exactly two, and lists the edges that have more.
void match_sides(const Mesh& mesh, Gluing& gluing, Progress* progress) {
    const std::span triangles(mesh.triangles);
    const Buckets<> by_lower_end(mesh.positions.size(), [&](auto put) {
        report_progress(progress, "Finding edges");
        Index side = 0;
        for (const auto& [a, b, c] : triangles) {
            put(std::min(a, b), side++);
            put(std::min(b, c), side++);
            put(std::min(c, a), side++);
        }
    });
    gluing.mate.assign(3 * triangles.size(), no_index);
    std::mutex junctions_lock;
    constexpr std::size_t batch_size = 4096;
    parallel_for((by_lower_end.size() + batch_size - 1) / batch_size, [&](std::size_t batch) {
        report_progress(progress, "Finding edges", 0.5);
        std::vector<std::uint64_t> keys; // the higher end, then the side
        const std::size_t end = std::min(by_lower_end.size(), (batch + 1) * batch_size);
        for (std::size_t vertex = batch * batch_size; vertex < end; ++vertex) {
            keys.clear();
            for (const Index side : by_lower_end[vertex]) {
                const auto [from, to] = edge_of(triangles, side);
                keys.push_back(std::uint64_t{std::max(from, to)} << 32 | side);
            }
            std::ranges::sort(keys);
            for (auto first = keys.begin(), last = first; first != keys.end(); first = last) {
                last = std::find_if(first, keys.end(), [&](std::uint64_t key) { return key >> 32 != *first >> 32; });
                if (last - first == 2) {
                    gluing.mate[static_cast<Index>(first[0])] = static_cast<Index>(first[1]);
                    gluing.mate[static_cast<Index>(first[1])] = static_cast<Index>(first[0]);
                } else if (last - first > 2) {
                    const std::scoped_lock lock(junctions_lock);
                    gluing.junctions.push_back(
                        {{static_cast<Index>(vertex), static_cast<Index>(*first >> 32)}, {first, last}});
                }
            }
        }
    });
    std::ranges::sort(gluing.junctions, {}, &Junction::edge);
}

/// A breadth-first search, so that the fronts meet in a short seam.
void flood_patches(std::span<const Triangle> triangles, Gluing& gluing, Progress* progress) {
    gluing.patch_of_triangle.assign(triangles.size(), no_index);
    gluing.turned.assign(triangles.size(), false);
    gluing.first_triangles.clear();
    gluing.seam.clear();
    std::vector<Index> queue;
    queue.reserve(triangles.size());
    for (Index seed = 0; seed < triangles.size(); ++seed) {
        if (gluing.patch_of_triangle[seed] != no_index) {
            continue;
        }
        const auto patch = static_cast<Index>(gluing.first_triangles.size());
        gluing.first_triangles.push_back(seed);
        gluing.patch_of_triangle[seed] = patch;
        queue.push_back(seed);
        for (std::size_t head = queue.size() - 1; head < queue.size(); ++head) {
            if (head % 65536 == 0) {
                report_progress(progress, "Finding patches",
                                static_cast<double>(head) / static_cast<double>(triangles.size()));
            }
            const Index triangle = queue[head];
            for (Index side = 3 * triangle; side < 3 * triangle + 3; ++side) {
                const Index mate = gluing.mate[side];
                if (mate == no_index) {
                    continue;
                }
                const bool turn = gluing.turned[triangle] != (vertex_at(triangles, side) == vertex_at(triangles, mate));
                if (gluing.patch_of_triangle[mate / 3] == no_index) {
                    gluing.patch_of_triangle[mate / 3] = patch;
                    gluing.turned[mate / 3] = turn;
                    queue.push_back(mate / 3);
                } else if (gluing.turned[mate / 3] != turn && side < mate) {
                    gluing.seam.push_back(side);
                }
            }
        }
    }
}

/// Where exactly two of a junction's triangles are in one patch, glues them. Returns whether there were any.
bool glue_at_junctions(Gluing& gluing) {
    const auto patch_of = [&](Index side) { return gluing.patch_of_triangle[side / 3]; };
    bool glued = false;
    for (Junction& junction : gluing.junctions) {
        std::vector<Index>& sides = junction.sides;
        std::ranges::sort(sides, {}, patch_of);
        for (auto first = sides.begin(), last = first; first != sides.end(); first = last) {
            last = std::find_if(first, sides.end(), [&](Index side) { return patch_of(side) != patch_of(*first); });
            if (last - first == 2) {
                gluing.mate[first[0]] = first[1];
                gluing.mate[first[1]] = first[0];
                glued = true;
            }
        }
    }
    return glued;
}

} // namespace

std::vector<Index> mates_of(const Mesh& mesh, Progress* progress) {
    Gluing gluing;
    match_sides(mesh, gluing, progress);
    return std::move(gluing.mate);
}

Gluing glue(const Mesh& mesh, Progress* progress) {
    Gluing gluing;
    match_sides(mesh, gluing, progress);
    flood_patches(mesh.triangles, gluing, progress);
    if (glue_at_junctions(gluing)) {
        flood_patches(mesh.triangles, gluing, progress); // the same patches, but the new edges bear on orientation
    }
    return gluing;
}

} // namespace hullscope
