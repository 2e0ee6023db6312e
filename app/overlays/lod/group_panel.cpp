#include "app/overlays/lod/group_panel.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

namespace hullscope {
namespace {

void selectors(Ui& ui, Document& document) {
    const Report& report = document.report();
    ReportSettings settings = document.report_settings();
    std::size_t unit = unit_names.size(); // none of them
    if (const std::optional<Unit> known = unit_of_length(report.metres_per_unit / report.scale)) {
        unit = static_cast<std::size_t>(*known);
    }
    field_label(ui, "Unit");
    if (segments(ui, "unit", unit_names, unit)) {
        settings.unit = static_cast<Unit>(unit);
        document.set_report_settings(settings);
    }
    if (number_field(ui, "Scale", settings.scale, 1e-6, 1e6)) {
        document.set_report_settings(settings);
    }
    tooltip(ui, "Multiplies every length, for a kit that is modelled in miniature.");

    const std::string automatic = report.shading_inferred ? shading_text(report) : "inferred";
    std::vector<const char*> models{automatic.c_str()};
    models.insert(models.end(), shading_names.begin(), shading_names.end());
    std::size_t model = settings.shading ? static_cast<std::size_t>(*settings.shading) + 1 : 0;
    if (dropdown(ui, "Shading", models, model)) {
        settings.shading = model == 0 ? std::nullopt : std::optional(static_cast<Shading>(model - 1));
        document.set_report_settings(settings);
    }
}

} // namespace

std::optional<GroupVerdict> group_verdict(const Report& report, const std::optional<HullSoFar>& so_far) {
    if (report.lod) {
        return GroupVerdict{*report.lod, report.sphere.radius};
    }
    return so_far ? std::optional(GroupVerdict{so_far->lod, so_far->radius}) : std::nullopt;
}

void group_lines(Ui& ui, const Report& report, const GroupVerdict& verdict) {
    text(ui, verdict.lod.group + ": " + verdict.lod.reason, {ui.palette().text});
    for (const std::string& advice : verdict.lod.advice) {
        note(ui, advice);
    }
    if (const std::string signs = foliage_text(report); !signs.empty()) {
        note(ui, capitalised(signs) + ".");
    }
}

void group_facts(Ui& ui, Document& document, const GroupVerdict& verdict) {
    row(ui, "Radius", format_number(verdict.radius) + " m");
    tooltip(ui, "Of the smallest sphere that encloses it.");
    row(ui, "See-through", format_share(document.report().measures->see_through));
    tooltip(ui, "How much of its outline is gaps, over all directions, from 0 to 1.");
    selectors(ui, document);
}

} // namespace hullscope
