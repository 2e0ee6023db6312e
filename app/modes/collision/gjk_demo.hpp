// The GJK scene: two bodies that can be dragged, and each iteration that decides whether they overlap.
#pragma once

#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/gjk_picture.hpp"
#include "engine/core/random.hpp"

namespace hullscope {

class GjkDemo final : public Demo {
public:
    GjkDemo(const ModeContext& context, const Arrangement& arrangement);

    void frame() override;
    void hold_camera() override { faced_step_ = timeline_.step(); }
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override { return {{"difference", layers_.difference}}; }
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::vector<double> poses() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override { return "GJK"; }
    void make_new() override { start(random_arrangement(random_)); }

private:
    enum class Tool { move, turn };

    /// A body as it was when the mouse took hold of it.
    struct Grip {
        std::size_t body;
        Placement placement;
        Vec3 cursor; ///< In the bodies' space.
    };

    [[nodiscard]] GjkView view() const { return {scene_, timeline_.moment()}; }
    [[nodiscard]] GjkStyle style() const;
    [[nodiscard]] std::optional<std::size_t> body_along(const Ray& ray) const;

    /// Begins its run, seen from where that is clear.
    void start(const Arrangement& arrangement);

    /// Stays at this moment of the run, or at its end.
    void rearrange(const Arrangement& arrangement);
    void drag(const Vec3& cursor);
    bool turn_to_step(double share);

    GjkScene scene_;
    GjkFraming framing_;
    GjkLayers layers_;
    Random random_{1};
    Tool tool_ = Tool::move;
    std::optional<Grip> grip_;
    std::optional<Index> faced_step_; ///< The one for which the camera's direction was last judged.
    std::optional<Vec3> turning_to_;
};

} // namespace hullscope
