#include "engine/hull/detail/review/faces.hpp"

#include "engine/core/error.hpp"
#include "engine/core/predicates.hpp"
#include "engine/hull/detail/merged_surface.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace hullscope::reviewing {
namespace {

/// A polygon's triangles follow each other, so it ends where each of its diagonals has been met twice. Returns that
/// place, or nothing if the marks from `first` on make no polygon.
std::optional<Index> end_of_polygon(const ReviewedSurface& surface, Index first) {
    std::set<std::uint64_t> unpaired;
    for (Index next = first; next < surface.triangles.size() && surface.diagonals[next] != TriangleDiagonals{};
         ++next) {
        const Triangle& triangle = surface.triangles[next];
        for (int i = 0; i < 3; ++i) {
            const std::uint64_t key = edge_key(triangle[i], triangle[(i + 1) % 3]);
            if (surface.diagonals[next][i] && unpaired.erase(key) == 0) {
                unpaired.insert(key);
            }
        }
        if (unpaired.empty()) {
            return next + 1;
        }
    }
    return std::nullopt;
}

void number_faces(ReviewedSurface& surface) {
    for (Index face = 0; surface.face_of.size() < surface.triangles.size(); ++face) {
        const auto first = static_cast<Index>(surface.face_of.size());
        const std::optional<Index> end = end_of_polygon(surface, first);
        // Marks that pair with nothing would hide open edges.
        for (Index next = first;
             !end && next < surface.triangles.size() && surface.diagonals[next] != TriangleDiagonals{}; ++next) {
            surface.diagonals[next] = {};
        }
        surface.face_of.resize(end.value_or(first + 1), face);
    }
}

Buckets<> corners_by_face(const ReviewedSurface& surface) {
    return {surface.face_count(), [&](const auto& put) {
                std::vector<Index> last_face(surface.vertices.size(), no_index);
                for (std::size_t triangle = 0; triangle < surface.triangles.size(); ++triangle) {
                    const Index face = surface.face_of[triangle];
                    for (const Index vertex : surface.triangles[triangle]) {
                        if (std::exchange(last_face[vertex], face) != face) {
                            put(face, vertex);
                        }
                    }
                }
            }};
}

Buckets<Side> sides_by_edge(const ReviewedSurface& surface, const Buckets<>& corners) {
    std::vector<Side> sides;
    for (Index triangle = 0; triangle < surface.triangles.size(); ++triangle) {
        const Triangle& own = surface.triangles[triangle];
        const Index face = surface.face_of[triangle];
        for (int i = 0; i < 3 && corners[face].size() >= 3; ++i) {
            if (!surface.diagonals[triangle][i] && own[i] != own[(i + 1) % 3]) {
                sides.push_back({own[i], own[(i + 1) % 3], own[(i + 2) % 3], triangle, face});
            }
        }
    }
    const auto key = [](const Side& side) { return edge_key(side.from, side.to); };
    std::ranges::sort(sides, {}, [&](const Side& side) { return std::pair(key(side), side.triangle); });
    std::vector<Index> edge_of(sides.size());
    for (std::size_t i = 1; i < sides.size(); ++i) {
        edge_of[i] = edge_of[i - 1] + (key(sides[i]) != key(sides[i - 1]) ? 1 : 0);
    }
    return {sides.empty() ? 0 : edge_of.back() + std::size_t{1}, [&](const auto& put) {
                for (std::size_t i = 0; i < sides.size(); ++i) {
                    put(edge_of[i], sides[i]);
                }
            }};
}

Vec3 mean_of(std::span<const Vec3> points) {
    Vec3 sum(0);
    for (const Vec3& point : points) {
        sum += point - points.front();
    }
    return points.front() + sum / static_cast<double>(points.size());
}

} // namespace

ReviewedSurface read_surface(const Soup& soup) {
    if (soup.positions.empty()) {
        throw Error("the hull to check has no vertices");
    }
    MergedSurface merged = merge_equal_vertices(soup.positions, soup.triangles);
    ReviewedSurface surface{.vertices = std::move(merged.vertices),
                            .triangles = std::move(merged.triangles),
                            .diagonals = soup.appearance.diagonals};
    surface.diagonals.resize(surface.triangles.size());
    number_faces(surface);
    return surface;
}

Faces::Faces(const ReviewedSurface& reviewed)
    : surface(reviewed), triangles(count(),
                                   [&](const auto& put) {
                                       for (Index triangle = 0; triangle < surface.face_of.size(); ++triangle) {
                                           put(surface.face_of[triangle], triangle);
                                       }
                                   }),
      corners(corners_by_face(surface)), normals(count(), Vec3(0)), has_area(count()),
      edges(sides_by_edge(surface, corners)), center(mean_of(surface.vertices)) {
    for (Index face = 0; face < count(); ++face) {
        for (const Index triangle : triangles[face]) {
            const auto [a, b, c] = surface.triangles[triangle];
            normals[face] += area_normal(at(a), at(b), at(c));
            has_area[face] = has_area[face] || !collinear(at(a), at(b), at(c));
        }
    }
}

Flaw Faces::flaw_of_face(FlawKind kind, Index face) const {
    return {.kind = kind, .triangles = {triangles[face].begin(), triangles[face].end()}};
}

Flaw flaw_of_edge(FlawKind kind, std::span<const Side> sides) {
    Flaw flaw{.kind = kind, .edge = Edge{sides[0].from, sides[0].to}};
    for (const Side& side : sides) {
        flaw.triangles.push_back(side.triangle);
    }
    return flaw;
}

} // namespace hullscope::reviewing
