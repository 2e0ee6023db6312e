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
    report.shading = settings.shading.value_or(report.measures->foliage_share > 0.5 ? Shading::two_sided_foliage
                                                                                    : Shading::default_lit);
    if (const Topology* topology = report.topology()) {
        report.lod = suggest_lod({.genus = topology->genus,
                                  .openings = report.openings().count,
                                  .radius = report.sphere.radius,
                                  .triangles = topology->faces,
                                  .shading = report.shading,
                                  .path = report.path},
                                 settings.rules);
    }
    return report;
}

} // namespace hullscope
