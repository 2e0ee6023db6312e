#include "engine/report/report.hpp"

#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

void choose_unit(Report& report, const ReportSettings& settings) {
    const std::optional<double> stated = report.measures->stated_metres_per_unit;
    if (stated && !settings.unit) {
        report.metres_per_unit = *stated;
        report.unit_source = UnitSource::file;
        if (settings.assumed_unit && unit_of_length(*stated) != settings.assumed_unit) {
            report.warnings.push_back(
                fmt::format("the file states its own unit, {}, which is used in place of {}; --force-unit overrules it",
                            unit_name(*stated), name_of(*settings.assumed_unit)));
        }
    } else if (const std::optional<Unit> unit = settings.unit ? settings.unit : settings.assumed_unit) {
        report.metres_per_unit = metres_in(*unit);
        report.unit_source = UnitSource::chosen;
    }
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

/// A prop in centimetres that is read as metres is as big as a stadium, and the reverse is as small as a pea.
void warn_of_odd_size(Report& report) {
    const double across = 2 * report.sphere.radius;
    const double in_units = 2 * report.measures->sphere.radius;
    const double least_large = report.unit_source == UnitSource::assumed ? 50 : 200;
    if (across >= least_large && report.metres_per_unit > metres_in(Unit::cm) * 1.01) {
        report.warnings.push_back(fmt::format(
            "it is {} m across, so check the unit: in cm it would be {} m, in mm {} m", format_number(across),
            format_number(in_units * metres_in(Unit::cm)), format_number(in_units * metres_in(Unit::mm))));
    } else if (across < 0.005 || (across < 0.03 && report.metres_per_unit < 1 && in_units < 10)) {
        const std::string otherwise =
            report.metres_per_unit < 1 ? fmt::format(": in m it would be {} m", format_number(in_units)) : "";
        report.warnings.push_back(
            fmt::format("it is only {} mm across, so check the unit{}", format_number(across * 1000), otherwise));
    }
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
    choose_unit(report, settings);
    convert_to_metres(report);
    report.shading_inferred = !settings.shading;
    report.shading = settings.shading.value_or(report.measures->foliage_share > 0.5 ? Shading::two_sided_foliage
                                                                                    : Shading::default_lit);
    if (const Topology* topology = report.topology()) {
        warn_of_odd_size(report);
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
