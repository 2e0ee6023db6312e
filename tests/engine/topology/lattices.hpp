// Solids of high genus, made of unit cubes, for the tests and the benchmark.
#pragma once

#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"

#include <numeric>

namespace hullscope::testing {

/// The surface of the cubes that are `filled`, among those from the origin up to `size`.
inline Soup make_blocks(const glm::ivec3& size, const std::function<bool(const glm::ivec3&)>& filled) {
    const auto is_solid = [&](const glm::ivec3& c) {
        return c.x >= 0 && c.y >= 0 && c.z >= 0 && c.x < size.x && c.y < size.y && c.z < size.z && filled(c);
    };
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

/// Square bars, 1 thick and 1 apart, between so many `nodes` along each axis. With one layer of nodes it is a plate
/// with square holes. Node (i, j, k) is the cube at (2i, 2j, 2k).
inline Soup make_lattice(const glm::ivec3& nodes) {
    return make_blocks(2 * nodes - 1, [](const glm::ivec3& c) { return c.x % 2 + c.y % 2 + c.z % 2 <= 1; });
}

/// Its bars, less those of a tree through its nodes.
inline int genus_of_lattice(const glm::ivec3& n) {
    return 2 * n.x * n.y * n.z - n.x * n.y - n.y * n.z - n.z * n.x + 1;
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
