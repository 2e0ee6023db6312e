// Graham's stack, as a pile of its points' numbers.

#include "app/modes/plane/plane_picture.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t max_cells = 10;

struct Cell {
    std::string text;
    Color color;
};

/// From the bottom up. While the turns are tested it is the stack before the step, with those that must go marked.
std::vector<Cell> cells_of(const PlaneView& view) {
    const PlanarStep& step = view.step();
    std::vector<Cell> cells;
    for (const Index point : view.chain()) {
        const bool goes = std::ranges::find(step.dropped, point) != step.dropped.end();
        cells.push_back({fmt::format("{}{}", point, goes ? ": pop" : ""),
                         goes ? view.colors.pink : (point == step.point ? view.colors.vermilion : view.colors.sky)});
    }
    if (cells.size() > max_cells) {
        const std::size_t more = cells.size() - max_cells + 1;
        cells.erase(cells.begin() + 1, cells.begin() + static_cast<std::ptrdiff_t>(more));
        cells.front() = {fmt::format("{} more", more), view.colors.soft_text};
    }
    return cells;
}

} // namespace

void draw_stack_card(Ui& ui, const Area& scene, const PlaneView& view) {
    std::size_t deepest = 0; // the card keeps its height, so that the picture stays put
    for (const PlanarStep& step : view.run.steps) {
        deepest = std::clamp(step.chain.size(), deepest, max_cells);
    }
    begin_side_card(ui, "stack", scene, 104);
    heading(ui, "Stack");
    const Area line = next_line();
    const float pitch = ui.px(23);
    const float height = pitch * static_cast<float>(deepest);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    float top = line.min.y + height;
    for (const Cell& cell : cells_of(view)) {
        top -= pitch;
        const TextStyle style{cell.color, Font::small};
        canvas.AddRectFilled({line.min.x, top}, {line.max.x, top + pitch - ui.px(3)}, packed(cell.color.faded(0.16)),
                             ui.px(4));
        ui.draw_text(canvas, {(line.min.x + line.max.x - ui.measure_text(cell.text, style).x) / 2, top + ui.px(2)},
                     cell.text, style);
    }
    ImGui::Dummy({0, height});
    ImGui::End();
}

} // namespace hullscope
