#include "engine/core/progress.hpp"
#include "engine/lod/chain.hpp"
#include "engine/mesh/extract.hpp"
#include "tests/support/cards.hpp"
#include "tests/support/grilles.hpp"

#include <doctest/doctest.h>
#include <glm/trigonometric.hpp>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

using Marks = std::vector<std::string>;

/// The soups are the levels of one object.
LodChain own_chain(const std::vector<Soup>& levels) {
    Soup soup;
    for (const Soup& level : levels) {
        const std::string name = "Thing_LOD" + std::to_string(soup.nodes.size());
        append(soup, level, name);
        soup.parts.back().node = static_cast<Index>(soup.nodes.size());
        soup.nodes.push_back({.name = name, .mesh = soup.parts.back().node});
    }
    const Outline outline = find_outline(soup);
    return chain_of_file(weld(measured_parts(soup, outline)), soup, outline, outline.members_with(PartRole::measured));
}

/// A wavy sheet whose halves have other materials, and UVs that are 10 apart.
Soup two_halves() {
    Soup soup{.materials = {{.name = "left"}, {.name = "right"}}};
    for (Index half = 0; half < 2; ++half) {
        Soup sheet = make_grid(
            [&](double u, double v) { return Vec3(u + half - 1, v, 0.05 * std::sin(9 * (u + half) * v)); }, 16, 16);
        for (const auto& [a, b, c] : sheet.triangles) {
            const auto uv = [&](Index vertex) { return glm::vec2(Vec2(sheet.positions[vertex]) + 10.0 * half); };
            soup.uvs.push_back({uv(a), uv(b), uv(c)});
        }
        append(soup, sheet, "sheet", half);
    }
    return soup;
}

} // namespace

TEST_CASE("a group's chain has its count and its ratio") {
    const Mesh ball = weld(make_sphere(2, 4));
    const LodChain chain = chain_of_group(ball, {"Hero", 4, 0.25});
    REQUIRE(chain.levels.size() == 4);
    CHECK(chain.levels[0].triangles == 5120);
    CHECK(chain.levels[0].error.distance == 0);
    for (std::size_t level = 1; level < 4; ++level) {
        const Mesh& mesh = chain.later[level - 1];
        CHECK(static_cast<double>(chain.levels[level].triangles) == doctest::Approx(5120 >> 2 * level).epsilon(0.05));
        CHECK(chain.levels[level].triangles == mesh.triangles.size());
        CHECK(marks_of(chain.levels, level).empty());

        // Its vertices are on the ball, so its error is how deep its deepest face lies, less the first level's depth.
        const double depth = 2 - SurfaceDistance(mesh.positions, mesh.triangles, nullptr).nearest(Vec3(0)).distance;
        CHECK(chain.levels[level].error.distance <= depth);
        CHECK(chain.levels[level].error.distance >= 0.99 * depth - 0.008);
    }
    CHECK(chain_of_group(ball, {"Foliage", 1}).levels.size() == 1);
}

TEST_CASE("simplifying keeps seams and materials, and opens no crack between them") {
    const LodChain chain = chain_of_group(weld(two_halves()), {"Deco", 4});
    CHECK(chain.levels.back().triangles <= 128);
    for (const Mesh& mesh : chain.later) {
        REQUIRE(mesh.parts.size() == 2);
        std::array<std::vector<Index>, 2> on_border;
        for (const Part& part : mesh.parts) {
            for (Index corner = 3 * part.first_triangle; corner < 3 * (part.first_triangle + part.triangle_count);
                 ++corner) {
                const Index vertex = mesh.triangles[corner / 3][corner % 3];
                const Vec3& p = mesh.positions[vertex];
                CHECK((part.material == 0 ? p.x <= 0 : p.x >= 0));
                CHECK(mesh.uvs[corner / 3][corner % 3] == glm::vec2(Vec2(p) + 10.0 * part.material));
                if (p.x == 0 && std::ranges::count(on_border[part.material], vertex) == 0) {
                    on_border[part.material].push_back(vertex);
                }
            }
        }
        CHECK(std::ranges::is_permutation(on_border[0], on_border[1]));
    }
}

