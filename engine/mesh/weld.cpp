#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/mesh/point_grid.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hullscope {
namespace {

constexpr std::size_t report_interval = 1 << 16;

/// The distinct positions seen so far, which it packs at the front of the array that they come from.
class DistinctPositions {
public:
    DistinctPositions(std::vector<Vec3>& positions, std::size_t expected)
        : positions_(positions), index_mask_(static_cast<Index>(std::bit_ceil(positions.size() + 1) - 1)) {
        rehash(std::bit_ceil(2 * expected + 16));
    }

    /// Vertices must come in order.
    Index add(std::size_t vertex) {
#ifdef __GNUC__
        if (vertex + 16 < positions_.size()) {
            __builtin_prefetch(&slots_[first_slot(hash_position(positions_[vertex + 16]))]);
        }
#endif
        const Index index = find_or_put(positions_[vertex], count_);
        if (index == count_) {
            positions_[count_++] = positions_[vertex];
            if (std::size_t{count_} * 3 > slots_.size() * 2) {
                rehash(slots_.size() * 2);
            }
        }
        return index;
    }

private:
    [[nodiscard]] std::size_t first_slot(std::uint64_t hash) const { return static_cast<std::size_t>(hash >> shift_); }

    /// A slot holds an index and, in the bits above it, some of the hash, which saves most looks at other positions.
    Index find_or_put(const Vec3& position, Index index) {
        const std::uint64_t hash = hash_position(position);
        const Index tag = static_cast<Index>(hash >> 8) & ~index_mask_;
        std::size_t slot = first_slot(hash);
        for (; slots_[slot] != no_index; slot = (slot + 1) & (slots_.size() - 1)) {
            const Index other = slots_[slot] ^ tag;
            if (other <= index_mask_ && positions_[other] == position) {
                return other;
            }
        }
        slots_[slot] = tag | index;
        return index;
    }

    void rehash(std::size_t size) {
        slots_.assign(size, no_index);
        shift_ = 64 - std::countr_zero(size);
        for (Index index = 0; index < count_; ++index) {
            find_or_put(positions_[index], index);
        }
    }

    std::vector<Vec3>& positions_;
    Index index_mask_;
    std::vector<Index> slots_;
    int shift_ = 0;
    Index count_ = 0;
};

void renumber(std::vector<Triangle>& triangles, const std::vector<Index>& new_index) {
    for (Triangle& triangle : triangles) {
        triangle = {new_index[triangle[0]], new_index[triangle[1]], new_index[triangle[2]]};
    }
}

void drop_unused_vertices(Mesh& mesh) {
    std::vector<bool> used(mesh.positions.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (const Index vertex : triangle) {
            if (vertex >= used.size()) {
                throw Error("a triangle uses vertex " + std::to_string(vertex) + ", but there are only " +
                            std::to_string(used.size()));
            }
            used[vertex] = true;
        }
    }
    if (std::ranges::find(used, false) == used.end()) {
        return;
    }
    std::vector<Index> new_index(used.size());
    Index kept = 0;
    for (std::size_t vertex = 0; vertex < used.size(); ++vertex) {
        if (used[vertex]) {
            mesh.positions[kept] = mesh.positions[vertex];
            new_index[vertex] = kept++;
        }
    }
    mesh.dropped.unused_vertices += used.size() - kept;
    mesh.positions.resize(kept);
    renumber(mesh.triangles, new_index);
}

/// `number(vertex)` gives the new index of each vertex, and leaves the kept positions at the front.
template <class Number>
void merge_vertices(Mesh& mesh, Progress* progress, Number number) {
    std::vector<Index> new_index(mesh.positions.size());
    Index kept = 0;
    for (std::size_t vertex = 0; vertex < new_index.size(); ++vertex) {
        if (vertex % report_interval == 0) {
            report_progress(progress, "Welding", static_cast<double>(vertex) / static_cast<double>(new_index.size()));
        }
        new_index[vertex] = number(vertex);
        kept = std::max(kept, new_index[vertex] + 1);
    }
    if (kept < new_index.size()) {
        mesh.dropped.merged_vertices += new_index.size() - kept;
        mesh.positions.resize(kept);
        renumber(mesh.triangles, new_index);
    }
}

void merge_equal_vertices(Mesh& mesh, Progress* progress) {
    DistinctPositions distinct(mesh.positions, std::min(mesh.positions.size(), mesh.triangles.size() / 2));
    merge_vertices(mesh, progress, [&](std::size_t vertex) { return distinct.add(vertex); });
}

void merge_near_vertices(Mesh& mesh, double reach, Progress* progress) {
    PointGrid kept(reach, mesh.positions.size());
    merge_vertices(mesh, progress, [&](std::size_t vertex) {
        const Vec3 position = mesh.positions[vertex];
        Index index = kept.nearest(position);
        if (index == no_index) {
            index = kept.add(position);
            mesh.positions[index] = position;
        }
        return index;
    });
}

enum class Fate : std::uint8_t { kept, kept_with_twin, degenerate, duplicate };

/// A triangle among those that share its lowest vertex.
struct SortedTriangle {
    Index middle;
    Index highest;
    Index triangle;

