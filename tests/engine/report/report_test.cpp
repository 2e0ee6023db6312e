#include "engine/core/progress.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/report/formats.hpp"
#include "engine/report/wording.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

Report report_of(Soup soup, const ReportSettings& settings = {}) {
    return make_report("mesh.obj", measure(weld(std::move(soup))), settings);
}

bool warns_of(const Report& report, std::string_view words) {
    return report.warnings.size() == 1 && report.warnings[0].find(words) != std::string::npos;
}

/// The file "3" is a box of side 3, and "bad" cannot be read.
Soup load_box(const std::filesystem::path& path, ReadAppearance /*appearance*/, Progress* /*progress*/) {
    if (path == "bad") {
        throw Error("it is damaged");
    }
    return make_box(Vec3{0}, Vec3{std::stod(path.string())});
}

} // namespace

TEST_CASE("every length in a report is in metres") {
    const Report report = report_of(make_box({0, 0, 0}, {200, 300, 600}), {.assumed_unit = Unit::cm});
    CHECK(report.sphere.radius == doctest::Approx(3.5));
    CHECK(report.box.max.z == doctest::Approx(6));
    CHECK(report.surface_area == doctest::Approx(72));
    CHECK(report.hull.area == doctest::Approx(72));
    CHECK(report.hull.volume == doctest::Approx(36));
    CHECK(report.lod->group == "LargeProp");
    CHECK(report.warnings.empty());
}

TEST_CASE("a file's own unit beats an assumed one but not a chosen one") {
    Soup soup = make_sphere(50, 1);
    soup.metres_per_unit = 0.01F;
    CHECK(unit_text(report_of(soup)) == "cm (stated by the file)");
    CHECK(report_of(soup, {.assumed_unit = Unit::mm}).sphere.radius == doctest::Approx(0.5));
    CHECK(warns_of(report_of(soup, {.assumed_unit = Unit::mm}), "states its own unit, cm"));
    CHECK(report_of(soup, {.unit = Unit::in}).sphere.radius == doctest::Approx(1.27));
}

TEST_CASE("a size that suggests the wrong unit is warned of") {
    CHECK(warns_of(report_of(make_sphere(90, 1)), "in cm it would be 1.8 m"));
    CHECK(warns_of(report_of(make_sphere(0.9, 1), {.unit = Unit::cm}), "in m it would be 1.8 m"));
    CHECK(report_of(make_sphere(90, 1), {.unit = Unit::m}).warnings.empty());
    CHECK(report_of(make_sphere(10, 1), {.unit = Unit::mm}).warnings.empty());
    for (const MeshSample& sample : mesh_samples()) {
        CHECK(report_of(sample.make()).warnings.empty());
    }
}

TEST_CASE("the shading model is inferred unless it is given") {
    Material grille = perforated(2);
    grille.two_sided = true;
    const Report inferred = report_of(card(grille));
    CHECK(shading_text(inferred) == "default_lit (inferred)");
    CHECK(inferred.lod->group == "Deco");
    CHECK(openings_text(inferred.openings()) == "about 4 (4 from materials)");
    const Report given = make_report("card", inferred.measures, {.shading = Shading::two_sided_foliage});
    CHECK(shading_text(given) == "two_sided_foliage");
    CHECK(given.lod->group == "Foliage");
}

TEST_CASE("a scale multiplies every length") {
    const Report report = report_of(make_box(Vec3(0), {20, 40, 40}), {.assumed_unit = Unit::cm, .scale = 5});
    CHECK(report.sphere.radius == doctest::Approx(1.5));
    CHECK(report.hull.volume == doctest::Approx(4));
    CHECK(report.lod->group == "LargeProp");
    CHECK(unit_text(report) == "cm, scaled by 5");
}

TEST_CASE("the formula has a term for each thing that the mesh has") {
    const auto numbers = [](Soup soup) { return euler_formula(measure_topology(weld(std::move(soup)))).numbers; };
    CHECK(numbers(make_torus(1, 0.3, 24, 12)) == "288 − 864 + 576 = 2·1 − 2·1 − 0 = 0");
    CHECK(numbers(make_sample("Möbius strip")) == "1,080 − 3,000 + 1,920 = 2·1 − 2·0 − 1 − 1 = 0");
    Soup bowtie = make_box(Vec3{0}, Vec3{1});
    append(bowtie, make_box(Vec3{1}, Vec3{2}));
    CHECK(numbers(bowtie) == "15 − 36 + 24 = 2·2 − 2·0 − 0 − 1 = 3");
}

TEST_CASE("a point cloud has bounds and a hull but no topology") {
    const Report report = report_of({.positions = {{0, 0, 0}, {0, 4, 0}, {0, 1, 0}}});
    CHECK(report.topology() == nullptr);
    CHECK_FALSE(report.lod);
    CHECK(report.hull.dimension == 1);
    CHECK(report.sphere.radius == 2);
}

TEST_CASE("meshes without extent in some direction are measured") {
    for (const Vec3& size : {Vec3{1, 0, 0}, Vec3{0}, Vec3{1e-300}, Vec3{1e59}}) {
        const Mesh mesh = weld(make_box(Vec3{0}, size), Weld::off());
        const auto measures = measure(mesh, {.loops = FindLoops::yes});
        CHECK(measures->topology->euler() == 2);
        CHECK(measures->openings.count == 0);
    }
}

TEST_CASE("an audit keeps its order and carries on past a bad file") {
    const std::vector<std::filesystem::path> files{"3", "bad", "1", "10", "0.5"};
    std::vector<AuditEntry> entries = audit(files, load_box);
    CHECK(entries.at(1).error == "bad: it is damaged");
    CHECK(to_table(entries) == "LOD Group          Triangles  Euler  Genus  Openings  See-through  Radius (m)  File\n"
                               "LargeProp                 12      2      0         0            0       2.598  3\n"
                               "(failed)                                                                       bad\n"
                               "SmallProp                 12      2      0         0            0       0.866  1\n"
                               "LevelArchitecture         12      2      0         0            0        8.66  10\n"
                               "SmallProp                 12      2      0         0            0       0.433  0.5\n"
                               "\n"
                               "LOD Group          Files  Triangles\n"
                               "SmallProp              2         24\n"
                               "LargeProp              1         12\n"
                               "LevelArchitecture      1         12\n"
                               "(failed)               1\n");
    reevaluate(entries, {.unit = Unit::cm});
    CHECK(totals_of(entries).groups.at(0).rows == 4);
}

TEST_CASE("cancelling an audit reaches the files that are being read") {
    Progress progress;
    const auto endless = [&](const std::filesystem::path&, ReadAppearance /*appearance*/, Progress* within) -> Soup {
        progress.cancel();
        for (;;) {
            report_progress(within, "Reading");
            std::this_thread::yield();
        }
    };
    const std::vector<std::filesystem::path> files{"a", "b", "c"};
    CHECK_THROWS_AS(audit(files, endless, {}, &progress), Cancelled);
}
