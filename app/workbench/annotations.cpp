#include "app/workbench/annotations.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr std::size_t max_labels = 250;

bool overlap(const Area& a, const Area& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// Keeps text readable over whatever the scene has there.
void draw_backing(Ui& ui, const Area& area, double opacity) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({area.min.x - ui.px(4), area.min.y - ui.px(1)},
                                                  {area.max.x + ui.px(4), area.max.y + ui.px(1)},
                                                  packed(ui.palette().backdrop.faded(opacity)), ui.px(4));
}

Area draw_caption(Ui& ui, const Area& scene, const Picture& picture) {
    const float width = scene.size().x - ui.px(48);
    const ImVec2 corner{scene.min.x + ui.px(24), scene.min.y + ui.px(20)};
    float indent = 0;
    if (picture.subject) {
        const TextStyle style{ui.palette().sky, Font::title, Overflow::shorten};
        indent = draw_backed_text(ui, corner, *picture.subject, style, width / 3).size().x + ui.px(14);
    }
    const Area title = draw_backed_text(ui, {corner.x + indent, corner.y}, picture.caption.title,
                                        {ui.palette().text, Font::title}, width - indent);
    const Area sentence =
        draw_backed_text(ui, {corner.x, title.max.y + ui.px(7)},
                         picture.caption.sentence + " " + picture.caption.prompt, {ui.palette().soft_text}, width);
    return {corner, {std::max(title.max.x, sentence.max.x), sentence.max.y}};
}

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

Area draw_legend(Ui& ui, const Area& scene, std::span<const LegendEntry> legend) {
    const float pitch = ui.px(23);
    const float half = ui.px(5);
    ImVec2 corner{scene.min.x + ui.px(24), scene.max.y - ui.px(14) - pitch * static_cast<float>(legend.size())};
    Area whole{corner, corner};
    for (const LegendEntry& entry : legend) {
        const Area name = draw_backed_text(ui, {corner.x + ui.px(21), corner.y}, entry.name, {ui.palette().soft_text},
                                           scene.size().x);
        const ImVec2 middle{corner.x + half + 1, (name.min.y + name.max.y) / 2};
        draw_swatch(ui, middle, entry);
        whole.max = {std::max(whole.max.x, name.max.x), name.max.y};
        corner.y += pitch;
    }
    return whole;
}

/// Each goes to the upper right of its position, or else to another corner that is free.
void draw_labels(Ui& ui, const Area& scene, std::span<const DrawLabel> labels, const View& view,
                 std::vector<Area> taken) {
    for (const DrawLabel& label : labels) {
        const std::optional<WindowPoint> point = view.project(label.position);
        if (!point || taken.size() > max_labels) {
            continue;
        }
        const ImVec2 at{scene.min.x + static_cast<float>(point->x) * ui.scale(),
                        scene.min.y + static_cast<float>(point->y) * ui.scale()};
        const TextStyle style{label.color, Font::small};
        const ImVec2 size = ui.measure_text(label.text, style);
        const bool brief = size.x < ui.px(40);
        const float clear = ui.px(brief ? 5 : 15);
        if (label.place == LabelPlace::centred) {
            ui.draw_text(*ImGui::GetBackgroundDrawList(), {at.x - size.x / 2, at.y - size.y / 2}, label.text, style);
            continue;
        }
        for (const ImVec2 corner : {ImVec2(at.x + clear, at.y - size.y), ImVec2(at.x - clear - size.x, at.y - size.y),
                                    ImVec2(at.x + clear, at.y + ui.px(2))}) {
            const Area area{corner, {corner.x + size.x, corner.y + size.y}};
            if (scene.contains(area.min) && scene.contains(area.max) &&
                std::ranges::none_of(taken, [&](const Area& other) { return overlap(area, other); })) {
                draw_backing(ui, area, brief ? 0 : 0.72);
                ui.draw_text(*ImGui::GetBackgroundDrawList(), corner, label.text, style);
                taken.push_back(area);
                break;
            }
        }
    }
}

} // namespace

Area draw_backed_text(Ui& ui, ImVec2 corner, std::string_view words, const TextStyle& style, float max_width) {
    const ImVec2 size = ui.measure_text(words, style, max_width);
    const Area area{corner, {corner.x + size.x, corner.y + size.y}};
    draw_backing(ui, area, 0.72);
    ui.draw_text(*ImGui::GetBackgroundDrawList(), corner, words, style, max_width);
    return area;
}

void draw_annotations(Ui& ui, const Area& scene, const Picture& picture, const View& view) {
    ImGui::GetBackgroundDrawList()->PushClipRect(scene.min, scene.max);
    draw_labels(ui, scene, picture.scenery.overlay.labels, view,
                {draw_caption(ui, scene, picture), draw_legend(ui, scene, picture.legend)});
    ImGui::GetBackgroundDrawList()->PopClipRect();
}

} // namespace hullscope
