// The Mesh tab: the asset's topology and LOD Group. The hull's keys and picture carry on under it.
#pragma once

#include "app/modes/asset_mode.hpp"
#include "app/modes/mesh/patch_table.hpp"
#include "app/modes/mode_kind.hpp"
#include "app/overlays/topology/defects.hpp"

namespace hullscope {

class MeshMode final : public AssetMode {
public:
    MeshMode(const ModeContext& context, const ModeFlags& flags);

    static ModeKind kind();

    void open(Arrival arrival) override;
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    bool pointer(const PointerEvent& event, const View& view) override;
    void clear_selection() override;

private:
    [[nodiscard]] bool has_selection() const override;

    /// Whether the hull's points and faces are on show, to be picked.
    [[nodiscard]] bool shows_hull() const;
    void ask_for_loops();
    void topology_lines(Ui& ui, const Report& report);

    /// How many there are, with buttons that go through them. Nothing if there are none.
    void defect_row(Ui& ui, DefectKind kind);
    void loop_lines(Ui& ui, const Report& report);

    TopologyLayers layers_;
    PatchTable patches_;
    std::optional<Defect> defect_;       ///< The one that was last gone to.
    std::shared_ptr<const Loops> loops_; ///< Null until the document has found them.
};

} // namespace hullscope
