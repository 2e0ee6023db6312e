// The LOD tab: the levels that the mesh's group would give it, or its own, and the rules. Its steps are the levels.
#pragma once

#include "app/modes/lod/chain_view.hpp"
#include "app/modes/mode.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class LodMode final : public Mode {
public:
    LodMode(const ModeContext& context, const ModeFlags& flags);

    static ModeKind kind();

    void open(Arrival arrival) override;
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return camera_; }
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override;
    bool pointer(const PointerEvent& event, const View& view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;

private:
    /// How many the file has for the asset: 1 if it has no later ones.
    [[nodiscard]] std::size_t own_levels() const;

    /// None for a point cloud, and for a group that the rules do not describe.
    [[nodiscard]] std::optional<LevelsOfDetail> question() const;

    /// None until the question is answered.
    [[nodiscard]] std::optional<ChainView> view() const;

    /// Gives the timeline a step for each later level.
    void count_steps();
    void chain_menu(Ui& ui);
    void distance_slider(Ui& ui, const ChainView& view);

    Timeline timeline_;
    Camera camera_;
    std::optional<std::string> launched_group_; ///< For the first input.
    std::optional<std::string> tried_group_;    ///< In place of the file's levels and of the suggested group.
    Answer<LevelsOfDetail> answer_;
};

} // namespace hullscope
