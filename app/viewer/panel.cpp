#include "app/viewer/panel.hpp"

#include "app/overlays/objects/outliner.hpp"
#include "app/overlays/objects/subject.hpp"
#include "app/ui/widgets.hpp"
#include "app/viewer/input_section.hpp"
#include "app/workbench/mode_table.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

struct Headline {
    std::string euler = "–";
    std::string genus = "–";
    std::string group = "–";
    std::string sum;
    std::string triangulated; ///< It follows the sum of a mesh of polygons, if there is room.
};

Headline headline_of(const SurfaceCounts& counts, const Lod& lod, std::string_view whose) {
    return {format_count(counts.euler()), format_count(counts.genus), lod.group,
            fmt::format("{}V − E + F = {} − {} + {}", whose, counts.vertices, counts.edges, counts.faces)};
}

Headline headline_of(Workbench& bench) {
    if (!bench.ready()) {
        return {.sum = "Nothing is open."};
    }
    if (const std::optional<Report> own = bench.mode().own_report()) {
        const Topology* topology = own->measures ? own->topology() : nullptr;
        return topology != nullptr ? headline_of(topology->untriangulated(), *own->lod, "of the checked hull: ")
                                   : Headline{.sum = own->measures ? "The checked hull has no faces." : " "};
    }
    if (const Report& report = bench.document().report(); report.topology() != nullptr) {
        const Topology& topology = *report.topology();
        Headline headline = headline_of(topology.untriangulated(), *report.lod, "");
        if (topology.polygons) {
            headline.triangulated =
                fmt::format("; in triangles {} − {} + {}", topology.vertices, topology.edges, topology.faces);
        }
        return headline;
    }
    const std::optional<HullSoFar> hull = bench.hull().so_far();
    if (!hull) {
        return {.sum = "of the 3D hull so far, which has no faces yet"};
    }
    const char* whose = bench.document().hull_run()->options.replays() ? "of the log's hull: " : "of the hull so far: ";
    Headline headline = headline_of(hull->counts, hull->lod, hull->counts.edges < 10'000 ? whose : "hull: ");
    if (hull->dimension == 3 && hull->counts.euler() != 2) { // a broken hull need not be a surface
        headline.genus = "–";
    }
    return headline;
}

/// The value shrinks to fit, since "LevelArchitecture" is long.
void draw_card(Ui& ui, const Area& card, std::string_view name, std::string_view value) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float left = card.min.x + ui.px(11);
    const float room = card.size().x - ui.px(16);
    canvas.AddRectFilled(card.min, card.max, packed(ui.palette().card), ui.px(7));
    ui.draw_text(canvas, {left, card.min.y + ui.px(10)}, name, {ui.palette().soft_text, Font::small, Overflow::shorten},
                 room);
    TextStyle style{ui.palette().text, Font::title, Overflow::shorten};
    if (ui.measure_text(value, style).x > room) {
        style.font = Font::heading;
    }
    ui.draw_text(canvas, {left, card.max.y - ui.px(11) - ui.measure_text(value, style, room).y}, value, style, room);
    ui.readout().add(Role::figure, name, card, value);
}

void draw_headline(Ui& ui, const Headline& headline) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ui.px(66)};
    const float narrow = std::round(0.235F * size.x);
    const float pitch = narrow + ui.px(8);
    const float bottom = corner.y + size.y;
    draw_card(ui, {corner, {corner.x + narrow, bottom}}, "Euler χ", headline.euler);
    draw_card(ui, {{corner.x + pitch, corner.y}, {corner.x + pitch + narrow, bottom}}, "Genus", headline.genus);
    draw_card(ui, {{corner.x + 2 * pitch, corner.y}, {corner.x + size.x, bottom}}, "LOD Group", headline.group);
    ImGui::Dummy({size.x, size.y + ui.px(2)});
    const std::string both = headline.sum + headline.triangulated;
    note(ui, ui.measure_text(both, {.font = Font::small}).x <= size.x ? both : headline.sum);
}

