// The Mesh tab: the document's topology and LOD Group. The hull's keys and picture carry on under it.
#pragma once

#include "app/modes/hull/hull_mode.hpp"
#include "app/modes/mesh/patch_table.hpp"
#include "app/modes/mesh/shape_tools.hpp"

namespace hullscope {

class MeshMode final : public Mode {
public:
    MeshMode(Workspace& workspace, HullMode& hull);

    TopologyLayers layers;

    [[nodiscard]] const char* name() const override { return "Mesh"; }
    Timeline& timeline() override { return hull_.timeline(); }
    Camera& camera() override { return hull_.camera(); }
    bool update(double seconds) override;
    [[nodiscard]] Picture picture() const override;
    [[nodiscard]] bool picture_pending() const override { return loop_search_.running(); }
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    void export_controls(Ui& ui) override { shapes_.export_controls(ui); }
    void annotate(Ui& ui, const Area& scene, const View& view, std::optional<WindowPoint> cursor) override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    bool pointer(const PointerEvent& event, const View& view) override;
    void make_new() override { hull_.make_new(); }
    void clear_selection() override;

    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override {
        return hull_.surface_under(cursor, view);
    }

private:
    /// Whether the hull's points and faces are on show, to be picked.
    [[nodiscard]] bool shows_hull() const;
    void topology_lines(Ui& ui, const Report& report);
    void loop_lines(Ui& ui, const Report& report);

    Workspace& workspace_;
    HullMode& hull_;
    PatchTable patches_;
    ShapeTools shapes_{workspace_};
    std::shared_ptr<const Loops> loops_;
    Job loop_search_;
};

} // namespace hullscope
