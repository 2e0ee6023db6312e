#include "tests/app/inspect/meshes.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;

namespace {

json inspected(const Soup& soup, const std::string& weld = "exact") {
    const TempFolder folder;
    const Finished run = run_hullscope({"inspect", "--json", "--weld", weld, folder.write("a.obj", obj_of(soup))});
    return json::parse(run.out).at("files").at(0);
}

/// Two triangles of a unit square, whose diagonals are `gap` apart.
Soup split_square(double gap) {
    return {.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 0, gap}, {1, 1, gap}, {0, 1, 0}},
            .triangles = {{0, 1, 2}, {3, 4, 5}}};
}

Soup joined(Soup soup, const Soup& more) {
    append(soup, more);
    return soup;
}

} // namespace

TEST_CASE("a weld that would do harm is not suggested") {
    constexpr double gap = 1e-4;
    REQUIRE(inspected(split_square(gap)).contains("near_seam"));
    const Soup rivet = make_box(Vec3(0.5), Vec3(0.5 + gap));
    const Soup fin{.positions = {{0, 0, -gap}, {1, 1, -gap}, {0, 0, -1}}, .triangles = {{0, 1, 2}}};
    const Soup spike{.positions = {{0, 0, -gap}, {0, 1, -1}, {1, 0, -1}}, .triangles = {{0, 1, 2}}};
    const Soup back{.positions = {{0, 0, -gap}, {1, 0, -gap}, {1, 1, -gap}}, .triangles = {{0, 2, 1}}};
    for (const Soup& harmed : {rivet, fin, spike, back}) {
        const json report = inspected(joined(split_square(gap), harmed));
        CHECK_FALSE(report.contains("near_seam"));
        CHECK(report.at("warnings").empty());
    }
}

TEST_CASE("loose triangles are welded even where two boxes then share a corner") {
    const Soup boxes = joined(make_box(Vec3(0), Vec3(1)), make_box(Vec3(1), Vec3(2)));
    Soup loose;
    for (const Triangle& triangle : boxes.triangles) {
        const auto first = static_cast<Index>(loose.positions.size());
        for (const Index corner : triangle) {
            loose.positions.push_back(boxes.positions[corner] + Vec3(1e-8 * first));
        }
        loose.triangles.push_back({first, first + 1, first + 2});
    }
    const json welded = inspected(loose, inspected(loose).at("near_seam").at("weld_distance").dump()).at("topology");
    CHECK(welded.at("vertices") == 15);
    CHECK(welded.at("boundary_loops") == 0);
}

TEST_CASE("a narrower weld is suggested where the widest would do harm") {
    const Soup riveted = joined(split_square(1e-4), make_box(Vec3(0.5), Vec3(0.5001)));
    const Soup soup = joined(riveted, translated(split_square(1e-9), {2, 0, 0}));
    const json seam = inspected(soup).at("near_seam");
    CHECK(seam.at("gap").get<double>() == 1e-9);
    const json welded = inspected(soup, seam.at("weld_distance").dump()).at("topology");
    CHECK(welded.at("faces") == 2 + 12 + 2);
    CHECK(welded.at("components") == 2 + 1 + 1);
}

TEST_CASE("the weld that closes a globe may drop the needles at its pole") {
    constexpr double pi = std::numbers::pi;
    const auto globe = [](double u, double v) {
        return Vec3{std::sin(pi * v) * std::sin(2 * pi * u), -std::cos(pi * v),
                    std::sin(pi * v) * std::cos(2 * pi * u)};
    };
    const Soup soup = make_grid(globe, 16, 8);
    const json welded = inspected(soup, inspected(soup).at("near_seam").at("weld_distance").dump());
    CHECK(welded.at("topology").at("betti") == json{1, 0, 1});
}
