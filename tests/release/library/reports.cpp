// The released headers of lod and report. Fields are given by position.
#include "engine/io/load.hpp"
#include "engine/lod/lod.hpp"
#include "engine/lod/rules.hpp"
#include "engine/lod/shading.hpp"
#include "engine/report/measures.hpp"
#include "engine/report/report.hpp"
#include "engine/report/units.hpp"
#include "stranger.hpp"

using namespace hullscope;

namespace {

void use_names() {
    EXPECT(shading_named("hair") == Shading::hair && name_of(Shading::eye) == std::string("eye"));
    EXPECT(shading_names[11] == std::string("thin_translucent") && quantity_names[3] == std::string("radius"));
    EXPECT(unit_named("mm") == Unit::mm && name_of(Unit::cm) == std::string("cm") && unit_names[0] == std::string("m"));
    EXPECT(metres_in(Unit::in) == 0.0254 && unit_of_length(0.01F) == Unit::cm);
}

void use_rules() {
    const LodFacts facts{2, 5, 0.5, 100, Shading::cloth, "Props/net.obj"};
    EXPECT(facts.genus == 2 && facts.triangles == 100 && facts.holes() == 5);
    const Lod shipped = suggest_lod(facts, load_rules("rules.toml"));
    EXPECT(shipped.group == "Deco" && shipped.rule == 4 && !shipped.use_as_occluder && !shipped.advice.empty());
    EXPECT(parse_rules(default_rules_text(), "text").rows.size() == default_rules().rows.size());
    EXPECT(suggest_lod(facts).group == suggest_lod(facts, default_rules()).group);

    const Comparison small{Quantity::radius, Relation::less, 1};
    const Rules own{"own", {Rule{"Nets", {small}, {Shading::cloth}, {"Props/*"}, false, true}, Rule{"Rest"}}};
    const Lod lod = suggest_lod(facts, own);
    EXPECT(lod.group == "Nets" && lod.rule == 0 && !lod.use_as_occluder && lod.nanite && !lod.reason.empty());
    EXPECT(own.rows[1].matches_everything() && condition_text(own.rows[1]) == "otherwise");
    EXPECT(condition_text(small) == "radius < 1 m");
    EXPECT(path_matches("props/**", "Game/Props/a/b.obj") && !path_matches("props/*", "Game/Props/a/b.obj"));
}

void use_report() {
    const std::shared_ptr<const Measures> measures =
        measure(weld(load_file("ring.obj")), MeasureOptions{OpeningDetail::count, KeepMarks::no, FindLoops::yes});
    EXPECT(measures->points == 16 && near(measures->surface_area, 72) && near(measures->sphere.radius, 3));
    EXPECT(measures->loops && measures->openings.places.empty() && !measures->near_seam);
    const HullFigures& hull = measures->hull;
    EXPECT(hull.dimension == 3 && hull.vertices == 8 && hull.faces == 6 && near(hull.volume, 32) &&
           near(hull.area, 64));

    const Report plain = make_report("ring.obj", measures);
    EXPECT(plain.unit_source == UnitSource::assumed && plain.shading_inferred && plain.path == "ring.obj");
    EXPECT(plain.topology()->genus == 1 && plain.openings().count == 1 && plain.box.max == Vec3(2, 2, 1));

    const Report report =
        make_report("ring.obj", measures, ReportSettings{Unit::mm, Unit::cm, Shading::hair, load_rules("studio.toml")});
    EXPECT(report.metres_per_unit == 0.01 && report.unit_source == UnitSource::chosen && report.lod->group == "Soft");
    EXPECT(near(report.sphere.radius, 0.03) && near(report.hull.volume, 32e-6) && near(report.surface_area, 72e-4));
}

} // namespace

void use_reports() {
    use_names();
    use_rules();
    use_report();
}
