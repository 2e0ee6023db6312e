#include "app/modes/asset_mode.hpp"

#include "app/overlays/objects/object_scene.hpp"
#include "app/overlays/shapes/shape_tools.hpp"
#include "app/ui/widgets.hpp"

namespace hullscope {

bool AssetMode::update(double seconds) {
    context_.shapes.update(timeline().moment());
    return context_.hull.update(seconds);
}

void AssetMode::frame() {
    context_.objects.frame();
}

bool AssetMode::show_fault() {
    const Finding* fault = context_.document.hull_run()->verdict.first_fault();
    if (fault != nullptr) {
        context_.hull.show_finding(fault->step);
    }
    return fault != nullptr;
}

Picture AssetMode::scene() const {
    Picture picture = context_.hull.scene();
    picture.subject = context_.document.selected_name();
    context_.objects.draw_surroundings(picture);
    return picture;
}

void AssetMode::debug_draw(Picture& picture) const {
    context_.hull.draw_guides(picture, context_.objects.ground());
    if (context_.shapes.previewing()) {
        context_.shapes.draw_preview(picture);
    } else {
        context_.hull.debug_draw(picture);
    }
    context_.hull.draw_surface(picture);
    context_.objects.draw_collision(picture);
}

void AssetMode::layer_controls(Ui& ui) {
    if (const Contents* contents = context_.document.asset()->contents.get();
        contents != nullptr && contents->collision) {
        checkbox(ui, "Collision parts", context_.objects.collision_layer);
    }
    context_.hull.layer_controls(ui);
}

std::vector<LayerSwitch> AssetMode::layers() {
    std::vector<LayerSwitch> all = context_.hull.switches();
    all.push_back({"collision-parts", context_.objects.collision_layer});
    return all;
}

void AssetMode::export_controls(Ui& ui) {
    context_.shapes.export_controls(ui);
}

void AssetMode::annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) {
    if (context_.viewing.debug_geometry) {
        context_.hull.annotate(ui, area, view, cursor);
    }
}

void AssetMode::back_out() {
    has_selection() ? clear_selection() : context_.objects.select(std::nullopt);
}

bool AssetMode::select_object(WindowPoint cursor, const View& view) {
    const std::optional<ObjectScene::Hit> hit = context_.objects.hit(cursor, view);
    const std::optional<Index> member = hit ? std::optional(hit->member) : std::nullopt;
    const std::optional<Index> selected = context_.loader.choice().selected;
    // Once U has been pressed, a click on the hull or beside it must not throw the run away.
    const bool is_other = member && !std::ranges::binary_search(context_.document.asset()->members, *member);
    const bool at_start = timeline().step() == 0 && whole_of(context_.document.asset())->members.size() > 1;
    if (member == selected || !(is_other || at_start)) {
        return false;
    }
    context_.objects.select(member);
    return true;
}

bool AssetMode::pointer(const PointerEvent& event, const View& view) {
    if (event.kind == PointerEvent::Kind::click) {
        context_.hull.selection.reset();
        if (!select_object(event.position, view) && context_.viewing.debug_geometry) {
            context_.hull.select_under(event.position, view);
        }
    }
    return false;
}

std::optional<Vec3> AssetMode::surface_under(WindowPoint cursor, const View& view) const {
    const std::optional<ObjectScene::Hit> hit = context_.objects.hit(cursor, view);
    return hit ? hit->position : context_.hull.surface_under(cursor, view);
}

} // namespace hullscope
