// The widgets that change a value or run a command.

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace hullscope {
namespace {

constexpr float scrubber_radius = 8;
constexpr float least_space_between_tabs = 9;

template <class Number>
bool typed_number(Ui& ui, const char* label, ImGuiDataType type, const char* format, Number& value, Number least,
                  Number most) {
    field_label(ui, label);
    ImGui::PushID(label);
    // What has been typed so far is kept apart, as its bits, until the field is left.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    using Halves = std::array<int, 2>;
    const std::array<ImGuiID, 2> keys{ImGui::GetID("low"), ImGui::GetID("high")};
    Number typed = value;
    if (ImGui::InputScalar("##number", type, &typed, nullptr, nullptr, format, ImGuiInputTextFlags_AutoSelectAll) ||
        ImGui::IsItemActivated()) {
        storage.SetInt(keys[0], std::bit_cast<Halves>(typed)[0]);
        storage.SetInt(keys[1], std::bit_cast<Halves>(typed)[1]);
    }
    if (ui.readout().recording()) {
        ui.readout().add_widget(Role::field, label, fmt::format("{}", value));
    }
    const bool finished = ImGui::IsItemDeactivatedAfterEdit();
    if (finished) {
        typed = std::bit_cast<Number>(Halves{storage.GetInt(keys[0]), storage.GetInt(keys[1])});
        value = typed >= least ? std::min(typed, most) : least;
    }
    ImGui::PopID();
    return finished;
}

enum class CellWidths { equal, by_name };

/// A row of cells. `draw` is given each cell, its number, and whether it is hovered.
bool choose_cell(Ui& ui, std::span<const char* const> names, ImVec2 size, CellWidths widths, std::size_t& chosen,
                 const std::function<void(const Area&, std::size_t, bool)>& draw) {
    const std::size_t count = names.size();
    const std::size_t before = chosen;
    const auto own_width = [&](const char* name) {
        return widths == CellWidths::by_name ? ui.measure_text(name, {.font = Font::small}).x : 0;
    };
    float spare = size.x;
    for (const char* name : names) {
        spare -= own_width(name);
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) {
            ImGui::SameLine(0, 0);
        }
        ImGui::PushID(static_cast<int>(i));
        const float width = std::floor(own_width(names[i]) + spare / static_cast<float>(count));
        if (ImGui::InvisibleButton("cell", {std::max(width, 1.0F), size.y})) {
            chosen = i;
        }
        ImGui::PopID();
        ui.readout().add_widget(Role::choice, names[i], on_or_off(i == chosen));
        draw({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, i, ImGui::IsItemHovered());
    }
    return chosen != before;
}

void draw_centred(Ui& ui, const Area& cell, std::string_view words, Color color, Font font) {
    const TextStyle style{color, font, Overflow::shorten};
    const ImVec2 size = ui.measure_text(words, style, cell.size().x);
    ui.draw_text(*ImGui::GetWindowDrawList(),
                 {cell.min.x + (cell.size().x - size.x) / 2, cell.min.y + (cell.size().y - size.y) / 2}, words, style,
                 cell.size().x);
}

/// `chosen` is beyond the names if it is in another row.
bool tab_row(Ui& ui, std::span<const char* const> names, ImVec2 size, std::size_t& chosen) {
    const Palette& colors = ui.palette();
    const auto draw = [&](const Area& cell, std::size_t i, bool hovered) {
        const bool active = i == chosen;
        draw_centred(ui, cell, names[i], active || hovered ? colors.text : colors.faint_text, Font::small);
        ImGui::GetWindowDrawList()->AddRectFilled({cell.min.x, cell.max.y - ui.px(active ? 2 : 1)}, cell.max,
                                                  packed(active ? colors.sky : colors.rule));
    };
    ImGui::PushID(names.front());
    const bool changed = choose_cell(ui, names, size, CellWidths::by_name, chosen, draw);
    ImGui::PopID();
    return changed;
}

/// `way` is −1 for left and 1 for right.
bool arrow_button(Ui& ui, const std::string& label, const Area& area, float way) {
    ImGui::SetCursorScreenPos(area.min);
    const bool pressed = ImGui::InvisibleButton(label.c_str(), area.size());
    ui.readout().add_widget(Role::button, label);
    const bool hovered = ImGui::IsItemHovered();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float rise = ui.px(2); // into the space between rows
    canvas.AddRectFilled({area.min.x, area.min.y - rise}, {area.max.x, area.max.y + rise},
                         packed(hovered ? ui.palette().accent : ui.palette().card), ui.px(4));
    const ImVec2 middle{(area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2};
    const float half = ui.px(4);
    canvas.AddTriangleFilled({middle.x + way * half, middle.y}, {middle.x - way * 0.7F * half, middle.y + way * half},
                             {middle.x - way * 0.7F * half, middle.y - way * half},
                             hovered ? IM_COL32_WHITE : packed(ui.palette().text));
    tooltip(ui, label);
    return pressed;
}

} // namespace

bool button(Ui& ui, const char* label, Emphasis emphasis, float width) {
    if (emphasis == Emphasis::primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(ui.palette().accent));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(ui.palette().accent.faded(0.8)));
        ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32_WHITE);
    }
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(emphasis == Emphasis::primary ? 3 : 0);
    ui.readout().add_widget(Role::button, label);
    return pressed;
}