TEST_CASE("a mesh that is all seams stalls, and no level is empty") {
    Soup box = make_box(Vec3(0), Vec3(1));
    for (std::size_t t = 0; t < box.triangles.size(); ++t) {
        box.uvs.push_back({glm::vec2(t, 0), glm::vec2(t, 1), glm::vec2(t, 2)});
    }
    const LodChain seamed = chain_of_group(weld(box), {"Deco", 4});
    CHECK(seamed.levels[3].triangles == 12);
    CHECK(seamed.levels[3].error.distance == 0);
    CHECK(marks_of(seamed.levels, 1) == Marks{"stalls"});
    CHECK(chain_of_group(weld(card(perforated(1))), {"Deco", 4}).levels[3].triangles == 2); // one would be half a card
    for (const Soup& soup : {card(perforated(1)), make_box(Vec3(0), Vec3(1)), make_box(Vec3(0), Vec3(1, 0, 0)),
                             make_box(Vec3(0), Vec3(0)), make_box(Vec3(0), Vec3(1e59))}) {
        for (const ChainLevel& level : chain_of_group(weld(soup, Weld::off()), {"HighDetail", 6}).levels) {
            CHECK(level.triangles > 0);
            CHECK(std::isfinite(level.error.distance));
        }
    }
}

TEST_CASE("a file's own levels are measured both ways, inside their faces too") {
    const Soup cube = make_box(Vec3(-1), Vec3(1));
    const LodChain boxes =
        own_chain({subdivided(cube), cube, make_box(Vec3(-0.9), Vec3(0.9)), make_box(Vec3(-1), {1, 1, 1.5})});
    REQUIRE(boxes.levels.size() == 4);
    CHECK(boxes.levels[1].error.distance == 0);
    CHECK(boxes.levels[2].error.distance == doctest::Approx(0.1 * std::sqrt(3))); // at a corner of the first
    CHECK(boxes.levels[3].error.distance == doctest::Approx(0.5));
    CHECK(boxes.levels[3].error.to.z == doctest::Approx(boxes.levels[3].error.from.z + 0.5));

    // A plate stands for a grille. The middle of an opening is 0.4 from the bars, and no vertex is there.
    const LodChain filled = own_chain({grille(3, 0.2, 0.001), make_box({-0.1, -0.1, 0}, {3.1, 3.1, 0.001})});
    CHECK(filled.levels[1].error.distance == doctest::Approx(0.4).epsilon(0.011).scale(0));
    CHECK(marks_of(filled.levels, 1) == Marks{"openings 9 → 0"});
    const LodChain plugged = own_chain({make_torus(1, 0.3, 24, 12), make_torus(1, 0.3, 8, 4), make_sphere(1, 1)});
    CHECK(marks_of(plugged.levels, 1).empty());
    CHECK(marks_of(plugged.levels, 2) == Marks{"genus 1 → 0", "openings 1 → 0"});
}

TEST_CASE("a level is drawn from where its error is one pixel") {
    const double distance = distance_of_one_pixel(0.01);
    CHECK(2 * distance * std::tan(glm::radians(30.0)) / 1080 == doctest::Approx(0.01));
    const std::vector<ChainLevel> levels{{}, {.error = {0.01}}, {.error = {0.04}}};
    CHECK(level_at(levels, 0.99 * distance) == 0);
    CHECK(level_at(levels, 1.01 * distance) == 1);
    CHECK(level_at(levels, 4.01 * distance) == 2);
}

TEST_CASE("making a chain can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(chain_of_group(weld(make_sphere(1, 2)), {"Deco", 4}, &progress), Cancelled);
}
