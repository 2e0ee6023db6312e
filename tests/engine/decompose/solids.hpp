// Concave solids whose best decompositions are known, and plain ways to judge hulls.
#pragma once

#include "engine/core/random.hpp"
#include "engine/export/export_hulls.hpp"
#include "engine/mesh/generate.hpp"

#include <numbers>

namespace hullscope::testing {

/// The surface of those unit cubes, in a box of that size, for which `is_full` holds. It is one connected mesh.
inline Soup cubes(const glm::ivec3& size, const std::function<bool(glm::ivec3)>& is_full) {
    const auto full = [&](glm::ivec3 at) { return at == clamp(at, glm::ivec3(0), size - 1) && is_full(at); };
    Soup soup;
    for (int number = 0; number < size.x * size.y * size.z; ++number) {
        const glm::ivec3 at(number % size.x, number / size.x % size.y, number / size.x / size.y);
        const Soup cube = make_box(at, at + 1);
        for (const auto& [a, b, c] : cube.triangles) {
            const std::vector<Vec3>& p = cube.positions;
            if (full(at) && !full(at + glm::ivec3(cross(p[b] - p[a], p[c] - p[a])))) {
                append(soup, {.positions = {p[a], p[b], p[c]}, .triangles = {{0, 1, 2}}});
            }
        }
    }
    return soup;
}

/// A wall of 6 × 5 × 1 with an opening 2 wide and 3 high: two posts and a lintel.
inline Soup doorway() {
    return cubes({6, 5, 1}, [](glm::ivec3 at) { return at.x < 2 || at.x > 3 || at.y > 2; });
}

/// A room of 12 × 5 × 8 in walls 1 thick, with one opening of 1 × 1.
inline Soup hall() {
    return cubes({14, 7, 10}, [](glm::ivec3 at) {
        return at != clamp(at, glm::ivec3(1), glm::ivec3(12, 5, 8)) && at != glm::ivec3(5, 1, 0);
    });
}

inline Soup inside_out(Soup soup) {
    std::ranges::for_each(soup.triangles, [](Triangle& corners) { std::swap(corners[1], corners[2]); });
    return soup;
}

inline Soup together(std::initializer_list<Soup> parts) {
    Soup all;
    std::ranges::for_each(parts, [&](const Soup& part) { append(all, part); });
    return all;
}

/// Without the faces at its least y.
inline Soup bottomless(Soup soup) {
    const double floor = bounding_box(soup.positions).min.y;
    std::erase_if(soup.triangles, [&](const Triangle& corners) {
        return std::ranges::all_of(corners, [&](Index corner) { return soup.positions[corner].y == floor; });
    });
    soup.parts.clear();
    return soup;
}

inline bool holds(std::span<const CoarseHull> hulls, const Vec3& point, double margin = 1e-9) {
    return std::ranges::any_of(hulls, [&](const CoarseHull& hull) {
        return std::ranges::all_of(hull.triangles, [&, &at = hull.vertices](const Triangle& t) {
            return dot(normalize(cross(at[t[1]] - at[t[0]], at[t[2]] - at[t[0]])), point - at[t[0]]) <= margin;
        });
    });
}

inline CollisionHulls decomposed(Soup soup, HullRequest request = {}) {
    request.scope = HullScope::decomposed;
    return collision_hulls(weld(std::move(soup)), request);
}

inline bool has_note(const CollisionHulls& hulls, std::string_view words) {
    return std::ranges::any_of(hulls.notes,
                               [&](const std::string& note) { return note.find(words) != std::string::npos; });
}

} // namespace hullscope::testing
