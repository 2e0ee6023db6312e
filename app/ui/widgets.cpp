#include "app/ui/widgets.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr ImGuiWindowFlags frameless = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                                       ImGuiWindowFlags_NoNav;

/// Draws `left` and, flush right, `right`. Returns the height of the taller.
float draw_pair(Ui& ui, const Area& area, std::string_view left, const TextStyle& left_style, std::string_view right,
                const TextStyle& right_style) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float width = area.size().x;
    const float space = right.empty() ? 0 : ui.px(12);
    const float left_wish = std::min(ui.measure_text(left, left_style).x, width / 2);
    const ImVec2 size = ui.measure_text(right, right_style, width - left_wish - space);
    ui.draw_text(canvas, {area.max.x - size.x, area.min.y}, right, right_style, width - left_wish - space);
    return std::max(size.y, ui.draw_text(canvas, area.min, left, left_style, width - size.x - space + 1).y);
}

} // namespace

Area next_line() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    return {corner, {corner.x + ImGui::GetContentRegionAvail().x, corner.y + ImGui::GetTextLineHeight()}};
}

void begin_strip(const char* id, const Area& area, Color fill, ImVec2 padding) {
    ImGui::SetNextWindowPos(area.min);
    ImGui::SetNextWindowSize(area.size());
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(fill));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::Begin(id, nullptr,
                 frameless | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
}

void begin_card(Ui& ui, const char* id, ImVec2 anchor, ImVec2 pivot, float width_points, ImGuiWindowFlags flags) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(ui.px(width_points), screen.x);
    anchor.x = std::max(std::min(anchor.x, screen.x - (1 - pivot.x) * width), pivot.x * width);
    ImGui::SetNextWindowPos(anchor, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - ui.px(24)});
    ImGui::Begin(id, nullptr, frameless | ImGuiWindowFlags_AlwaysAutoResize | flags);
    const ImVec2 corner = ImGui::GetWindowPos();
    ui.readout().add(Role::card, id, {corner, {corner.x + width, corner.y + ImGui::GetWindowHeight()}});
}

void begin_side_card(Ui& ui, const char* id, const Area& scene, float width_points) {
    std::optional<Area>& all = ui.new_side_cards();
    const ImVec2 anchor{scene.max.x - ui.px(16), (all ? all->min.y : scene.max.y) - ui.px(6)};
    begin_card(ui, id, anchor, {1, 1}, std::min(width_points, scene.size().x / ui.scale() - 32));
    const ImVec2 corner = ImGui::GetWindowPos();
    all = Area{{std::min(corner.x, all ? all->min.x : corner.x), corner.y}, all ? all->max : anchor};
}

bool progress_card(Ui& ui, const char* id, ImVec2 anchor, std::string_view task, std::string_view stage,
                   double fraction) {
    begin_card(ui, id, anchor, {0.5F, 0}, 420);
    text(ui, task, {ui.palette().text, Font::heading, Overflow::shorten});
    note(ui, stage);
    ImGui::ProgressBar(static_cast<float>(fraction), {-1, ui.px(6)}, "");
    const bool cancelled = button(ui, "Cancel");
    ImGui::End();
    return cancelled;
}

Area draw_backed_text(Ui& ui, ImVec2 corner, std::string_view words, const TextStyle& style, float max_width) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 size = ui.measure_text(words, style, max_width);
    const Area area{corner, {corner.x + size.x, corner.y + size.y}};
    canvas.AddRectFilled({area.min.x - ui.px(4), area.min.y - ui.px(1)}, {area.max.x + ui.px(4), area.max.y + ui.px(1)},
                         packed(ui.palette().backdrop.faded(0.72)), ui.px(4));
    ui.draw_text(canvas, corner, words, style, max_width);
    return area;
}

void gap(Ui& ui, float points) {
    ImGui::Dummy({0, ui.px(points) - ImGui::GetStyle().ItemSpacing.y / 2});
}

void text(Ui& ui, std::string_view words, const TextStyle& style) {
    const Area line = next_line();
    ImGui::Dummy(ui.draw_text(*ImGui::GetWindowDrawList(), line.min, words, style, line.size().x));
}

void heading(Ui& ui, std::string_view words) {
    text(ui, words, {ui.palette().text, Font::heading});
}

void note(Ui& ui, std::string_view words) {
    text(ui, words, {ui.palette().soft_text, Font::small});
}

void warning(Ui& ui, std::string_view words) {
    text(ui, words, {ui.palette().amber, Font::small});
}

std::string as_sentence(std::string_view words) {
    return capitalised(words) + ".";
}

void row(Ui& ui, std::string_view name, std::string_view value, std::optional<Color> value_color) {
    const Area line = next_line();
    ImGui::Dummy({line.size().x, draw_pair(ui, line, name, {ui.palette().soft_text}, value,
                                           {value_color.value_or(ui.palette().text)})});
    ui.readout().add(Role::figure, name, {line.min, ImGui::GetItemRectMax()}, value);
}

