// The asset with its hull at one moment of the recorded run. U moves the cursor of this timeline, and computes nothing.
#pragma once

#include "app/document/document.hpp"
#include "app/overlays/hull/guides.hpp"
#include "app/overlays/hull/selection.hpp"
#include "app/overlays/hull/step_turner.hpp"
#include "app/overlays/surface/surface_layers.hpp"
#include "app/view/layer_switch.hpp"
#include "app/view/picture.hpp"
#include "app/view/viewing.hpp"

namespace hullscope {

class Ui;
struct Area;

/// What the panel says of a point cloud.
struct HullSoFar {
    SurfaceCounts counts;
    int dimension;
    double radius; ///< In metres.
    Lod lod;
};

/// All but `timeline` need the document to have an asset.
class HullScene {
public:
    /// Both must outlive this object.
    HullScene(const Document& document, Viewing& viewing) : document_(document), viewing_(viewing) {}

    HullLayers layers;
    GuideLayers guides;
    SurfaceLayers surface;
    std::optional<Selection> selection;

    /// Starts on the document's new run.
    void open(Arrival arrival);

    /// Goes to a step that has a finding, and brings that into view.
    void show_finding(Index step);

    Timeline& timeline() { return timeline_; }
    [[nodiscard]] HullView view() const;

    /// None at step 0.
    [[nodiscard]] std::optional<HullSoFar> so_far() const;

    /// Turns the camera to the step, as the user has chosen. Returns whether it is still turning.
    bool update(double seconds);

    /// Leaves the camera where it is for this step.
    void hold_camera() { turner_.hold(view(), viewing_.turning); }

    /// The mesh or the points alone, with the step's number.
    [[nodiscard]] Picture scene() const;

    /// The hull, the step and the selection, with the points in the colours of their fates. Until the hull is
    /// finished the mesh is translucent, or it would hide it.
    void debug_draw(Picture& picture) const;

    /// The grid and the axes are at the foot of `ground`.
    void draw_guides(Picture& picture, const Measures& ground) const;

    /// Call it after `debug_draw`, which replaces the pieces.
    void draw_surface(Picture& picture) const;

    void select_under(WindowPoint cursor, const View& camera_view);
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& camera_view) const;

    std::vector<LayerSwitch> switches();
    void layer_controls(Ui& ui);

    /// The card of the selection, and the tooltip of what is under the cursor.
    void annotate(Ui& ui, const Area& area, const View& camera_view, std::optional<WindowPoint> cursor);

private:
    void selection_card(Ui& ui, const Area& area);

    const Document& document_;
    Viewing& viewing_;
    Timeline timeline_;
    StepTurner turner_;
};

} // namespace hullscope