    auto operator<=>(const SortedTriangle&) const = default;
};

bool winds_upward(const Triangle& t) {
    return (t[0] < t[1] ? 1 : 0) + (t[1] < t[2] ? 1 : 0) + (t[2] < t[0] ? 1 : 0) == 2;
}

std::vector<Fate> judge_triangles(const Mesh& mesh, Progress* progress) {
    std::vector<Fate> fates(mesh.triangles.size(), Fate::kept);
    Buckets<SortedTriangle> by_lowest(mesh.positions.size(), [&](auto put) {
        report_progress(progress, "Welding", 1);
        for (Index triangle = 0; triangle < fates.size(); ++triangle) {
            const auto [a, b, c] = mesh.triangles[triangle];
            if (a == b || b == c || c == a) {
                fates[triangle] = Fate::degenerate;
                continue;
            }
            const Index lowest = std::min({a, b, c});
            const Index highest = std::max({a, b, c});
            put(lowest, {a ^ b ^ c ^ lowest ^ highest, highest, triangle});
        }
    });
    for (std::size_t vertex = 0; vertex < by_lowest.size(); ++vertex) {
        const std::span<SortedTriangle> group = by_lowest[vertex];
        std::ranges::sort(group);
        for (std::size_t first = 0, other = 1; other < group.size(); ++other) {
            if (group[other].middle != group[first].middle || group[other].highest != group[first].highest) {
                first = other;
                continue;
            }
            fates[group[other].triangle] = Fate::duplicate;
            if (winds_upward(mesh.triangles[group[other].triangle]) !=
                winds_upward(mesh.triangles[group[first].triangle])) {
                fates[group[first].triangle] = Fate::kept_with_twin;
            }
        }
    }
    return fates;
}

/// A quad with two corners on a pole is a triangle: its diagonal has come to lie on one of its sides, and is that side.
void unmark_collapsed_diagonals(Mesh& mesh, const std::vector<Fate>& fates) {
    std::vector<TriangleDiagonals>& diagonals = mesh.appearance.diagonals;
    const auto edge = [&](std::size_t triangle, std::size_t side) {
        const auto [low, high] = std::minmax(mesh.triangles[triangle][side], mesh.triangles[triangle][(side + 1) % 3]);
        return Edge{low, high};
    };
    std::vector<Edge> sides;
    std::vector<bool> ends_one(diagonals.empty() ? 0 : mesh.positions.size());
    for (std::size_t triangle = 0; triangle < diagonals.size(); ++triangle) {
        for (std::size_t side = 0; side < 3 && fates[triangle] == Fate::degenerate; ++side) {
            if (!diagonals[triangle][side]) {
                ends_one[sides.emplace_back(edge(triangle, side))[0]] = true;
            }
        }
    }
    std::ranges::sort(sides);
    for (std::size_t triangle = 0; triangle < diagonals.size() && !sides.empty(); ++triangle) {
        for (std::size_t side = 0; side < 3; ++side) {
            if (const Edge own = edge(triangle, side); ends_one[own[0]] && std::ranges::binary_search(sides, own)) {
                diagonals[triangle][side] = false;
            }
        }
    }
}

/// For an array with one entry a triangle.
void drop_entries(auto& entries, const std::vector<Fate>& fates) {
    std::size_t kept = 0;
    for (std::size_t triangle = 0; triangle < entries.size(); ++triangle) {
        if (fates[triangle] == Fate::kept || fates[triangle] == Fate::kept_with_twin) {
            entries[kept++] = entries[triangle];
        }
    }
    entries.resize(kept);
}

void drop_triangles(Mesh& mesh, const std::vector<Fate>& fates) {
    unmark_collapsed_diagonals(mesh, fates);
    Index kept = 0;
    mesh.back_to_back.resize(fates.size());
    for (Part& part : mesh.parts) {
        const Index begin = std::exchange(part.first_triangle, kept);
        for (Index triangle = begin; triangle < begin + part.triangle_count; ++triangle) {
            if (fates[triangle] == Fate::degenerate) {
                ++mesh.dropped.degenerate_triangles;
            } else if (fates[triangle] == Fate::duplicate) {
                ++mesh.dropped.duplicate_triangles;
            } else {
                mesh.back_to_back[kept] = fates[triangle] == Fate::kept_with_twin;
                mesh.triangles[kept++] = mesh.triangles[triangle];
            }
        }
        part.triangle_count = kept - part.first_triangle;
    }
    std::erase_if(mesh.parts, [](const Part& part) { return part.triangle_count == 0; });
    mesh.triangles.resize(kept);
    mesh.back_to_back.resize(kept);
    drop_entries(mesh.uvs, fates);
    for_each_array(mesh.appearance, mesh.appearance, [&](auto& entries, const auto&) { drop_entries(entries, fates); });
}

} // namespace

Mesh weld(Soup soup, Weld how, Progress* progress) {
    Mesh mesh{.positions = std::move(soup.positions),
              .triangles = std::move(soup.triangles),
              .uvs = std::move(soup.uvs),
              .parts = std::move(soup.parts),
              .materials = std::move(soup.materials),
              .metres_per_unit = soup.metres_per_unit,
              .up = soup.up,
              .warnings = std::move(soup.warnings),
              .welded_by = how,
              .appearance = std::move(soup.appearance)};
    if (mesh.is_point_cloud()) {
        mesh.parts.clear();
        return mesh;
    }
    if (mesh.parts.empty()) {
        mesh.parts.push_back({.triangle_count = static_cast<Index>(mesh.triangles.size())});
    }
    drop_unused_vertices(mesh);
    if (how.mode != Weld::Mode::off) {
        merge_equal_vertices(mesh, progress);
    }
    if (how.mode == Weld::Mode::within && how.distance > 0) {
        merge_near_vertices(mesh, how.distance, progress);
    }
    mesh.positions.shrink_to_fit();
    drop_triangles(mesh, judge_triangles(mesh, progress));
    if (mesh.is_point_cloud()) {
        mesh.warnings.emplace_back("every triangle repeats a vertex, so only points are left");
    } else if (mesh.dropped.degenerate_triangles > 0) {
        drop_unused_vertices(mesh);
    }
    return mesh;
}

} // namespace hullscope
