// The panel's collision tools: the export of coarse hulls, and the comparison of simple shapes.
#pragma once

#include "app/document/questions.hpp"
#include "app/overlays/shapes/hull_export.hpp"
#include "app/view/picture.hpp"
#include "app/view/timeline.hpp"
#include "app/view/viewing.hpp"

namespace hullscope {

class Ui;

/// Each tool asks the document for its result only while its controls are shown. So is its preview drawn.
class ShapeTools {
public:
    /// All three must outlive this object.
    ShapeTools(Document& document, Saver& saver, const Viewing& viewing)
        : document_(document), viewing_(viewing), export_(document, saver) {}

    /// Forgets the answers about the last asset. `moment` is where the timeline now is.
    void open(Moment moment);

    /// Call it once a frame, before the rest. A move of the timeline ends the preview, to make way for the step.
    void update(Moment moment);

    /// With a step, they are for its hulls.
    void export_controls(Ui& ui, const std::optional<StepToExport>& step = {});
    void comparison(Ui& ui);

    [[nodiscard]] std::optional<GameEngine> engine() const { return export_.engine(); }

    [[nodiscard]] bool previewing() const { return previews_shape() || previews_hulls(); }

    /// Adds the chosen shape or the exported hulls, and their caption. Needs `previewing`.
    void draw_preview(Picture& picture) const;

private:
    struct Shown {
        bool export_controls = false;
        bool comparison = false;
    };

    [[nodiscard]] bool previews_shape() const { return shown_.comparison && shapes_.result && chosen_; }
    [[nodiscard]] bool previews_hulls() const {
        return shown_.export_controls && export_.has_hulls() && export_.wants_preview;
    }
    void draw_shape(Picture& picture) const;

    Document& document_;
    const Viewing& viewing_;
    Shown drawn_; ///< Since the last update.
    Shown shown_; ///< In the frame before, whose panel decides what this one previews.
    Moment last_moment_;

    HullExport export_;
    std::optional<FittedShape> chosen_;
    Answer<ShapesThatFit> shapes_;
};

} // namespace hullscope