bool checkbox(Ui& ui, const char* label, bool& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, ui.px(4));
    const bool changed = ImGui::Checkbox(label, &value);
    ImGui::PopStyleVar(2);
    ui.readout().add_widget(Role::checkbox, label, on_or_off(value));
    return changed;
}

void checkbox_pair(Ui& ui, const char* left, bool& left_value, const char* right, bool& right_value) {
    const float middle = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x / 2;
    checkbox(ui, left, left_value);
    ImGui::SameLine();
    ImGui::SetCursorPosX(middle);
    checkbox(ui, right, right_value);
}

bool stepper_row(Ui& ui, std::string_view name, std::string_view one, std::size_t count,
                 std::optional<std::size_t>& current, std::size_t upcoming) {
    const Area line = next_line();
    const float width = ui.px(24);
    const Area next{{line.max.x - width, line.min.y}, line.max};
    const Area previous{{next.min.x - ui.px(3) - width, line.min.y}, {next.min.x - ui.px(3), line.max.y}};
    const std::string value = (current ? format_count(static_cast<std::int64_t>(*current + 1)) + " of " : "") +
                              format_count(static_cast<std::int64_t>(count));
    const TextStyle style{current ? ui.palette().amber : ui.palette().text};
    const float value_x = previous.min.x - ui.px(8) - ui.measure_text(value, style).x;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    ui.draw_text(canvas, {value_x, line.min.y}, value, style);
    ui.draw_text(canvas, line.min, name, {ui.palette().soft_text, Font::body, Overflow::shorten},
                 std::max(value_x - line.min.x - ui.px(6), 1.0F));
    ui.readout().add(Role::figure, name, line, value);

    const bool back = arrow_button(ui, fmt::format("Previous {}", one), previous, -1);
    const bool on = arrow_button(ui, fmt::format("Next {}", one), next, 1);
    if (back) {
        current = (current.value_or(upcoming) + count - 1) % count;
    } else if (on) {
        current = current ? (*current + 1) % count : upcoming % count;
    }
    return back || on;
}

bool tabs(Ui& ui, std::span<const char* const> names, std::size_t& chosen) {
    const float width = ImGui::GetContentRegionAvail().x;
    float needed = 0;
    for (const char* name : names) {
        needed += ui.measure_text(name, {.font = Font::small}).x + ui.px(least_space_between_tabs);
    }
    if (needed <= width) {
        return tab_row(ui, names, {width, ui.px(38)}, chosen);
    }
    const std::size_t upper = (names.size() + 1) / 2;
    const bool chose_upper = tab_row(ui, names.first(upper), {width, ui.px(30)}, chosen);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    std::size_t place = chosen >= upper ? chosen - upper : names.size();
    const bool chose_lower = tab_row(ui, names.subspan(upper), {width, ui.px(30)}, place);
    chosen = chose_lower ? upper + place : chosen;
    return chose_upper || chose_lower;
}

