// The Sweep and prune scene: boxes that can be dragged, and the sweep that finds which of them overlap.
#pragma once

#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/sweep_picture.hpp"
#include "engine/core/random.hpp"

namespace hullscope {

class SweepDemo final : public Demo {
public:
    SweepDemo(const ModeContext& context, const Places& places);

    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override { return {{"bodies", layers_.bodies}}; }
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::vector<double> poses() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override { return "Sweep and prune"; }
    void make_new() override { start(random_places(random_)); }

private:
    struct Grip {
        Index body;
        Vec2 offset; ///< From the cursor to the body's origin.
    };

    [[nodiscard]] SweepView view() const { return {scene_, timeline_.moment()}; }

    /// Of the boxes around `point`, the one whose middle is nearest.
    [[nodiscard]] std::optional<Index> box_at(Vec2 point) const;

    void start(const Places& places);

    SweepScene scene_;
    SweepLayers layers_;
    Random random_{1};
    std::optional<Grip> grip_;
    Moment shown_;
    bool slides_ = false; ///< The sweep line moves to a new step, and not to a new phase.
};

} // namespace hullscope
