// The Shapes and Tunnelling scenes: an arena whose bodies can be added, picked, moved and turned.
#pragma once

#include "app/modes/collision/arena_picture.hpp"
#include "app/modes/collision/cloud_body.hpp"
#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/demo_kind.hpp"

namespace hullscope {

class ArenaDemo final : public Demo {
public:
    /// More could not be told apart in the arena.
    static constexpr std::size_t max_bodies = 40;

    ArenaDemo(const ModeContext& context, DemoKind kind);

    void open(Arrival arrival) override;
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override;
    void annotate(Ui& ui, const Area& scene, const View& camera_view, std::optional<WindowPoint> cursor) override;
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& camera_view) const override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override;
    void make_new() override;
    void clear_selection() override { picked_.clear(); }

private:
    enum class Tool { slide, lift, turn };

    struct Hit {
        Index body;
        Vec3 point;
    };

    [[nodiscard]] ArenaView view() const { return {cast_, timeline_.step()}; }
    [[nodiscard]] std::optional<Hit> body_under(WindowPoint cursor, const View& camera_view) const;

    /// The last two bodies picked; or the only one, and the body nearest to it.
    [[nodiscard]] std::optional<BodyPair> selected_pair(const ArenaView& now) const;

    void populate();
    void take_input_shape();
    void pick(Index body);
    void drag(WindowPoint cursor, const View& camera_view);
    void add(std::size_t primitive);
    void remove(Index body);

    /// Readies a body for a change that takes effect at this tick.
    ArenaBody& edit(Index body);

    void add_controls(Ui& ui);
    void body_controls(Ui& ui, Index body);
    void candidate_list(Ui& ui);

    DemoKind kind_;
    Random random_{1};
    std::vector<ArenaBody> cast_;
    std::optional<CloudBody> input_;
    Skin input_mesh_;
    std::size_t added_ = 0;
    bool edited_ = false;
    ArenaLayers layers_;
    std::vector<Index> picked_; ///< Up to two, the latest first.
    Tool tool_ = Tool::slide;
    Vec3 grip_{0}; ///< The point of the picked body that the mouse holds.
    WindowPoint last_cursor_{0};
};

} // namespace hullscope
