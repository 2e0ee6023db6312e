// The Mesh tab: the asset's topology and LOD Group. The hull's keys and picture carry on under it.
#pragma once

#include "app/modes/asset_mode.hpp"
#include "app/modes/mesh/patch_table.hpp"
#include "app/modes/mesh/sample_editor.hpp"
#include "app/modes/mode_kind.hpp"
#include "app/overlays/topology/defects.hpp"
#include "app/overlays/topology/element_overlay.hpp"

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
    std::vector<LayerSwitch> layers() override;
    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    bool pointer(const PointerEvent& event, const View& view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    void clear_selection() override;
    bool undo() override { return shown_if(editor_.undo()); }
    bool redo() override { return shown_if(editor_.redo()); }
    bool save() override { return editor_.save(); }

private:
    [[nodiscard]] bool has_selection() const override;

    /// Whether the hull's points and faces are on show, to be picked.
    [[nodiscard]] bool shows_hull() const;

    /// Whether every vertex, edge and face is on show, to be counted.
    [[nodiscard]] bool shows_elements() const;
    [[nodiscard]] bool takes_edits() const;

    /// Goes to where an edit is seen, if one was made or taken back. Returns `edited`.
    bool shown_if(bool edited);
    void draw_countable(Picture& picture) const;
    void ask_for_loops();
    void counting_lines(Ui& ui, const SurfaceCounts& counts);
    void topology_lines(Ui& ui, const Report& report);

    /// How many there are, with buttons that go through them. Nothing if there are none.
    void defect_row(Ui& ui, DefectKind kind);
    void loop_lines(Ui& ui, const Report& report);

    TopologyLayers layers_;
    ElementLayers element_layers_;
    std::shared_ptr<const Countable> countable_; ///< Null if the asset is not.
    SampleEditor editor_{context_};
    PatchTable patches_;
    std::optional<Defect> defect_;       ///< The one that was last gone to.
    std::shared_ptr<const Loops> loops_; ///< Null until the document has found them.
};

} // namespace hullscope
