// A mode that shows the asset itself, with its hull's steps. All such modes have one timeline and one camera, so U
// carries on from tab to tab.
#pragma once

#include "app/modes/mode.hpp"
#include "app/overlays/hull/hull_scene.hpp"

namespace hullscope {

class AssetMode : public Mode {
public:
    using Mode::Mode;

    Timeline& timeline() final { return context_.hull.timeline(); }
    Camera& camera() final { return context_.viewing.camera; }
    bool update(double seconds) override;
    void frame() final;
    bool show_fault() final;
    void hold_camera() final { context_.hull.hold_camera(); }
    [[nodiscard]] Picture scene() const override;

    /// A tool's preview takes the place of the steps.
    void debug_draw(Picture& picture) const override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override;
    void export_controls(Ui& ui) override;
    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override;
    bool pointer(const PointerEvent& event, const View& view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    void clear_selection() override { context_.hull.selection.reset(); }
    void back_out() final;

protected:
    /// Whether `clear_selection` has anything to do.
    [[nodiscard]] virtual bool has_selection() const { return context_.hull.selection.has_value(); }

    /// Selects the object that was clicked, or none. Returns whether that is a change.
    bool select_object(WindowPoint cursor, const View& view);
};

} // namespace hullscope
