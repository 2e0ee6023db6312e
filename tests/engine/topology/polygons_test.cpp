#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/edits.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/topology/topology.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

using Terms = std::array<std::int64_t, 3>;

/// V, E and F, on which counting and listing must agree.
Terms terms_of(Soup soup) {
    const Mesh mesh = weld(std::move(soup));
    const SurfaceCounts counts = measure_topology(mesh).untriangulated();
    const Elements elements = elements_of(mesh);
    CHECK(std::ssize(elements.edges) == counts.edges);
    CHECK(std::ssize(elements.faces) == counts.faces);
    return {counts.vertices, counts.edges, counts.faces};
}

Soup obj(const std::string& text) {
    const TempFolder folder;
    return load_file(folder.write("a.obj", text));
}

Terms after(const char* sample, const char* edits) {
    return terms_of(edited(make_sample(sample), parse_edits(edits)));
}

std::string surface_of(Soup soup) {
    return component_name(measure_topology(weld(std::move(soup))).components.at(0));
}

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

} // namespace

TEST_CASE("a Platonic solid {p, q} has the counts that p and q force, equal edges and flat faces") {
    for (const auto& [name, p, q] : {std::tuple("Tetrahedron", 3, 3),
                                     {"Cube", 4, 3},
                                     {"Octahedron", 3, 4},
                                     {"Dodecahedron", 5, 3},
                                     {"Icosahedron", 3, 5}}) {
        INFO(std::string(name));
        const int edges = 2 * p * q / (2 * p + 2 * q - p * q); // from qV = 2E = pF and V − E + F = 2
        CHECK(terms_of(make_sample(name)) == Terms{2 * edges / q, edges, 2 * edges / p});
        const Mesh mesh = weld(make_sample(name));
        CHECK(measure_topology(mesh).polygons.has_value() == (p > 3));
        const Elements elements = elements_of(mesh);
        const auto span = [&](const Edge& edge) { return distance(mesh.positions[edge[0]], mesh.positions[edge[1]]); };
        for (const Edge& edge : elements.edges) {
            CHECK(span(edge) == doctest::Approx(span(elements.edges[0])));
        }
        for (const PolygonFace& face : elements.faces) {
            CHECK(std::ssize(face.corners) == p);
            for (const Index triangle : face.triangles) {
                const auto [a, b, c] = mesh.corners(triangle);
                CHECK(dot(normalize(cross(b - a, c - a)), normalize(middle_of(face, mesh))) == doctest::Approx(1));
            }
        }
    }
}

TEST_CASE("the other countable samples are the surfaces that they are named for") {
    CHECK(terms_of(make_sample("Picture frame")) == Terms{12, 24, 12});
    CHECK(surface_of(make_sample("Picture frame")) == "torus");
    CHECK(measure_topology(weld(make_sample("Picture frame"))).inside_out_patches == 0);
    CHECK(terms_of(make_sample("Coarse Möbius strip")) == Terms{11, 22, 11});
    CHECK(surface_of(make_sample("Coarse Möbius strip")) == "Möbius strip");
    CHECK(terms_of(make_sample("Projective plane")) == Terms{6, 12, 7});
    CHECK(surface_of(make_sample("Projective plane")) == "projective plane");
}

TEST_CASE("a file's polygons are counted as it has them") {
    CHECK(terms_of(obj(square + "f 1 2 3 4\n")) == Terms{4, 4, 1});
    CHECK(terms_of(obj(square + "f 1 2 3 4\nf 1 2 3 4\n")) == Terms{4, 4, 1});
    CHECK(terms_of(obj("v 0 0 0\nv 2 1 0\nv 0 2 0\nv 1 1 0\nv 0 1 1\nf 1 2 3 4\nf 1 4 5\n")) == Terms{5, 6, 2});
    CHECK_FALSE(measure_topology(weld(obj(square + "f 1 2 3\nf 1 3 4\n"))).polygons);
}

TEST_CASE("a diagonal on which another face stands is an edge") {
    CHECK(terms_of(obj(square + "v 0 0 1\nf 1 2 3 4\nf 1 3 5\n")) == Terms{5, 7, 3});
}

