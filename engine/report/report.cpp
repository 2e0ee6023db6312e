#include "engine/report/report.hpp"

#include "engine/core/text.hpp"
#include "engine/report/unit_choice.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

void apply_unit(Report& report, const ReportSettings& settings) {
    const UnitChoice unit = choose_unit(*report.measures, settings);
    report.metres_per_unit = unit.metres_per_unit;
    report.unit_source = unit.source;
    report.scale = settings.scale;
    report.warnings.insert(report.warnings.end(), unit.warnings.begin(), unit.warnings.end());
}

void convert_to_metres(Report& report) {
    const Measures& measures = *report.measures;
    const double scale = report.metres_per_unit;
    report.box = {measures.box.min * scale, measures.box.max * scale};
    report.sphere = {measures.sphere.center * scale, measures.sphere.radius * scale};
    report.surface_area = measures.surface_area * scale * scale;
    report.hull = measures.hull;
    report.hull.area *= scale * scale;
    report.hull.volume *= scale * scale * scale;
}

std::map<Quantity, std::int64_t> counts_of(const Measures& measures, const Topology& topology) {
    std::int64_t inside_out_faces = 0;
    for (const Patch& patch : topology.patches) {
        inside_out_faces += patch.facing == Facing::inside_out ? patch.faces : 0;
    }
    return {{Quantity::vertices, topology.vertices},
            {Quantity::edges, topology.edges},
            {Quantity::euler, topology.euler()},
            {Quantity::components, topology.components.size()},
            {Quantity::patches, topology.patches.size()},
            {Quantity::boundary_loops, topology.boundary_loops},
            {Quantity::nonmanifold_edges, topology.nonmanifold_edges},
            {Quantity::nonmanifold_vertices, topology.nonmanifold_vertices},
            {Quantity::flipped_faces, topology.flipped_faces},
            {Quantity::inside_out_faces, inside_out_faces},
            {Quantity::inside_out_patches, topology.inside_out_patches},
            {Quantity::openings_from_materials, measures.openings.from_materials},
            {Quantity::merged_vertices, measures.dropped.merged_vertices},
            {Quantity::unused_vertices, measures.dropped.unused_vertices},
            {Quantity::degenerate_triangles, measures.dropped.degenerate_triangles},
            {Quantity::duplicate_triangles, measures.dropped.duplicate_triangles},
            {Quantity::hull_vertices, measures.hull.vertices},
            {Quantity::hull_faces, measures.hull.faces},
            {Quantity::objects, measures.belongings.objects},
            {Quantity::instances, measures.belongings.instances},
            {Quantity::levels, measures.belongings.levels},
            {Quantity::orientable, topology.orientable},
            {Quantity::has_collision, measures.belongings.has_collision},
            {Quantity::has_lods, measures.belongings.levels > 1}};
}

} // namespace

Report make_report(std::string path, std::shared_ptr<const Measures> measures, const ReportSettings& settings) {
    Report report{.path = std::move(path), .measures = std::move(measures)};
    report.warnings = report.measures->warnings;
    if (const std::optional<NearSeam>& seam = report.measures->near_seam) {
        report.warnings.push_back(fmt::format("{} nearly coincide, missing by up to {}; --weld {} would close the seam",
                                              counted(seam->edges, "boundary edge"), format_number(seam->gap),
                                              seam->weld_distance));
    }
    apply_unit(report, settings);
    convert_to_metres(report);
    report.shading_inferred = !settings.shading;
    report.shading = settings.shading.value_or(
        report.measures->foliage.verdict == Foliage::yes ? Shading::two_sided_foliage : Shading::default_lit);
    if (const Topology* topology = report.topology()) {
        report.lod = suggest_lod({.genus = topology->genus,
                                  .openings = report.openings().count,
                                  .radius = report.sphere.radius,
                                  .triangles = topology->faces,
                                  .shading = report.shading,
                                  .path = report.path,
                                  .see_through = report.measures->see_through,
                                  .counts = counts_of(*report.measures, *topology),
                                  .foliage = report.shading_inferred ? report.measures->foliage : FoliageSigns{}},
                                 settings.rules);
    }
    return report;
}

} // namespace hullscope
