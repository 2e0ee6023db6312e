// The Mesh tab's part of the panel.

#include "app/modes/mesh/mesh_mode.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/report/wording.hpp"

namespace hullscope {
namespace {

void surface_rows(Ui& ui, const SurfaceCounts& surface, std::size_t components) {
    row(ui, "Vertices V", format_count(surface.vertices));
    row(ui, "Edges E", format_count(surface.edges));
    row(ui, "Faces F", format_count(surface.faces));
    row(ui, "Components", format_count(static_cast<std::int64_t>(components)));
    row(ui, "Boundary loops", format_count(surface.boundary_loops));
    row(ui, "Orientable", surface.orientable ? "yes" : "no");
}

void formula_lines(Ui& ui, const Formula& formula) {
    text(ui, formula.symbols, {ui.palette().soft_text});
    text(ui, formula.numbers, {ui.palette().text});
    text(ui, formula.legend, {ui.palette().faint_text, Font::small});
}

void selectors(Ui& ui, Workspace& workspace) {
    const Report& report = workspace.report();
    ReportSettings settings = workspace.report_settings();
    std::size_t unit = unit_names.size(); // none of them
    if (const std::optional<Unit> known = unit_of_length(report.metres_per_unit)) {
        unit = static_cast<std::size_t>(*known);
    }
    field_label(ui, "Unit");
    if (segments(ui, "unit", unit_names, unit)) {
        settings.unit = static_cast<Unit>(unit);
        workspace.set_report_settings(settings);
    }

    const std::string automatic = report.shading_inferred ? shading_text(report) : "inferred";
    std::vector<const char*> models{automatic.c_str()};
    models.insert(models.end(), shading_names.begin(), shading_names.end());
    std::size_t model = settings.shading ? static_cast<std::size_t>(*settings.shading) + 1 : 0;
    if (dropdown(ui, "Shading", models, model)) {
        settings.shading = model == 0 ? std::nullopt : std::optional(static_cast<Shading>(model - 1));
        workspace.set_report_settings(settings);
    }
}

void lod_lines(Ui& ui, Workspace& workspace, const Lod& lod, double radius) {
    gap(ui);
    heading(ui, "LOD Group");
    row(ui, "Radius", format_number(radius) + " m");
    tooltip(ui, "Of the smallest sphere that encloses it.");
    selectors(ui, workspace);
    text(ui, lod.group + ": " + lod.reason, {ui.palette().text});
    for (const std::string& advice : lod.advice) {
        note(ui, advice);
    }
}

} // namespace

void MeshMode::panel(Ui& ui) {
    const Report report = workspace_.report(); // a selector may replace the workspace's while this is drawn
    for (const std::string& message : report.warnings) {
        warning(ui, message);
    }
    if (const Topology* topology = report.topology()) {
        heading(ui, "Topology");
        surface_rows(ui, *topology, topology->components.size());
        formula_lines(ui, euler_formula(*topology));
        if (const std::string dropped = dropped_text(report.measures->dropped); !dropped.empty()) {
            note(ui, "Left out: " + dropped + ".");
        }
        lod_lines(ui, workspace_, *report.lod, report.sphere.radius);
    } else if (const std::optional<HullSoFar> hull = hull_.hull_so_far()) {
        heading(ui, "The hull so far");
        surface_rows(ui, hull->counts, 1);
        if (hull->dimension >= 2) {
            formula_lines(ui, euler_formula(hull->counts));
        }
        lod_lines(ui, workspace_, hull->lod, hull->radius);
    } else {
        note(ui, "A point cloud has no surface of its own. Press U, and this tab describes its hull so far.");
    }
    gap(ui);
}

} // namespace hullscope