bool segments(Ui& ui, const char* id, std::span<const char* const> names, std::size_t& chosen) {
    const Palette& colors = ui.palette();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, packed(colors.well), ui.px(6));
    const auto draw = [&](const Area& cell, std::size_t i, bool hovered) {
        if (i == chosen) {
            canvas.AddRectFilled(cell.min, cell.max, packed(colors.card), ui.px(6));
        }
        draw_centred(ui, cell, names[i], i == chosen || hovered ? colors.text : colors.faint_text, Font::small);
    };
    ImGui::PushID(id);
    const bool changed = choose_cell(ui, names, size, CellWidths::equal, chosen, draw);
    ImGui::PopID();
    return changed;
}

bool begin_menu(Ui& ui, const char* name, const char* preview, ImGuiComboFlags flags) {
    // Afterwards the current window may be the list's.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ui.readout().add(Role::menu, name,
                     {corner, {corner.x + ImGui::CalcItemWidth(), corner.y + ImGui::GetFrameHeight()}}, preview);
    return ImGui::BeginCombo(fmt::format("##{}", name).c_str(), preview, flags);
}

bool menu_choice(Ui& ui, const char* label, bool selected) {
    const bool clicked = ImGui::Selectable(label, selected);
    ui.readout().add_widget(Role::choice, label, on_or_off(selected));
    return clicked;
}

bool dropdown(Ui& ui, const char* label, std::span<const char* const> names, std::size_t& chosen) {
    field_label(ui, label, ui.measure_text(names[chosen], {}).x + ui.px(44));
    constexpr float most_lines = 14;
    const ImGuiStyle& style = ImGui::GetStyle();
    const float height =
        most_lines * ImGui::GetTextLineHeightWithSpacing() - style.ItemSpacing.y + 2 * style.WindowPadding.y;
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, height});
    if (!begin_menu(ui, label, names[chosen])) {
        return false;
    }
    bool changed = false;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (menu_choice(ui, names[i], i == chosen)) {
            chosen = i;
            changed = true;
        }
        if (i == chosen) {
            ImGui::SetItemDefaultFocus(); // the list opens scrolled to it
        }
    }
    ImGui::EndCombo();
    return changed;
}

bool number_field(Ui& ui, const char* label, std::uint64_t& value, std::uint64_t least, std::uint64_t most) {
    return typed_number(ui, label, ImGuiDataType_U64, nullptr, value, least, most);
}

bool number_field(Ui& ui, const char* label, double& value, double least, double most) {
    return typed_number(ui, label, ImGuiDataType_Double, "%.6g", value, least, most);
}

bool scrubber(Ui& ui, const char* id, double& share, float width) {
    const float radius = ui.px(scrubber_radius);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float left = corner.x + radius;
    const float length = std::max(width - 2 * radius, 1.0F);
    const float y = corner.y + ImGui::GetFrameHeight() / 2;
    ImGui::InvisibleButton(id, {length + 2 * radius, ImGui::GetFrameHeight()});
    ui.readout().add_widget(Role::slider, id);
    const bool held = ImGui::IsItemActive();
    if (held) {
        share = std::clamp((ImGui::GetMousePos().x - left) / length, 0.0F, 1.0F);
    }
    const float x = left + length * static_cast<float>(share);
    const float half = ui.px(3);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({left, y - half}, {left + length, y + half}, packed(ui.palette().card), half);
    canvas.AddRectFilled({left, y - half}, {x, y + half}, packed(ui.palette().sky), half);
    canvas.AddCircleFilled({x, y}, radius, packed(ui.palette().text));
    return held;
}

void scrubber_ticks(Ui& ui, std::span<const Index> places, Index last, Color color) {
    const float left = ImGui::GetItemRectMin().x + ui.px(scrubber_radius);
    const float length = ImGui::GetItemRectSize().x - 2 * ui.px(scrubber_radius);
    const float top = ImGui::GetItemRectMin().y - ui.px(1);
    float drawn = -1;
    for (const Index place : places) {
        const float x = std::round(left + length * static_cast<float>(place) / static_cast<float>(last));
        if (std::exchange(drawn, x) != x) {
            ImGui::GetWindowDrawList()->AddRectFilled({x - ui.px(1), top}, {x + ui.px(1), top + ui.px(8)},
                                                      packed(color));
        }
    }
}

} // namespace hullscope
