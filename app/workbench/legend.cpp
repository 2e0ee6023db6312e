#include "app/workbench/legend.hpp"

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

// In window points.
constexpr float below = 10;
constexpr float pitch = 23;
constexpr float swatch_width = 23;
constexpr float between = 18;
constexpr float usual_length = 1020;

void draw_stroke(Ui& ui, ImVec2 from, ImVec2 to, const Pen& pen) {
    const auto along = [&](float share) {
        return ImVec2(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
    };
    const float reach = pen.stroke == Stroke::dashed ? 0.36F : 0.5F; // from each end
    ImGui::GetBackgroundDrawList()->AddLine(from, along(reach), packed(pen.color), pen.width * ui.scale());
    ImGui::GetBackgroundDrawList()->AddLine(along(1 - reach), to, packed(pen.color), pen.width * ui.scale());
}

void draw_swatch(Ui& ui, ImVec2 middle, const LegendEntry& entry) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImU32 color = packed(entry.color);
    const auto at = [&](float x, float y) { return ImVec2(middle.x + x * ui.scale(), middle.y + y * ui.scale()); };
    switch (entry.swatch) {
    case Swatch::beacon:
        canvas.AddCircleFilled(middle, ui.px(9), packed(entry.color.faded(0.25)));
        return canvas.AddCircleFilled(middle, ui.px(5), color);
    case Swatch::point:
        return canvas.AddCircleFilled(middle, ui.px(4), color);
    case Swatch::ring:
        return canvas.AddCircle(middle, ui.px(5), color, 0, ui.px(2));
    case Swatch::line:
        return draw_stroke(ui, at(-8, 0), at(8, 0), {entry.color, 3});
    case Swatch::dashes:
        return draw_stroke(ui, at(-8, 0), at(8, 0), {.color = entry.color, .width = 2, .stroke = Stroke::dashed});
    case Swatch::arrow:
        draw_stroke(ui, at(-8, 0), at(2, 0), {entry.color, 2});
        return canvas.AddTriangleFilled(at(1, -4), at(9, 0), at(1, 4), color);
    case Swatch::face:
        break;
    }
    const std::array corners{at(0, -7), at(8, 6), at(-8, 6)};
    canvas.AddTriangleFilled(corners[0], corners[1], corners[2], color);
    for (std::size_t i = 0; i < 3 && entry.outline; ++i) {
        draw_stroke(ui, corners[i], corners[(i + 1) % 3],
                    {.color = entry.outline->color, .stroke = entry.outline->stroke});
    }
}

/// The top left corner of each entry, from that of the first.
std::vector<ImVec2> flow(Ui& ui, const Area& scene, std::span<const LegendEntry> legend) {
    std::vector<ImVec2> corners;
    ImVec2 next{0, 0};
    for (const LegendEntry& entry : legend) {
        const float width = ui.px(swatch_width) + ui.measure_text(entry.name, {.font = Font::small}).x;
        if (next.x > 0 && next.x + width > scene.size().x - 2 * ui.px(text_inset)) {
            next = {0, next.y + ui.px(pitch)};
        }
        corners.push_back(next);
        next.x += width + ui.px(between);
    }
    return corners;
}

} // namespace

float legend_height(Ui& ui, const Area& scene, std::span<const LegendEntry> legend) {
    const float usual_rows =
        std::ceil(ui.px(usual_length) / std::max(scene.size().x - 2 * ui.px(text_inset), ui.px(300)));
    const float rows_height = legend.empty() ? 0 : flow(ui, scene, legend).back().y + ui.px(pitch);
    return std::max(rows_height, usual_rows * ui.px(pitch)) + ui.px(below);
}

Area draw_legend(Ui& ui, const Area& scene, std::span<const LegendEntry> legend) {
    const std::vector<ImVec2> corners = flow(ui, scene, legend);
    const float top = scene.max.y - ui.px(below) - (legend.empty() ? 0 : corners.back().y + ui.px(pitch));
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const ImVec2 corner{scene.min.x + ui.px(text_inset) + corners[i].x, top + corners[i].y};
        const Area name = draw_backed_text(ui, {corner.x + ui.px(swatch_width), corner.y}, legend[i].name,
                                           {ui.palette().soft_text, Font::small}, scene.size().x);
        draw_swatch(ui, {corner.x + ui.px(8), (name.min.y + name.max.y) / 2}, legend[i]);
    }
    return {{scene.min.x, top}, scene.max};
}

} // namespace hullscope
