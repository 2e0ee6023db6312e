// The Mesh tab's part of the panel.

#include "app/modes/mesh/mesh_mode.hpp"
#include "app/overlays/lod/group_panel.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/report/wording.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

void counts_row(Ui& ui, std::string_view name, const SurfaceCounts& surface) {
    row(ui, name,
        fmt::format("{} · {} · {}", format_count(surface.vertices), format_count(surface.edges),
                    format_count(surface.faces)));
    tooltip(ui, "Vertices, edges and faces, after welding.");
}

/// A term of the formula, and what the last edit did to it.
void term_row(Ui& ui, std::string_view name, std::int64_t before, std::int64_t now) {
    if (before == now) {
        row(ui, name, format_count(now) + ", as before");
    } else {
        row(ui, name, fmt::format("{} → {}", format_count(before), format_count(now)), ui.palette().green);
    }
}

void polyhedron_menu(Ui& ui, AssetLoader& loader, const std::string& current) {
    field_label(ui, "Polyhedron");
    if (begin_menu(ui, "Polyhedron", current.c_str())) {
        for (const MeshSample& sample : mesh_samples()) {
            const std::string name(sample.name);
            if (sample.grain == Grain::countable && menu_choice(ui, name.c_str(), name == current)) {
                loader.open(SampleName{name});
            }
        }
        ImGui::EndCombo();
    }
}

/// Labels are all three kinds of number, until one kind is turned off.
void number_switches(Ui& ui, ElementNumbers& numbers, bool& labels) {
    ElementNumbers shown = labels ? ElementNumbers{true, true, true} : numbers;
    text(ui, "Number", {ui.palette().soft_text});
    for (const auto& [label, value] : {std::pair("V", &shown.vertices), {"E", &shown.edges}, {"F", &shown.faces}}) {
        ImGui::SameLine(0, ui.px(22));
        if (checkbox(ui, label, *value)) {
            numbers = shown;
            labels = false;
        }
    }
}

void formula_lines(Ui& ui, const Formula& formula) {
    text(ui, formula.symbols, {ui.palette().soft_text});
    text(ui, formula.numbers, {ui.palette().text});
    text(ui, formula.legend, {ui.palette().faint_text, Font::small});
}

void warnings(Ui& ui, AssetLoader& loader, const Report& report) {
    constexpr std::size_t most = 8;
    for (const std::string& message : std::span(report.warnings).first(std::min(report.warnings.size(), most))) {
        warning(ui, message);
    }
    if (report.warnings.size() > most) {
        note(ui, counted(report.warnings.size() - most, "more warning") + ": hullscope inspect lists them all.");
    }
    if (const std::optional<NearSeam>& seam = report.measures->near_seam;
        seam && button(ui, ("Weld within " + format_number(seam->weld_distance)).c_str(), Emphasis::primary)) {
        loader.set_weld(Weld::within(seam->weld_distance));
    }
    if (!report.warnings.empty()) {
        gap(ui, 4);
    }
}

} // namespace

void MeshMode::panel(Ui& ui) {
    const Report report = context_.document.report(); // a selector may replace the document's while this is drawn
    const std::optional<HullSoFar> hull = report.lod ? std::nullopt : context_.hull.so_far();
    warnings(ui, context_.loader, report);
    if (countable_ && editor_.has_sample()) {
        counting_lines(ui, report.topology()->untriangulated());
    }
    if (report.lod) {
        topology_lines(ui, report);
    } else if (hull) {
        heading(ui, "The hull so far");
        counts_row(ui, "V, E, F", hull->counts);
        row(ui, "Components", "1");
        row(ui, "Boundary loops", format_count(hull->counts.boundary_loops));
        row(ui, "Orientable", "yes");
        if (hull->dimension >= 2) {
            formula_lines(ui, euler_formula(hull->counts));
        }
    } else {
        note(ui, "A point cloud has no surface of its own. Press U, and this tab describes its hull so far.");
        gap(ui);
    }
    if (const std::optional<GroupVerdict> verdict = group_verdict(report, hull)) {
        gap(ui);
        heading(ui, "LOD Group");
        group_facts(ui, context_.document, *verdict);
        group_lines(ui, context_.document.report(), *verdict);
        gap(ui, 4);
    }
    if (section(ui, "Shapes that fit")) {
        context_.shapes.comparison(ui);
    }
}

