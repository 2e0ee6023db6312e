#include "app/modes/asset_mode.hpp"

#include "app/overlays/shapes/shape_tools.hpp"

namespace hullscope {

bool AssetMode::update(double seconds) {
    context_.shapes.update(timeline().moment());
    return context_.hull.update(seconds);
}

void AssetMode::debug_draw(Picture& picture) const {
    context_.hull.draw_guides(picture);
    if (context_.shapes.previewing()) {
        context_.shapes.draw_preview(picture);
    } else {
        context_.hull.debug_draw(picture);
    }
    context_.hull.draw_surface(picture);
}

void AssetMode::export_controls(Ui& ui) {
    context_.shapes.export_controls(ui);
}

void AssetMode::annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) {
    if (context_.viewing.debug_geometry) {
        context_.hull.annotate(ui, area, view, cursor);
    }
}

bool AssetMode::pointer(const PointerEvent& event, const View& view) {
    if (event.kind == PointerEvent::Kind::click) {
        context_.hull.selection.reset();
        if (context_.viewing.debug_geometry) {
            context_.hull.select_under(event.position, view);
        }
    }
    return false;
}

std::optional<Vec3> AssetMode::surface_under(WindowPoint cursor, const View& view) const {
    return context_.hull.surface_under(cursor, view);
}

} // namespace hullscope
