#include "engine/mesh/generate.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/topology.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;

namespace {

Soup reversed(Soup soup) {
    for (Triangle& triangle : soup.triangles) {
        std::swap(triangle[0], triangle[1]);
    }
    return soup;
}

Soup cube(double half, const Vec3& center = Vec3(0)) {
    return make_box(center - half, center + half);
}

Soup joined(const std::vector<Soup>& pieces) {
    Soup soup;
    for (const Soup& piece : pieces) {
        append(soup, piece);
    }
    return soup;
}

/// A letter a patch: outwards, cavity or inside out.
std::string facings(const std::vector<Soup>& pieces) {
    const Topology topology = measure_topology(weld(joined(pieces)));
    std::string letters;
    for (const Patch& patch : topology.patches) {
        letters += std::array{'o', 'c', 'i'}[static_cast<std::size_t>(patch.facing)];
    }
    CHECK(topology.inside_out_patches == std::ranges::count(letters, 'i'));
    return letters;
}

} // namespace

TEST_CASE("a closed surface is inside out when it is reversed, at any size and place") {
    for (const double size : {1e-6, 1.0, 1e6}) {
        const Soup torus = translated(make_torus(size, size / 3, 12, 8), Vec3(5e8, -4e9, 300) * size);
        CHECK(facings({torus}) == "o");
        CHECK(facings({reversed(torus)}) == "i");
    }
    const Topology topology = measure_topology(weld(joined({cube(1), reversed(cube(1, {5, 0, 0}))})));
    CHECK(topology.flipped_faces == 0);
    REQUIRE(topology.marks.inside_out.size() == 1);
    CHECK(topology.marks.inside_out[0].patch == 1);
    CHECK(topology.marks.inside_out[0].bounds.min == Vec3(4, -1, -1));
}

TEST_CASE("a surface with no inside is never inside out") {
    for (const char* name : {"Open vase", "Klein bottle"}) {
        CHECK(facings({make_sample(name)}) == "o");
        CHECK(facings({reversed(make_sample(name))}) == "o");
    }
    const Soup card{.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
                    .triangles = {{0, 1, 2}, {0, 2, 3}, {1, 0, 3}, {1, 3, 2}}};
    const Soup rounded = transformed(rotated(card, {1, 2, 3}, 1), [](const Vec3& p) { return Vec3(glm::vec3(p)); });
    CHECK(facings({rounded}) == "o");
    CHECK(facings({reversed(rounded)}) == "o");
}

TEST_CASE("most of a patch's faces decide which way it faces") {
    Soup ball = make_sphere(1, 1);
    std::swap(ball.triangles[0][0], ball.triangles[0][1]);
    CHECK(facings({ball}) == "o");
    CHECK(facings({reversed(ball)}) == "i");
}

TEST_CASE("the smallest shell around an inward one decides whether that is a cavity") {
    CHECK(facings({cube(2), reversed(cube(1))}) == "oc");
    CHECK(facings({reversed(cube(1)), cube(2)}) == "co");
    CHECK(facings({cube(4), reversed(cube(3)), cube(2), reversed(cube(1))}) == "ococ");
    CHECK(facings({reversed(cube(2)), cube(1)}) == "io");
    CHECK(facings({reversed(cube(2)), reversed(cube(1))}) == "ii");
    CHECK(facings({cube(3), reversed(cube(2)), reversed(cube(1))}) == "oci");
    CHECK(facings({reversed(cube(3)), cube(2), reversed(cube(1))}) == "ioc");
}

TEST_CASE("a cavity lies wholly in the solid, and may touch its wall") {
    const Soup ring = make_torus(3, 1, 24, 12);
    CHECK(facings({ring, reversed(cube(0.3, {3, 0, 0}))}) == "oc");
    CHECK(facings({ring, reversed(cube(0.3))}) == "oi");
    CHECK(facings({ring, reversed(cube(0.3, {2, 0, 0}))}) == "oi");
    CHECK(facings({ring, reversed(make_torus(3, 0.5, 24, 12))}) == "oc");
    CHECK(facings({cube(2), reversed(cube(1, {1, 0, 0}))}) == "oc");
    CHECK(facings({cube(2), reversed(cube(1, {-1, 0, 0}))}) == "oc");
}

TEST_CASE("thousands of cavities are told from thousands of inside-out patches") {
    std::vector<Soup> pieces{make_box({-1, -1, -1}, {9.5, 20, 20})};
    for (int i = 0; i < 8000; ++i) {
        pieces.push_back(reversed(cube(0.25, {i / 400, i / 20 % 20, i % 20})));
    }
    CHECK(facings(pieces) == "o" + std::string(4000, 'c') + std::string(4000, 'i'));
}

TEST_CASE("back-to-back faces are neither flipped nor inside out") {
    CHECK(facings({reversed(cube(1)), cube(1)}) == "o");

    // The first 60 of 80 faces are kept in the wrong winding, and have a twin in the right one.
    Soup ball = make_sphere(1, 1);
    Soup backs = reversed(ball);
    backs.triangles.resize(60);
    backs.parts.clear();
    CHECK(facings({backs, ball}) == "o");
    CHECK(measure_topology(weld(joined({backs, ball}))).flipped_faces == 0);
    std::swap(ball.triangles[70][0], ball.triangles[70][1]);
    CHECK(measure_topology(weld(joined({backs, ball}))).marks.flipped_faces == std::vector<Index>{70});
}
