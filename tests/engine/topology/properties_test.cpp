#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/topology/loops.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>

using namespace hullscope;

namespace {

/// Random triangles on few vertices, or a torus with triangles taken out and put in.
Soup random_soup(Random& random) {
    Soup soup;
    if (random.below(2) == 0) {
        soup.positions.resize(4 + random.below(12));
    } else {
        soup = make_torus(1, 0.4, 3 + random.below(4), 3 + random.below(4));
        const double loss = random.uniform(-0.1, 0.3);
        std::erase_if(soup.triangles, [&](const Triangle&) { return random.uniform() < loss; });
    }
    for (Vec3& position : soup.positions) {
        position = random.in_cube();
    }
    const std::size_t count = soup.positions.size();
    for (Index extra = random.below(soup.triangles.empty() ? 90 : 8); extra > 0; --extra) {
        soup.triangles.push_back({random.below(count), random.below(count), random.below(count)});
    }
    soup.triangles.push_back({0, 1, 2});
    const Mesh mesh = weld(soup);
    return {.positions = mesh.positions, .triangles = mesh.triangles};
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t i = items.size(); i > 1; --i) {
        std::swap(items[i - 1], items[random.below(i)]);
    }
}

Soup relabelled(const Soup& soup, Random& random) {
    std::vector<Index> label(soup.positions.size());
    std::iota(label.begin(), label.end(), 0);
    shuffle(label, random);
    Soup result = soup;
    for (std::size_t vertex = 0; vertex < label.size(); ++vertex) {
        result.positions[label[vertex]] = soup.positions[vertex];
    }
    for (Triangle& triangle : result.triangles) {
        triangle = {label[triangle[1]], label[triangle[2]], label[triangle[0]]};
    }
    shuffle(result.triangles, random);
    return result;
}

Soup flipped(Soup soup, Random& random) {
    for (Triangle& triangle : soup.triangles) {
        std::swap(triangle[0], triangle[random.below(2)]);
    }
    return soup;
}

std::vector<std::int64_t> invariants(const Soup& soup) {
    const Topology t = measure_topology(weld(soup));
    return {t.euler(),  t.genus,    t.boundary_loops, t.orientable ? 1 : 0,  t.patch_euler,
            t.betti[0], t.betti[1], t.betti[2],       std::ssize(t.patches), t.nonmanifold_vertices};
}

using Column = std::bitset<512>;

std::int64_t rank_of(std::vector<Column> columns) {
    std::int64_t rank = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].none()) {
            continue;
        }
        ++rank;
        std::size_t pivot = 0;
        while (!columns[i][pivot]) {
            ++pivot;
        }
        for (std::size_t j = i + 1; j < columns.size(); ++j) {
            columns[j] ^= columns[j][pivot] ? columns[i] : Column();
        }
    }
    return rank;
}

/// From the definition: the ranks of both boundary matrices.
std::array<std::int64_t, 3> betti_by_elimination(const Soup& soup) {
    std::map<std::pair<Index, Index>, std::size_t> numbers;
    std::vector<Column> edges;
    std::vector<Column> faces;
    for (const Triangle& triangle : soup.triangles) {
        Column& face = faces.emplace_back();
        for (int k = 0; k < 3; ++k) {
            const auto [entry, is_new] = numbers.emplace(std::minmax(triangle[k], triangle[(k + 1) % 3]), edges.size());
            if (is_new) {
                edges.emplace_back().set(entry->first.first).set(entry->first.second);
            }
            face.set(entry->second);
        }
    }
    const std::int64_t edge_rank = rank_of(edges);
    const std::int64_t face_rank = rank_of(faces);
    return {std::ssize(soup.positions) - edge_rank, std::ssize(edges) - edge_rank - face_rank,
            std::ssize(faces) - face_rank};
}

} // namespace

TEST_CASE("the Betti numbers of random soups are those of the boundary matrices") {
    Random random(1);
    for (int round = 0; round < 600; ++round) {
        CAPTURE(round);
        const Soup soup = random_soup(random);
        const Topology topology = measure_topology(weld(soup));
        const auto [b0, b1, b2] = betti_by_elimination(soup);
        REQUIRE(topology.betti == std::array{b0, b1, b2});
        REQUIRE(b0 - b1 + b2 == topology.euler());
        for (const Patch& patch : topology.patches) {
            REQUIRE(patch.genus >= (patch.orientable ? 0 : 1));
            REQUIRE(patch.euler() == 2 - (patch.orientable ? 2 : 1) * patch.genus - patch.boundary_loops);
        }
    }
}

TEST_CASE("relabelling and flipping and subdividing change no invariant") {
    Random random(2);
    for (int round = 0; round < 400; ++round) {
        CAPTURE(round);
        const Soup soup = random_soup(random);
        REQUIRE(invariants(relabelled(soup, random)) == invariants(soup));
        REQUIRE(invariants(flipped(soup, random)) == invariants(soup));
        REQUIRE(invariants(subdivided(soup)) == invariants(soup));
    }
}

TEST_CASE("any soup has two loops for each handle and one for each cross-cap") {
    Random random(3);
    for (int round = 0; round < 400; ++round) {
        CAPTURE(round);
        const Mesh mesh = weld(flipped(random_soup(random), random));
        const Topology topology = measure_topology(mesh);
        const Loops found = find_loops(mesh, topology);
        REQUIRE(std::ssize(found.loops) == 2 * topology.genus - topology.cross_caps);
        REQUIRE(std::ranges::all_of(found.loops, [](const Loop& loop) { return loop.length > 0; }));
    }
}
