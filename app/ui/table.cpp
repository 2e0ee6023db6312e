#include "app/ui/table.hpp"

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace hullscope {
namespace {

void draw_cell(Ui& ui, const TableColumn& column, std::string_view words, Color color) {
    const TextStyle style{color, Font::small, Overflow::shorten};
    const float room = ImGui::GetContentRegionAvail().x;
    ImVec2 corner = ImGui::GetCursorScreenPos();
    corner.x += column.width_points > 0 ? room - ui.measure_text(words, style, room).x - ui.px(8) : 0;
    ui.draw_text(*ImGui::GetWindowDrawList(), corner, words, style, room);
}

} // namespace

void SortableTable::sort(std::span<const TableColumn> columns, std::size_t rows) {
    order_.resize(rows);
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    if (!sorted_by_ || *sorted_by_ >= columns.size()) {
        return;
    }
    std::vector<TableCell> keys(rows);
    std::ranges::transform(order_, keys.begin(), columns[*sorted_by_].cell);
    std::ranges::sort(order_, [&](std::size_t a, std::size_t b) {
        const auto order = std::tie(keys[a].number, keys[a].text) <=> std::tie(keys[b].number, keys[b].text);
        return std::is_eq(order) ? a < b : std::is_lt(order) != descending_;
    });
}

void SortableTable::draw_header(Ui& ui, std::span<const TableColumn> columns) {
    for (const TableColumn& column : columns) {
        const bool fixed = column.width_points > 0;
        ImGui::TableSetupColumn(column.title,
                                fixed ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
                                fixed ? ui.px(column.width_points) : 1);
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        ImGui::TableNextColumn();
        const char* arrow = sorted_by_ != i ? "" : descending_ ? "↓" : "↑";
        draw_cell(ui, columns[i], arrow + std::string(columns[i].title),
                  sorted_by_ == i ? ui.palette().sky : ui.palette().soft_text);
        if (ImGui::InvisibleButton(columns[i].title,
                                   {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetTextLineHeight()})) {
            descending_ = sorted_by_ == i && !descending_;
            sorted_by_ = i;
            sort_again();
        }
        ui.readout().add_widget(Role::button, columns[i].title);
    }
}

std::optional<std::size_t> SortableTable::draw(Ui& ui, const char* id, std::span<const TableColumn> columns,
                                               std::size_t rows, std::optional<std::size_t> selected,
                                               float max_height) {
    const float pitch = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    const float height = std::min(pitch * static_cast<float>(rows + 1) + 2, std::max(max_height, 3 * pitch));
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()),
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX, {0, height})) {
        return std::nullopt;
    }
    draw_header(ui, columns);
    if (order_.size() != rows) {
        sort(columns, rows);
    }
    std::optional<std::size_t> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows));
    while (clipper.Step()) {
        for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
            const std::size_t row = order_[place];
            ImGui::TableNextRow();
            for (const TableColumn& column : columns) {
                ImGui::TableNextColumn();
                const std::string words = column.cell(row).text;
                if (&column == columns.data()) { // a row goes by its first cell
                    ui.readout().add(Role::choice, words, next_line(), on_or_off(selected == row));
                }
                draw_cell(ui, column, words, ui.palette().text);
            }
            ImGui::PushID(place);
            if (ImGui::Selectable("##row", selected == row, ImGuiSelectableFlags_SpanAllColumns)) {
                clicked = row;
            }
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
    return clicked;
}

} // namespace hullscope
