// The panel's collision tools: the export of coarse hulls, and the comparison of simple shapes.
#pragma once

#include "app/document/questions.hpp"
#include "app/document/saver.hpp"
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
        : document_(document), saver_(saver), viewing_(viewing) {}

    /// Forgets the answers about the last asset. `moment` is where the hull's timeline now is.
    void open(Moment moment);

    /// Call it once a frame, before the rest. A move of the hull's timeline ends the preview, to make way for the step.
    void update(Moment moment);

    void export_controls(Ui& ui);
    void comparison(Ui& ui);

    [[nodiscard]] bool previewing() const { return previews_shape() || previews_hulls(); }

    /// Adds the chosen shape or the exported hulls, and their caption. Needs `previewing`.
    void draw_preview(Picture& picture) const;

private:
    struct Shown {
        bool export_controls = false;
        bool comparison = false;
    };

    [[nodiscard]] bool previews_shape() const { return shown_.comparison && shapes_.result && chosen_; }
    [[nodiscard]] bool previews_hulls() const { return shown_.export_controls && hulls_.result && preview_hulls_; }
    void draw_shape(Picture& picture) const;
    void draw_hulls(Picture& picture) const;

    void ask_for_hulls();
    void save();
    void budget_controls(Ui& ui);
    void engine_controls(Ui& ui);
    void hull_figures(Ui& ui) const;

    Document& document_;
    Saver& saver_;
    const Viewing& viewing_;
    Shown drawn_; ///< Since the last update.
    Shown shown_; ///< In the frame before, whose panel decides what this one previews.
    Moment last_moment_;

    HullRequest request_{.max_vertices = 32};
    HullScope asked_scope_ = request_.scope;
    bool preview_hulls_ = false; ///< Until the user asks for it, or changes the request.
    Answer<HullsToExport> hulls_;

    std::optional<FittedShape> chosen_;
    Answer<ShapesThatFit> shapes_;
};

} // namespace hullscope
