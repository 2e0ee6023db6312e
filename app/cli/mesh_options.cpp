#include "app/cli/mesh_options.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/lod/spelling.hpp"

namespace hullscope {
namespace {

Weld parse_weld(const std::string& text) {
    if (text == "exact" || text == "off") {
        return text == "off" ? Weld::off() : Weld::exact();
    }
    try {
        const double distance = parse_real_number(text, 0, max_coordinate);
        return distance > 0 ? Weld::within(distance) : Weld::exact();
    } catch (const UsageError&) {
        throw UsageError("'" + text + "' is not exact, off or a distance from 0 up");
    }
}

Unit parse_unit(const std::string& text) {
    if (const std::optional<Unit> unit = unit_named(lower_case(text))) {
        return *unit;
    }
    throw UsageError("'" + text + "' is not m, cm, mm or in");
}

} // namespace

Option weld_option(Weld& weld) {
    return {"--weld", Arity::one, "exact|off|DISTANCE",
            "Which vertices become one; a distance is in the file's unit (default: exact)",
            [&weld](const std::string& text) { weld = parse_weld(text); }};
}

Option all_parts_option(Roles& roles) {
    return {"--all-parts", Arity::flag, "", "Also measure later LODs, collision parts and hidden parts",
            [&roles](const std::string&) { roles = Roles::ignored; }};
}

Option object_option(std::optional<std::string>& name) {
    return {"--object", Arity::one, "NAME", "Take only this object of the file",
            [&name](const std::string& text) { name = text; }};
}

Option unit_option(ReportSettings& settings) {
    return {"--unit", Arity::one, "m|cm|mm|in", "The unit of files that state none (default: m)",
            [&settings](const std::string& text) { settings.assumed_unit = parse_unit(text); }};
}

Option force_unit_option(ReportSettings& settings) {
    return {"--force-unit", Arity::one, "m|cm|mm|in", "The unit of all files, whatever they state",
            [&settings](const std::string& text) { settings.unit = parse_unit(text); }};
}

Option scale_option(ReportSettings& settings) {
    return {"--scale", Arity::one, "K",
            "Multiply every length, as for a kit that is modelled in miniature (default: 1)",
            [&settings](const std::string& text) { settings.scale = parse_real_number(text, 1e-6, 1e6); }};
}

Option shading_option(ReportSettings& settings) {
    return {"--shading", Arity::one, "NAME", "The shading model, such as two_sided_foliage (default: inferred)",
            [&settings](const std::string& text) {
                settings.shading = shading_named(lower_case(text));
                if (!settings.shading) {
                    throw UsageError("'" + text + "' is not a shading model; " + suggest_spelling(text, shading_names));
                }
            }};
}

Option rules_option(ReportSettings& settings) {
    return {"--rules", Arity::one, "FILE", "A TOML file of LOD Group rules and checks, in place of the default ones",
            [&settings](const std::string& path) { settings.rules = load_rules(path_from_utf8(path)); }};
}

} // namespace hullscope