void draw_header(Ui& ui, Workbench& bench) {
    text(ui, bench.ready() ? bench.document().name() : "hullscope",
         {ui.palette().text, Font::title, Overflow::shorten});
    const std::string subject = bench.ready() ? subject_text(bench.document()) : "";
    const std::size_t warnings = bench.ready() ? bench.document().report().warnings.size() : 0;
    const std::size_t failures =
        bench.ready() && bench.document().report().lod ? bench.document().report().lod->failed_checks.size() : 0;
    if (failures > 0) {
        text(ui, counted(failures, "failed check") + (subject.empty() && warnings == 0 ? ", on the LOD tab" : ""),
             {ui.palette().vermilion, Font::small});
    }
    if (warnings > 0) {
        if (failures > 0) {
            ImGui::SameLine();
        }
        warning(ui, counted(warnings, "warning") + (subject.empty() && failures == 0 ? ", on the Mesh tab" : ""));
    }
    if (!subject.empty()) { // on the same line, so that selecting an object does not move the list
        if (warnings + failures > 0) {
            ImGui::SameLine();
        }
        text(ui, subject, {ui.palette().sky, Font::small, Overflow::shorten});
    } else if (warnings + failures == 0) {
        text(ui, "Drop a mesh here to inspect it", {ui.palette().faint_text, Font::small});
    }
    gap(ui, 4);
    draw_headline(ui, headline_of(bench));
}

void draw_tabs(Ui& ui, Tabs& all) {
    const std::vector<std::size_t> offered = all.offered();
    std::vector<const char*> names(offered.size());
    std::ranges::transform(offered, names.begin(), [](std::size_t number) { return mode_kinds()[number].name; });
    if (auto place = static_cast<std::size_t>(std::ranges::find(offered, all.number()) - offered.begin());
        tabs(ui, names, place)) {
        all.choose(offered[place]);
    }
}

void view_section(Ui& ui, Commands& commands, Viewing& viewing, Settings& settings) {
    Camera& camera = viewing.camera;
    enum_segments(ui, "Turn to steps", std::array{"Never", "If hidden", "Always"}, viewing.turning);
    enum_segments(ui, "Up axis", std::array{"Y", "Z"}, camera.up);
    enum_segments(ui, "Projection", std::array{"Perspective", "Orthographic"}, camera.projection);
    enum_segments(ui, "Theme", std::array{"Dark", "Light"}, settings.theme);
    enum_segments(ui, "Text", std::array{"Normal", "Large"}, settings.text_size);
    for (const Command command : {Command::frame, Command::full_screen}) {
        command_button(ui, commands, command);
        ImGui::SameLine();
    }
    command_button(ui, commands, Command::panel, {.label = "Hide panel"});
    gap(ui, 4);
}

void draw_sections(Ui& ui, Commands& commands, Workbench& bench) {
    if (section(ui, "Input")) {
        draw_input_section(ui, commands, bench);
    }
    if (bench.ready() && section(ui, "Layers")) {
        checkbox(ui, "All debug geometry", bench.viewing().debug_geometry);
        bench.mode().layer_controls(ui);
        gap(ui, 4);
    }
    if (section(ui, "View")) {
        view_section(ui, commands, bench.viewing(), bench.settings());
    }
    if (bench.ready() && section(ui, "Export")) {
        command_button(ui, commands, Command::save_picture);
        ImGui::SameLine();
        command_button(ui, commands, Command::copy_command_line,
                       {.label = hosting_page() != nullptr ? "Copy link" : nullptr});
        bench.mode().export_controls(ui);
    }
}

} // namespace

void draw_panel(Ui& ui, const Area& area, Commands& commands, Workbench& bench, Outliner& outliner) {
    const ImVec2 padding{ui.px(20), ui.px(17)};
    begin_strip("headline", area, ui.palette().panel, padding);
    draw_header(ui, bench);
    draw_tabs(ui, bench.tabs());

    // The rest scrolls under the headline. Its scroll bar sits in the margin, so that nothing shifts when it appears.
    ImGui::PushClipRect(area.min, area.max, false); // older ImGui clips the margin away
    ImGui::SetCursorPos({0, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + 1});
    ImGui::BeginChild(bench.tabs().kind().name,
                      {area.size().x, std::max(area.size().y - ImGui::GetCursorPosY(), 1.0F)});
    gap(ui, 8);
    if (ImGui::BeginTable("margins", 2, ImGuiTableFlags_NoPadInnerX | ImGuiTableFlags_NoClip)) {
        ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthFixed, padding.x);
        ImGui::TableSetupColumn("body", ImGuiTableColumnFlags_WidthFixed,
                                std::max(area.size().x - 2 * padding.x, 1.0F));
        ImGui::TableNextRow();
        ImGui::TableSetColumnIndex(1);
        draw_file_list(ui, commands, bench.files());
        if (bench.ready()) {
            outliner.draw(ui, bench.mode().camera());
            bench.mode().panel(ui);
        }
        draw_sections(ui, commands, bench);
        ImGui::EndTable();
    }
    ImGui::EndChild();
    ImGui::PopClipRect();
    ImGui::End();
}

} // namespace hullscope