TEST_CASE("quads with two corners on a pole are triangles, from whichever corner they start") {
    // A pyramid on the square: 5 − 8 + 5.
    for (int starts = 0; starts < 256; ++starts) {
        std::string text = square + "v 0.5 0.5 1\nv 0.5 0.5 1\nf 4 3 2 1\n";
        for (int side = 0; side < 4; ++side) {
            std::array quad{side + 1, (side + 1) % 4 + 1, 5, 6};
            std::ranges::rotate(quad, quad.begin() + (starts >> 2 * side & 3));
            text += fmt::format("f {} {} {} {}\n", quad[0], quad[1], quad[2], quad[3]);
        }
        CHECK(terms_of(obj(text)) == Terms{5, 8, 5});
    }
}

TEST_CASE("each edit changes the terms that it should") {
    CHECK(after("Cube", "split-edge:1") == Terms{9, 13, 6});
    CHECK(after("Cube", "split-face:1") == Terms{8, 13, 7});
    CHECK(after("Tetrahedron", "split-face:1") == Terms{5, 9, 6});
    CHECK(after("Cube", "remove-face:1") == Terms{8, 12, 5});
    CHECK(after("Tetrahedron", "remove-face:1,remove-face:1") == Terms{4, 5, 2});
    CHECK(after("Tetrahedron", "remove-face:1,remove-face:1,remove-face:1") == Terms{3, 3, 1});
    CHECK(surface_of(edited(make_sample("Projective plane"), parse_edits("remove-face:1"))) == "Möbius strip");
}

TEST_CASE("no run of splits changes the surface, even one that passes through itself") {
    Random random(1);
    for (const MeshSample& sample : mesh_samples()) {
        for (int run = 0; run < 4 && sample.grain == Grain::countable; ++run) {
            Soup soup = sample.make();
            const std::string surface = surface_of(soup);
            for (int step = 0; step < 30; ++step) {
                const auto [v, e, f] = terms_of(soup);
                const Edit edit = random.below(2) == 0 ? Edit{Edit::Kind::split_edge, random.below(e)}
                                                       : Edit{Edit::Kind::split_face, random.below(f)};
                const bool is_triangle = edit.kind == Edit::Kind::split_face &&
                                         elements_of(weld(soup)).faces[edit.element].corners.size() == 3;
                soup = edited(std::move(soup), {&edit, 1});
                REQUIRE(terms_of(soup) == (edit.kind == Edit::Kind::split_edge ? Terms{v + 1, e + 1, f}
                                           : is_triangle                       ? Terms{v + 1, e + 3, f + 2}
                                                                               : Terms{v, e + 1, f + 1}));
            }
            CHECK(surface_of(soup) == surface);
        }
    }
}

TEST_CASE("edges that cross at their middles get a vertex each") {
    // The three squares' diagonals are the axes, and become edges among the 15 that six vertices can have.
    Soup soup = edited(make_sample("Projective plane"), parse_edits("split-face:7,split-face:6,split-face:5"));
    REQUIRE(terms_of(soup) == Terms{6, 15, 10});
    for (const Edge& axis : {Edge{0, 1}, Edge{2, 3}, Edge{4, 5}}) {
        const std::vector<Edge> edges = elements_of(weld(soup)).edges;
        const Edit edit{Edit::Kind::split_edge, static_cast<Index>(std::ranges::find(edges, axis) - edges.begin())};
        soup = edited(std::move(soup), {&edit, 1});
    }
    CHECK(terms_of(soup) == Terms{9, 18, 10});
}

TEST_CASE("edits are written as they are read, and impossible ones are refused") {
    const std::vector<Edit> edits{{Edit::Kind::split_edge, 4}, {Edit::Kind::remove_face, 0}};
    CHECK(edits_text(edits) == "split-edge:5,remove-face:1");
    CHECK(parse_edits("split-edge:5,remove-face:1") == edits);
    for (const char* text : {"", "split-edge", "split-edge:0", "split-edge:1x", "split-edge:1,", "cut:1",
                             "split-face:-1", "split-face:99999999999"}) {
        CHECK_THROWS_AS(parse_edits(text), Error);
    }
    CHECK_THROWS_WITH(after("Cube", "split-edge:13"), "split-edge:13: by then the mesh has only 12 edges");
    CHECK_THROWS_WITH(after("Tetrahedron", "remove-face:1,remove-face:1,remove-face:1,remove-face:1"),
                      "the last face cannot be removed");
    std::vector<Edit> halvings;
    for (Index last_edge = 11; halvings.size() < 60; ++last_edge) {
        halvings.push_back({Edit::Kind::split_edge, last_edge});
    }
    CHECK_THROWS_WITH(edited(make_sample("Cube"), halvings), "that is too small to be split again");
}
