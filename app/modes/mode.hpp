// One tab of the window. A mode has its state, its picture and its part of the panel, and knows of no other mode.
#pragma once

#include "app/document/asset_loader.hpp"
#include "app/view/layer_switch.hpp"
#include "app/view/picture.hpp"
#include "app/view/timeline.hpp"
#include "app/view/viewing.hpp"

namespace hullscope {

class HullScene;
class ObjectScene;
class Saver;
class ShapeTools;
class Ui;
struct Area;

/// What every mode is given. All of it outlives the mode.
struct ModeContext {
    Document& document;
    AssetLoader& loader;
    Saver& saver;
    Status& status;
    Viewing& viewing;
    HullScene& hull;
    ShapeTools& shapes;
    ObjectScene& objects;
};

/// What the left mouse button did over the scene. A click or a right click is a press and release in one place.
struct PointerEvent {
    enum class Kind { press, drag, release, click, right_click };

    Kind kind;
    WindowPoint position;
};

/// All but `timeline` and `camera` are called only while the document has an asset.
class Mode {
public:
    explicit Mode(const ModeContext& context) : context_(context) {}
    virtual ~Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;

    /// The document has a new asset. Every mode is told, whether it is shown or not.
    virtual void open(Arrival /*arrival*/) {}

    /// What U, Space, the arrows and the bar under the scene move.
    virtual Timeline& timeline() = 0;
    virtual Camera& camera() = 0;

    /// The step that holds its result, which a still picture shows unless its kind says otherwise.
    [[nodiscard]] virtual Index result_step() const { return no_index; }

    /// What F does.
    virtual void frame() { camera().frame_stage(); }

    /// What X does. Returns whether there is a fault to show.
    virtual bool show_fault() { return false; }

    /// The command line has placed the camera, so it must not turn to this step.
    virtual void hold_camera() {}

    /// Lets time pass, after the timeline has. Returns whether something still moves.
    virtual bool update(double /*seconds*/) { return false; }

    /// What is shown when D has hidden the debug geometry. It is called for every frame, so all that is large belongs
    /// in pieces.
    [[nodiscard]] virtual Picture scene() const = 0;

    /// Adds the debug geometry to that picture. It may draw the scene's own points and bodies anew, in its colours.
    virtual void debug_draw(Picture& picture) const = 0;

    /// Its part of the panel, and its rows in the panel's Layers and Export sections.
    virtual void panel(Ui& ui) = 0;
    virtual void layer_controls(Ui& /*ui*/) {}
    virtual void export_controls(Ui& /*ui*/) {}

    /// The switches of its picture. Unlike the rest, it may be called before there is an asset.
    virtual std::vector<LayerSwitch> layers() { return {}; }

    /// Cards and tooltips over the scene. There is a `cursor` while the mouse rests on the scene.
    virtual void annotate(Ui& /*ui*/, const Area& /*scene*/, const View& /*view*/,
                          std::optional<WindowPoint> /*cursor*/) {}

    /// Returning true for a press takes the drag and release that follow away from the camera.
    virtual bool pointer(const PointerEvent& /*event*/, const View& /*view*/) { return false; }

    /// What a double click there should make the pivot.
    [[nodiscard]] virtual std::optional<Vec3> surface_under(WindowPoint /*cursor*/, const View& /*view*/) const {
        return std::nullopt;
    }

    /// The arguments that open its input again, if any can.
    [[nodiscard]] virtual std::optional<std::vector<std::string>> arguments() const {
        return source_arguments(context_.document.asset()->source);
    }

    /// What its input is called, if that is not the asset.
    [[nodiscard]] virtual std::optional<std::string> input_name() const { return std::nullopt; }

    /// What the three cards are about, if that is not the asset or its hull. It has no measures while they are made.
    [[nodiscard]] virtual std::optional<Report> own_report() const { return std::nullopt; }

    /// What N does.
    virtual void make_new() { context_.loader.open_next_cloud(); }
    virtual void clear_selection() {}

    /// What Ctrl+Z, Ctrl+Y and Ctrl+S do to an input that was edited. They return whether there was anything to do.
    virtual bool undo() { return false; }
    virtual bool redo() { return false; }
    virtual bool save() { return false; }

    /// What Esc does when there is nothing to close.
    virtual void back_out() { clear_selection(); }

protected:
    const ModeContext context_;
};

} // namespace hullscope