void MeshMode::counting_lines(Ui& ui, const SurfaceCounts& counts) {
    heading(ui, "Count and edit");
    polyhedron_menu(ui, context_.loader, std::get<SampleName>(countable_->asset->source).name);
    number_switches(ui, element_layers_.numbers, context_.viewing.labels);
    const auto action = [&](const char* label, bool (MeshMode::*act)(), const char* if_none) {
        if (button(ui, label) && !(this->*act)()) {
            context_.status.tell(if_none);
        }
    };
    action("Undo", &MeshMode::undo, "There is no edit to take back");
    ImGui::SameLine();
    action("Redo", &MeshMode::redo, "There is no edit to make again");
    ImGui::SameLine();
    if (button(ui, "Save as OBJ")) {
        save();
    }
    if (const std::optional<LastEdit>& edit = countable_->last_edit) {
        term_row(ui, "Vertices V", edit->before.vertices, counts.vertices);
        term_row(ui, "Edges E", edit->before.edges, counts.edges);
        term_row(ui, "Faces F", edit->before.faces, counts.faces);
        term_row(ui, "V − E + F", edit->before.euler(), counts.euler());
    }
    gap(ui);
}

void MeshMode::topology_lines(Ui& ui, const Report& report) {
    const Topology& topology = *report.topology();
    heading(ui, "Topology");
    counts_row(ui, "V, E, F", topology.untriangulated());
    if (topology.polygons) {
        counts_row(ui, "In triangles", topology);
    }
    row(ui, "Components", format_count(std::ssize(topology.components)));
    if (topology.boundary_loops == 0) {
        row(ui, "Boundary loops", "0");
    }
    defect_row(ui, DefectKind::boundary_loop);
    row(ui, "Orientable", topology.orientable ? "yes" : "no");
    for (const DefectKind kind : {DefectKind::seam_edge, DefectKind::nonmanifold_edge, DefectKind::nonmanifold_vertex,
                                  DefectKind::flipped_face, DefectKind::inside_out_patch}) {
        defect_row(ui, kind);
    }
    row(ui, "Betti numbers", fmt::format("{}, {}, {}", topology.betti[0], topology.betti[1], topology.betti[2]));
    tooltip(ui, "Pieces, independent loops and enclosed volumes, over Z/2.");
    row(ui, "Openings", openings_text(report.openings()));
    tooltip(ui, "The holes that one sees through all parts together, cut-out textures included. It is an estimate.");
    formula_lines(ui, euler_formula(topology));
    if (const std::string dropped = dropped_text(report.measures->dropped); !dropped.empty()) {
        note(ui, "Left out: " + dropped + ".");
    }
    if (const Weld& weld = context_.document.asset()->mesh.welded_by; weld != Weld::exact()) {
        note(ui, weld == Weld::off() ? "Welding is off, under Input."
                                     : "Welded within " + format_number(weld.distance) + ", under Input.");
    }
    checkbox(ui, "Table of components and patches", patches_.shown);
    if (topology.genus > 0) {
        checkbox(ui, "Handle and tunnel loops", layers_.loops);
        loop_lines(ui, report);
    }
}

void MeshMode::defect_row(Ui& ui, DefectKind kind) {
    const Asset& asset = *context_.document.asset();
    const std::size_t count = count_of(kind, asset.measures->topology->marks);
    if (count == 0) {
        return;
    }
    std::optional<std::size_t> number =
        defect_ && defect_->kind == kind ? std::optional(defect_->number) : std::nullopt;
    if (stepper_row(ui, names_of(kind).many, names_of(kind).one, count, number)) {
        defect_ = Defect{kind, *number};
        patches_.clear_selection();
        timeline().go_to(0); // where the marks are shown
        context_.viewing.debug_geometry = true;
        frame_defect(camera(), asset, *defect_);
    }
}

void MeshMode::loop_lines(Ui& ui, const Report& report) {
    constexpr std::size_t most = 8;
    if (!layers_.loops) {
        return;
    }
    if (!loops_) {
        note(ui, "Searching…");
        return;
    }
    for (const Loop& loop : std::span(loops_->loops).first(std::min(loops_->loops.size(), most))) {
        row(ui, fmt::format("{}, patch {}", name_of(loop.kind), loop.patch + 1),
            format_number(loop.length * report.metres_per_unit) + " m");
    }
    if (loops_->loops.size() > most) {
        note(ui, counted(loops_->loops.size() - most, "more loop") + ": hullscope inspect --loops lists them all.");
    }
    for (const std::string& remark : loops_->notes) {
        note(ui, remark + ".");
    }
}

void MeshMode::layer_controls(Ui& ui) {
    checkbox_pair(ui, "Boundary loops", layers_.boundary_loops, "Non-manifold", layers_.nonmanifold);
    checkbox_pair(ui, "Flipped faces", layers_.flipped_faces, "Orientation seam", layers_.orientation_seam);
    checkbox_pair(ui, "Inside out", layers_.inside_out, "Openings", layers_.openings);
    if (countable_) {
        checkbox(ui, "Vertices, edges and faces to count", element_layers_.shown);
    }
    if (countable_ && !editor_.has_sample()) {
        number_switches(ui, element_layers_.numbers, context_.viewing.labels);
    }
    gap(ui);
    AssetMode::layer_controls(ui);
}

} // namespace hullscope
