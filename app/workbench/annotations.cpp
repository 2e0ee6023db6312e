#include "app/workbench/annotations.hpp"

#include "app/ui/widgets.hpp"
#include "app/workbench/labels.hpp"
#include "app/workbench/legend.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

// In window points.
constexpr float above_title = 16;
constexpr float under_title = 5;
constexpr float usual_sentence = 1450;

std::string words_of(const Caption& caption, Medium medium) {
    const bool prompts = medium == Medium::window && !caption.prompt.empty();
    return prompts ? caption.sentence + (caption.sentence.empty() ? "" : " ") + caption.prompt : caption.sentence;
}

float caption_width(Ui& ui, const Area& scene) {
    return std::max(scene.size().x - 2 * ui.px(text_inset), ui.px(100));
}

/// It allows for a usual sentence too, so that the subject stays put from step to step.
float caption_height(Ui& ui, const Area& scene, const Caption& caption) {
    const float width = caption_width(ui, scene);
    const float usual = std::ceil(ui.px(usual_sentence) / width) * ui.measure_text("A", {}).y;
    return ui.px(above_title) + ui.measure_text("A", {.font = Font::title}).y + ui.px(under_title) +
           std::max(usual, ui.measure_text(words_of(caption, Medium::window), {}, width).y);
}

Area draw_title(Ui& ui, const Area& scene, const Picture& picture) {
    const float width = caption_width(ui, scene);
    const ImVec2 corner{scene.min.x + ui.px(text_inset), scene.min.y + ui.px(above_title)};
    float indent = 0;
    if (picture.subject) {
        const TextStyle style{ui.palette().sky, Font::title, Overflow::shorten};
        indent = draw_backed_text(ui, corner, *picture.subject, style, width / 3).size().x + ui.px(14);
    }
    const TextStyle style{ui.palette().text, Font::title};
    return {corner,
            draw_backed_text(ui, {corner.x + indent, corner.y}, picture.caption.title, style, width - indent).max};
}

/// Whether the subject stays above or to the left of `corner`. A broad one is a rectangle, and any other a disc.
bool clears(const Camera& camera, Vec2 size, WindowPoint corner) {
    const double radius = camera.framed_radius(size);
    const Vec2 beyond = max(corner - camera.middle_of(size), Vec2(0));
    return camera.breadth > 1 ? beyond.x >= radius * camera.breadth || beyond.y >= radius : length(beyond) >= radius;
}

/// Widens one margin until the subject is clear of the card.
Camera pushed(Camera camera, double Margins::* margin, Vec2 size, WindowPoint corner) {
    while (!clears(camera, size, corner) && camera.margins.*margin < std::max(size.x, size.y)) {
        camera.margins.*margin += 8;
    }
    return camera;
}

} // namespace

Area room_for_cards(Ui& ui, const Area& scene, const Picture& picture) {
    return {{scene.min.x, scene.min.y + caption_height(ui, scene, picture.caption)},
            {scene.max.x, scene.max.y - legend_height(ui, scene, picture.legend)}};
}

Margins margins_for(Ui& ui, const Area& scene, const Picture& picture, const Camera& camera) {
    const auto in_points = [&](ImVec2 at) { return Vec2(at.x - scene.min.x, at.y - scene.min.y) / double{ui.scale()}; };
    const Area room = room_for_cards(ui, scene, picture);
    const Vec2 size = in_points(scene.max);
    Camera plain = camera;
    plain.margins = {.top = in_points(room.min).y, .bottom = size.y - in_points(room.max).y};
    for (const Inset& inset : picture.scenery.insets) {
        plain.margins.bottom = std::max(plain.margins.bottom, size.y - inset.corner.y);
    }
    if (!ui.side_cards()) {
        return plain.margins;
    }
    const WindowPoint corner = in_points(ui.side_cards()->min) - 8.0;
    const Camera left = pushed(plain, &Margins::right, size, corner);
    const Camera up = pushed(plain, &Margins::bottom, size, corner);
    const auto worth = [&](const Camera& tried) { return clears(tried, size, corner) ? tried.framed_radius(size) : 0; };
    if (worth(left) == 0 && worth(up) == 0) {
        return plain.margins;
    }
    return (worth(left) >= worth(up) ? left : up).margins;
}

Area draw_annotations(Ui& ui, const Area& scene, const Picture& picture, const View& view, Medium medium) {
    ImGui::GetBackgroundDrawList()->PushClipRect(scene.min, scene.max);
    const Area title = draw_title(ui, scene, picture);
    std::vector taken{title, draw_legend(ui, scene, picture.legend)};
    if (const std::string words = words_of(picture.caption, medium); !words.empty()) {
        taken.push_back(draw_backed_text(ui, {title.min.x, title.max.y + ui.px(under_title)}, words,
                                         {ui.palette().soft_text}, caption_width(ui, scene)));
    }
    if (ui.side_cards()) {
        taken.push_back(*ui.side_cards());
    }
    draw_labels(ui, scene, picture, view, std::move(taken));
    ImGui::GetBackgroundDrawList()->PopClipRect();
    return title;
}

} // namespace hullscope
