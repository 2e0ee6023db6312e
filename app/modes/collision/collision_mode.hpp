// The Collision tab. It passes everything on to the scene that is chosen in its panel.
#pragma once

#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/demo_kind.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class CollisionMode final : public Mode {
public:
    CollisionMode(const ModeContext& context, const ModeFlags& flags);

    static ModeKind kind();

    void open(Arrival arrival) override;
    Timeline& timeline() override { return demo().timeline(); }
    Camera& camera() override { return demo().camera(); }
    void frame() override { demo().frame(); }
    void hold_camera() override { demo().hold_camera(); }
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override { return demo().scene(); }
    void debug_draw(Picture& picture) const override { demo().debug_draw(picture); }
    void panel(Ui& ui) override;
    void export_controls(Ui& ui) override;
    void layer_controls(Ui& ui) override { demo().layer_controls(ui); }
    std::vector<LayerSwitch> layers() override { return demo().layers(); }
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override { return demo().input_name(); }
    void make_new() override { demo().make_new(); }
    void clear_selection() override { demo().clear_selection(); }
    bool pointer(const PointerEvent& event, const View& view) override { return demo().pointer(event, view); }

    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override {
        demo().annotate(ui, area, view, cursor);
    }

    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override {
        return demo().surface_under(cursor, view);
    }

private:
    [[nodiscard]] Demo& demo() const { return *demos_[chosen_]; }

    /// `flags` count only if the scene has yet to be made.
    void choose(DemoKind wanted, const ModeFlags& flags = {});

    std::array<std::unique_ptr<Demo>, demo_names.size()> demos_; ///< Each is made when it is first chosen.
    std::size_t chosen_ = 0;
};

} // namespace hullscope
