// Solids of high genus, made of unit cubes, for the tests and the benchmark.
#pragma once

#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"

#include <numeric>

namespace hullscope::testing {

/// The cubes that are `filled`, among those from the origin up to `size`.
struct Blocks {
    glm::ivec3 size;
    std::function<bool(const glm::ivec3&)> filled;

    [[nodiscard]] bool is_solid(const glm::ivec3& c) const {
        return c.x >= 0 && c.y >= 0 && c.z >= 0 && c.x < size.x && c.y < size.y && c.z < size.z && filled(c);
    }

    [[nodiscard]] Soup surface() const;
};

inline Soup Blocks::surface() const {
    Soup soup;
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
        const glm::ivec3 cube(i % size.x, i / size.x % size.y, i / size.x / size.y);
        for (int face = 0; face < 6 && is_solid(cube); ++face) {
            const int sign = face < 3 ? 1 : -1;
            glm::ivec3 out(0);
            Vec3 u(0);
            out[face % 3] = sign;
            u[(face + 1) % 3] = 1;
            if (!is_solid(cube + out)) {
                const Vec3 v = cross(Vec3(out), u);
                const Vec3 corner = Vec3(cube) + (Vec3(out) + 1.0 - u - v) / 2.0;
                const auto first = static_cast<Index>(soup.positions.size());
                soup.positions.insert(soup.positions.end(), {corner, corner + u, corner + u + v, corner + v});
                soup.triangles.insert(soup.triangles.end(),
                                      {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
            }
        }
    }
    return soup;
}

/// How many of a cube's coordinates are off a grid: none at a node, and one on a bar.
inline int off_grid(const glm::ivec3& cube, int spacing) {
    return (cube.x % spacing != 0 ? 1 : 0) + (cube.y % spacing != 0 ? 1 : 0) + (cube.z % spacing != 0 ? 1 : 0);
}

/// Square bars, 1 thick and 1 apart, between so many `nodes` along each axis. With one layer of nodes it is a plate
/// with square holes.
inline Blocks lattice(const glm::ivec3& nodes) {
    return {2 * nodes - 1, [](const glm::ivec3& cube) { return off_grid(cube, 2) <= 1; }};
}

/// Its bars, less those of a tree through its nodes.
inline int genus_of_lattice(const glm::ivec3& n) {
    return 2 * n.x * n.y * n.z - n.x * n.y - n.y * n.z - n.z * n.x + 1;
}

/// A lattice that has lost, at random, two fifths of its bars along y and z.
inline Blocks ragged_lattice(const glm::ivec3& nodes) {
    return {2 * nodes - 1, [](const glm::ivec3& cube) {
                const bool lost = (cube.y % 2 != 0 || cube.z % 2 != 0) &&
                                  Random(cube.x + 1000 * (cube.y + 1000 * cube.z)).uniform() < 0.4;
                return off_grid(cube, 2) <= 1 && !lost;
            }};
}

/// Two lattices, each with its bars through the holes of the other, and one bridge between them.
inline Blocks interlocked_lattices(const glm::ivec3& nodes) {
    const Blocks one{4 * nodes - 3, [](const glm::ivec3& cube) { return off_grid(cube, 4) <= 1; }};
    return {4 * nodes - 1, [one](const glm::ivec3& cube) {
                const bool bridge = cube.x == 2 && cube.y <= 2 && (cube.z == 0 || (cube.y == 2 && cube.z == 1));
                return one.is_solid(cube) || one.is_solid(cube - 2) || bridge;
            }};
}

/// Replaces the first and the last triangle by a tube that joins the front of one to the back of the other.
inline Soup with_one_sided_tube(Soup soup) {
    const Triangle from = soup.triangles.front();
    const Triangle to = soup.triangles.back();
    soup.triangles.erase(soup.triangles.begin());
    soup.triangles.pop_back();
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t next = (i + 1) % 3;
        soup.triangles.insert(soup.triangles.end(), {{from[i], from[next], to[i]}, {from[next], to[next], to[i]}});
    }
    return soup;
}

/// The same surface, with its vertices and triangles in random order.
inline Soup shuffled(Soup soup, std::uint64_t seed) {
    Random random(seed);
    const auto shuffle = [&](auto& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[random.below(count)]);
        }
    };
    std::vector<Index> place(soup.positions.size());
    std::iota(place.begin(), place.end(), Index{0});
    shuffle(place);
    shuffle(soup.triangles);
    Soup result{.positions = std::vector<Vec3>(place.size())};
    for (std::size_t vertex = 0; vertex < place.size(); ++vertex) {
        result.positions[place[vertex]] = soup.positions[vertex];
    }
    for (const auto& [a, b, c] : soup.triangles) {
        result.triangles.push_back({place[a], place[b], place[c]});
    }
    return result;
}

} // namespace hullscope::testing
