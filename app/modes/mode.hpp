// One tab of the window. A mode has its state, its picture and its part of the panel.
#pragma once

#include "app/document/workspace.hpp"
#include "app/view/picture.hpp"
#include "app/view/timeline.hpp"

namespace hullscope {

class Ui;
struct Area;

/// What the left mouse button did over the scene. A click or a right click is a press and release in one place.
struct PointerEvent {
    enum class Kind { press, drag, release, click, right_click };

    Kind kind;
    WindowPoint position;
};

/// All but `name` and `timeline` are called only while the workspace has a document.
class Mode {
public:
    Mode() = default;
    virtual ~Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;

    [[nodiscard]] virtual const char* name() const = 0;

    /// What U, Space, the arrows and the bar under the scene move.
    virtual Timeline& timeline() = 0;
    virtual Camera& camera() = 0;

    /// Lets time pass, after the timeline has. Returns whether something still moves or is being worked out.
    virtual bool update(double /*seconds*/) { return false; }

    /// Called for every frame, so all that is large belongs in pieces.
    [[nodiscard]] virtual Picture picture() const = 0;

    /// Whether background work will still add to the picture.
    [[nodiscard]] virtual bool picture_pending() const { return false; }

    /// Its part of the panel, and its rows in the panel's Layers and Export sections.
    virtual void panel(Ui& ui) = 0;
    virtual void layer_controls(Ui& /*ui*/) {}
    virtual void export_controls(Ui& /*ui*/) {}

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
    [[nodiscard]] virtual std::optional<std::vector<std::string>> arguments() const = 0;

    /// What its input is called, if that is not the document.
    [[nodiscard]] virtual std::optional<std::string> input_name() const { return std::nullopt; }

    /// What N does.
    virtual void make_new() = 0;
    virtual void clear_selection() {}
};

} // namespace hullscope
