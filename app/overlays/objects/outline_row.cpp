#include "app/overlays/objects/outline_row.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// Where the columns of a line begin and end.
struct Columns {
    Columns(Ui& ui, float left, float right, float remark_points)
        : name(left + ui.px(16)), eye(right - ui.px(24)), remark(eye - ui.px(remark_points + 2)),
          triangles_end(remark - ui.px(10)) {}

    float name;
    float eye;
    float remark;
    float triangles_end;
};

ImVec2 middle_of(const Area& area) {
    return {(area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2};
}

/// Returns whether it was clicked.
bool cell_button(const char* id, const Area& cell) {
    ImGui::SetCursorScreenPos(cell.min);
    return ImGui::InvisibleButton(id, {std::max(cell.size().x, 1.0F), cell.size().y});
}

void draw_fold(Ui& ui, ImVec2 at, bool unfolded, Color color) {
    const float a = ui.px(4);
    const float b = ui.px(2);
    const auto corner = [&](float along, float across) {
        return unfolded ? ImVec2(at.x - across, at.y + along) : ImVec2(at.x + along, at.y + across);
    };
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner(-b, -a), corner(a, 0), corner(-b, a), packed(color));
}

void draw_eye(Ui& ui, ImVec2 at, bool open, Color color) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 left{at.x - ui.px(7), at.y};
    const ImVec2 right{at.x + ui.px(7), at.y};
    canvas.AddBezierQuadratic(left, {at.x, at.y + ui.px(8)}, right, packed(color), 1.2F * ui.scale());
    if (open) {
        canvas.AddBezierQuadratic(left, {at.x, at.y - ui.px(8)}, right, packed(color), 1.2F * ui.scale());
        canvas.AddCircleFilled(at, ui.px(2), packed(color));
    }
}

/// Returns where it begins.
float draw_flush_right(Ui& ui, ImVec2 end, std::string_view words, const TextStyle& style) {
    const float start = end.x - ui.measure_text(words, style).x;
    ui.draw_text(*ImGui::GetWindowDrawList(), {start, end.y}, words, style);
    return start;
}

void draw_words(Ui& ui, const OutlineRow& row, const Area& line, const Columns& columns) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const Palette& colors = ui.palette();
    const bool is_faint = row.kind == OutlineRow::Kind::object && row.shown == false;
    const TextStyle soft{is_faint ? colors.faint_text : colors.soft_text, Font::small, Overflow::shorten};
    TextStyle strong = soft;
    if (!is_faint && (row.kind == OutlineRow::Kind::object || row.selected)) {
        strong.color = colors.text;
    }
    const float top = std::round(middle_of(line).y - ui.measure_text("0", soft).y / 2);
    ui.draw_text(canvas, {columns.remark, top}, row.remark, row.kind == OutlineRow::Kind::object ? strong : soft,
                 columns.eye - columns.remark + ui.px(2));
    const float end = draw_flush_right(ui, {columns.triangles_end, top},
                                       format_count(static_cast<std::int64_t>(row.triangles)), soft);
    const std::string times = row.instances > 1 ? " ×" + format_count(static_cast<std::int64_t>(row.instances)) : "";
    const float start = columns.name + (row.kind == OutlineRow::Kind::part ? ui.px(10) : 0);
    const float room = std::max(end - ui.px(8) - ui.measure_text(times, soft).x - start, ui.px(16));
    strong.color = row.fault.empty() || is_faint ? strong.color : colors.amber;
    ui.draw_text(canvas, {start + ui.draw_text(canvas, {start, top}, row.name, strong, room).x, top}, times, soft);
}

} // namespace

float outline_row_height(Ui& ui) {
    return ui.px(22);
}

RowClick draw_outline_row(Ui& ui, const OutlineRow& row, float remark_points) {
    const Palette& colors = ui.palette();
    Area line = next_line();
    line.max.y = line.min.y + outline_row_height(ui);
    const Columns columns(ui, line.min.x, line.max.x, remark_points);
    const auto cell = [&](float left, float right) { return Area{{left, line.min.y}, {right, line.max.y}}; };
    const auto icon_color = [&] { return ImGui::IsItemHovered() ? colors.sky : colors.faint_text; };

    RowClick click = cell_button("name", cell(columns.name, columns.eye)) ? RowClick::name : RowClick::none;
    ui.readout().add(Role::choice, row.name, cell(columns.name, columns.eye), on_or_off(row.selected));
    ui.readout().add(Role::figure, "Group of " + row.name, cell(columns.remark, columns.eye), row.remark);
    if (row.selected || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            line.min, line.max, packed(row.selected ? colors.accent.faded(0.4) : colors.card), ui.px(4));
    }
    tooltip(ui, row.fault.empty() ? row.name : row.name + " has " + row.fault);
    draw_words(ui, row, line, columns);
    if (const Area fold = cell(line.min.x, columns.name); row.unfolded) {
        click = cell_button("fold", fold) ? RowClick::fold : click;
        ui.readout().add(Role::checkbox, "Parts of " + row.name, fold, on_or_off(*row.unfolded));
        draw_fold(ui, middle_of(fold), *row.unfolded, icon_color());
    }
    if (const Area eye = cell(columns.eye, line.max.x); row.shown) {
        click = cell_button("eye", eye) ? RowClick::eye : click;
        ui.readout().add(Role::checkbox, "Show " + row.name, eye, on_or_off(*row.shown));
        draw_eye(ui, middle_of(eye), *row.shown, icon_color());
    }
    return click;
}

void draw_outline_titles(Ui& ui, float remark_points, float margin) {
    const Area line = next_line();
    const Columns columns(ui, line.min.x, line.max.x - margin, remark_points);
    const TextStyle style{ui.palette().faint_text, Font::small};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    ui.draw_text(canvas, {columns.name, line.min.y}, "Name", style);
    draw_flush_right(ui, {columns.triangles_end, line.min.y}, "Triangles", style);
    ImGui::Dummy({1, ui.draw_text(canvas, {columns.remark, line.min.y}, "LOD Group", style).y - ui.px(4)});
}

} // namespace hullscope