void field_label(Ui& ui, std::string_view name, float needed_width) {
    const Area line = next_line();
    const float least = ui.measure_text(name, {}).x + ui.px(8);
    const float width = std::round(std::min(0.38F * line.size().x, std::max(line.size().x - needed_width, least)));
    ui.draw_text(*ImGui::GetWindowDrawList(), {line.min.x, line.min.y + ImGui::GetStyle().FramePadding.y}, name,
                 {ui.palette().soft_text, Font::body, Overflow::shorten}, width);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(line.size().x - width);
}

void lit_line(Ui& ui, std::string_view words, bool lit, int indent, std::string_view value) {
    const Area line = next_line();
    const TextStyle style{lit ? ui.palette().yellow : ui.palette().soft_text};
    const float height = draw_pair(ui, {{line.min.x + ui.px(static_cast<float>(16 * indent)), line.min.y}, line.max},
                                   words, style, value, style);
    if (lit) {
        ImGui::GetWindowDrawList()->AddRectFilled({line.min.x - ui.px(6), line.min.y - ui.px(4)},
                                                  {line.max.x + ui.px(6), line.min.y + height + ui.px(4)},
                                                  packed(style.color.faded(0.15)), ui.px(5));
    }
    ImGui::Dummy({line.size().x, height + ui.px(1)});
}

bool list_item(Ui& ui, std::string_view words, bool selected, std::string_view remark) {
    const Area line = next_line();
    ImGui::PushID(words.data(), words.data() + words.size());
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY())); // names may repeat
    const bool clicked = ImGui::Selectable("##item", selected, ImGuiSelectableFlags_DontClosePopups);
    ImGui::PopID();
    ImGui::PopID();
    ui.readout().add(Role::choice, words, line, on_or_off(selected));
    if (ImGui::IsItemVisible()) {
        draw_pair(ui, line, words, {ui.palette().text, Font::body, Overflow::shorten}, remark,
                  {ui.palette().soft_text, Font::body, Overflow::shorten});
    }
    return clicked;
}

bool section(Ui& ui, const char* title, bool open_at_first) {
    const Area line = next_line();
    const bool clicked = ImGui::InvisibleButton(title, {std::max(line.size().x, 1.0F), ui.px(29)});
    const bool open = ImGui::GetStateStorage()->GetBool(ImGui::GetID(title), open_at_first) != clicked;
    ImGui::GetStateStorage()->SetBool(ImGui::GetID(title), open);
    ui.readout().add_widget(Role::section, title, on_or_off(open));
    if (clicked && open && line.min.y > ImGui::GetWindowPos().y + 0.6F * ImGui::GetWindowHeight()) {
        ImGui::SetScrollHereY(0.2F); // or it would open below the window's edge
    }
    const Color color = ImGui::IsItemHovered() ? ui.palette().sky : ui.palette().text;
    ImGui::GetWindowDrawList()->AddLine(line.min, {line.max.x, line.min.y}, packed(ui.palette().rule));
    draw_pair(ui, {{line.min.x, line.min.y + ui.px(9)}, line.max}, title, {color, Font::heading}, open ? "−" : "+",
              {ui.palette().faint_text});
    return open;
}

void tooltip(Ui& ui, std::string_view words) {
    if (!words.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::BeginTooltip();
        ImGui::Dummy(ui.draw_text(*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(), words,
                                  {ui.palette().text, Font::small}, ui.px(300)));
        ImGui::EndTooltip();
    }
}

std::optional<std::size_t> plot(Ui& ui, const char* id, const Series& series, float height_points) {
    const Area line = next_line();
    const Area box{line.min, {line.max.x, line.min.y + ui.px(height_points)}};
    const Area inner{{box.min.x + ui.px(10), box.min.y + ui.px(10)}, {box.max.x - ui.px(10), box.max.y - ui.px(10)}};
    ImGui::InvisibleButton(id, {std::max(box.size().x, 1.0F), box.size().y});
    ui.readout().add_widget(Role::plot, id);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(box.min, box.max, packed(ui.palette().well), ui.px(6));
    if (series.count < 2) {
        return std::nullopt;
    }

    const std::size_t last = series.count - 1;
    const std::size_t samples = std::min<std::size_t>(last, 300);
    double top = series.value(series.current);
    for (std::size_t i = 0; i <= samples; ++i) {
        top = std::max(top, series.value(i * last / samples));
    }
    const auto place = [&](std::size_t entry) {
        return ImVec2(inner.min.x + inner.size().x * static_cast<float>(entry) / static_cast<float>(last),
                      inner.max.y - inner.size().y * static_cast<float>(top > 0 ? series.value(entry) / top : 0));
    };
    for (std::size_t i = 0; i < samples; ++i) {
        const std::size_t end = (i + 1) * last / samples;
        canvas.AddLine(place(i * last / samples), place(end),
                       packed(ui.palette().sky.faded(end <= series.current ? 1 : 0.22)), 1.6F * ui.scale());
    }
    canvas.AddCircleFilled(place(series.current), ui.px(3), packed(ui.palette().sky));
    if (!ImGui::IsItemActive()) {
        return std::nullopt;
    }
    const float share = std::clamp((ImGui::GetMousePos().x - inner.min.x) / inner.size().x, 0.0F, 1.0F);
    return std::min(last, static_cast<std::size_t>(std::lround(share * static_cast<float>(last))));
}

} // namespace hullscope
