#include "engine/mesh/generate.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/topology.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

namespace {

using Betti = std::array<std::int64_t, 3>;

Topology topology_of(Soup soup) {
    return measure_topology(weld(std::move(soup)));
}

Soup boxes(const std::vector<Vec3>& corners) {
    Soup soup;
    for (const Vec3& corner : corners) {
        append(soup, make_box(corner, corner + 1.0));
    }
    return soup;
}

} // namespace

TEST_CASE("the samples are the surfaces that they claim to be") {
    struct Known {
        const char* sample;
        const char* name;
        int euler;
        int genus;
        int boundary_loops;
        bool orientable;
        Betti betti;
    };
    for (const Known& known :
         {Known{"Sphere", "sphere", 2, 0, 0, true, {1, 0, 1}}, Known{"Torus", "torus", 0, 1, 0, true, {1, 2, 1}},
          Known{"Triple torus", "triple torus", -4, 3, 0, true, {1, 6, 1}},
          Known{"Möbius strip", "Möbius strip", 0, 1, 1, false, {1, 1, 0}},
          Known{"Klein bottle", "Klein bottle", 0, 2, 0, false, {1, 2, 1}},
          Known{"Open vase", "sphere with 2 holes", 0, 0, 2, true, {1, 1, 0}},
          Known{"Chain", "torus", 0, 5, 0, true, {5, 10, 5}}}) {
        INFO(std::string(known.sample));
        const Topology topology = topology_of(make_sample(known.sample));
        CHECK(component_name(topology.components.at(0)) == known.name);
        CHECK(topology.euler() == known.euler);
        CHECK(topology.genus == known.genus);
        CHECK(topology.boundary_loops == known.boundary_loops);
        CHECK(topology.orientable == known.orientable);
        CHECK(topology.marks.orientation_seam.empty() == known.orientable);
        CHECK(topology.betti == known.betti);
        CHECK(topology.flipped_faces == 0);
        CHECK(topology.manifold());
    }
}

TEST_CASE("two boxes that share a corner") {
    const Mesh mesh = weld(boxes({{0, 0, 0}, {1, 1, 1}}));
    const Topology topology = measure_topology(mesh);
    CHECK(topology.euler() == 3);
    CHECK(topology.patch_euler == 4);
    CHECK(topology.betti == Betti{1, 0, 2});
    CHECK(component_name(topology.components.at(0)) == "2 joined patches");
    REQUIRE(topology.nonmanifold_vertices == 1);
    CHECK(mesh.positions[topology.marks.nonmanifold_vertices[0]] == Vec3{1});
}

TEST_CASE("two boxes that share an edge are each still a sphere") {
    const Topology topology = topology_of(boxes({{0, 0, 0}, {5, 5, 5}, {1, 1, 0}}));
    CHECK(topology.edges == 3 * 18 - 1);
    CHECK(topology.nonmanifold_edges == 1);
    CHECK(topology.nonmanifold_vertices == 0);
    CHECK(topology.boundary_loops == 0);
    CHECK(topology.betti == Betti{2, 0, 3});
    CHECK(topology.components.at(0).patch_count == 2);
    CHECK(topology.patches.at(1).first_triangle == 24);
    CHECK(topology.marks.patch_of_triangle.at(12) == 2);
    CHECK(surface_name(topology.patches[1]) == "sphere");
}

TEST_CASE("a torus with a wall across its tube has genus 1") {
    Soup soup = make_torus(1, 0.3, 12, 8);
    soup.positions.emplace_back(0, 0, 1);
    for (Index i = 0; i < 8; ++i) {
        soup.triangles.push_back({i, (i + 1) % 8, 96});
    }
    const Topology topology = topology_of(soup);
    CHECK(topology.genus == 1);
    CHECK(topology.patches.size() == 2);
    CHECK(topology.boundary_loops == 1);
    CHECK(topology.nonmanifold_edges == 8);
    CHECK(topology.betti == Betti{1, 1, 1});
}

TEST_CASE("a block of cells with all their inner walls encloses one void for each") {
    std::vector<Vec3> corners;
    corners.reserve(1000);
    for (int i = 0; i < 1000; ++i) {
        corners.emplace_back(i % 10, i / 10 % 10, i / 100);
    }
    CHECK(topology_of(boxes(corners)).betti == Betti{1, 0, 1000});
}

TEST_CASE("the faces that are wound against the rest are marked") {
    Soup soup = make_sphere(1, 2);
    for (const Index face : {0, 7, 100}) {
        std::swap(soup.triangles[face][0], soup.triangles[face][1]);
    }
    CHECK(topology_of(soup).marks.flipped_faces == std::vector<Index>{0, 7, 100});
}

TEST_CASE("a boundary loop runs around the rim in order") {
    const Mesh mesh = weld(make_grid([](double u, double v) { return Vec3{4 * u, 2 * v, 0}; }, 4, 2));
    const std::vector<Index> loop = measure_topology(mesh).marks.boundary_loops.at(0);
    REQUIRE(loop.size() == 12);
    for (std::size_t i = 0; i < 12; ++i) {
        CHECK(distance(mesh.positions[loop[i]], mesh.positions[loop[(i + 1) % 12]]) == 1);
    }
}

TEST_CASE("surfaces have their classical names") {
    const auto name = [](int genus, int holes, bool orientable) {
        return surface_name({.boundary_loops = holes, .genus = genus, .orientable = orientable});
    };
    CHECK(name(0, 1, true) == "disc");
    CHECK(name(2, 1, true) == "double torus with 1 hole");
    CHECK(name(7, 0, true) == "7-fold torus");
    CHECK(name(1, 0, false) == "projective plane");
    CHECK(name(1, 3, false) == "Möbius strip with 2 holes");
    CHECK(name(3, 2, false) == "sphere with 3 cross-caps and 2 holes");
}
