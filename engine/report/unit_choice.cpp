#include "engine/report/unit_choice.hpp"

#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// A prop in centimetres that is read as metres is as big as a stadium, and the reverse is as small as a pea.
void warn_of_odd_size(UnitChoice& choice, double in_units) {
    const double across = in_units * choice.metres_per_unit;
    const double least_large = choice.source == UnitSource::assumed ? 50 : 200;
    if (across >= least_large && choice.metres_per_unit > metres_in(Unit::cm) * 1.01) {
        choice.warnings.push_back(fmt::format(
            "it is {} m across, so check the unit: in cm it would be {} m, in mm {} m", format_number(across),
            format_number(in_units * metres_in(Unit::cm)), format_number(in_units * metres_in(Unit::mm))));
    } else if (across < 0.005 || (across < 0.03 && choice.metres_per_unit < 1 && in_units < 10)) {
        const std::string otherwise =
            choice.metres_per_unit < 1 ? fmt::format(": in m it would be {} m", format_number(in_units)) : "";
        choice.warnings.push_back(
            fmt::format("it is only {} mm across, so check the unit{}", format_number(across * 1000), otherwise));
    }
}

} // namespace

UnitChoice choose_unit(std::optional<double> stated_metres_per_unit, std::optional<double> radius,
                       const ReportSettings& settings) {
    UnitChoice choice;
    if (stated_metres_per_unit && !settings.unit) {
        choice = {*stated_metres_per_unit, UnitSource::file};
        if (settings.assumed_unit && unit_of_length(choice.metres_per_unit) != settings.assumed_unit) {
            choice.warnings.push_back(
                fmt::format("the file states its own unit, {}, which is used in place of {}; --force-unit overrules it",
                            unit_name(choice.metres_per_unit), name_of(*settings.assumed_unit)));
        }
    } else if (const std::optional<Unit> unit = settings.unit ? settings.unit : settings.assumed_unit) {
        choice = {metres_in(*unit), UnitSource::chosen};
    }
    choice.metres_per_unit *= settings.scale;
    if (radius && settings.scale == 1) { // whoever scales a kit has thought of its size
        warn_of_odd_size(choice, 2 * *radius);
    }
    return choice;
}

UnitChoice choose_unit(const Measures& measures, const ReportSettings& settings) {
    return choose_unit(measures.stated_metres_per_unit,
                       measures.topology ? std::optional(measures.sphere.radius) : std::nullopt, settings);
}

} // namespace hullscope
