#include "app/viewer/help_sheet.hpp"

#include <array>
#include <utility>

namespace hullscope {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> mouse_help{
    {{"Drag", "Orbit"},
     {"Right drag", "Pan; so does Shift+drag"},
     {"Wheel", "Zoom towards the cursor"},
     {"Click", "Pick an object, point, face or body"},
     {"Double click", "Set the pivot"}}};

void help_line(Ui& ui, std::string_view key, std::string_view help) {
    const float left = ImGui::GetCursorPosX();
    text(ui, key, {ui.palette().sky, Font::small});
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + ui.px(92));
    note(ui, help);
}

void clickable_line(Ui& ui, const CommandRow& row, Commands& commands) {
    const ImVec2 corner = ImGui::GetCursorPos();
    ImGui::PushID(row.label);
    const bool clicked = ImGui::Selectable("##line", false, 0, {0, ui.measure_text("U", {.font = Font::small}).y});
    ui.readout().add_widget(Role::button, row.help);
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    help_line(ui, key_of(row.command).empty() ? "Click here" : row.key, row.help);
    if (clicked) {
        commands.post(Command::help);
        if (row.command != Command::help) {
            commands.post(row.command);
        }
    }
}

void help_topic(Ui& ui, Topic topic, Commands& commands) {
    gap(ui);
    heading(ui, name_of(topic));
    for (const CommandRow& row : command_table()) {
        if (row.topic == topic && (row.command != Command::quit || hosting_page() == nullptr)) {
            clickable_line(ui, row, commands);
        }
    }
}

} // namespace

void draw_help(Ui& ui, const Area& area, Commands& commands) {
    begin_card(ui, "help", {area.max.x / 2, area.max.y / 2}, {0.5F, 0.5F}, 790);
    text(ui, "Keys", {ui.palette().text, Font::title});
    ImGui::SameLine(0, ui.px(16));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(5));
    text(ui, "or click a line", {ui.palette().faint_text, Font::small});
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ui.px(66));
    command_button(ui, commands, Command::help, {.width = ui.px(66), .label = "Close"});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(8), ui.px(3)));
    if (ImGui::BeginTable("columns", area.size().x > ui.px(600) ? 2 : 1, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        help_topic(ui, Topic::stepping, commands);
        help_topic(ui, Topic::looking, commands);
        gap(ui);
        heading(ui, "Mouse");
        for (const auto& [gesture, help] : mouse_help) {
            help_line(ui, gesture, help);
        }
        ImGui::TableNextColumn();
        help_topic(ui, Topic::files, commands);
        help_topic(ui, Topic::window, commands);
        if (Page* page = hosting_page()) {
            gap(ui);
            if (button(ui, "Licences")) {
                page->download_licences();
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::End();
}

} // namespace hullscope
