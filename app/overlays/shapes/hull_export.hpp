// The collision hulls of the panel's Export section: their controls, their preview, and saving them.
#pragma once

#include "app/document/collision_questions.hpp"
#include "app/document/saver.hpp"
#include "app/overlays/shapes/fit_marks.hpp"
#include "engine/export/collision_file.hpp"

namespace hullscope {

class Ui;

/// A decomposition's step, to be exported as it stands.
struct StepToExport {
    DecomposedStep step;
    double tolerance; ///< For primitives, as a share of the diagonal.
};

/// All tabs share its choices.
class HullExport {
public:
    /// Both must outlive this object.
    HullExport(Document& document, Saver& saver) : document_(document), saver_(saver) {}

    bool wants_preview = false; ///< Until the user asks for it, or changes the request.

    /// Forgets the answers about the last asset.
    void open();

    [[nodiscard]] std::optional<GameEngine> engine() const { return request_.engine; }

    /// Without a step, they are for one hull or one a part. Returns whether the user asked to see the hulls.
    bool controls(Ui& ui, const std::optional<StepToExport>& step);

    [[nodiscard]] bool has_hulls() const { return hulls_.result != nullptr; }

    /// Has the excess and the miss mapped. Call it once a frame while the preview is shown.
    void ask_for_fit();

    /// Adds the hulls, their fit and their caption. Needs `has_hulls`.
    void draw_preview(Picture& picture) const;

private:
    [[nodiscard]] HullsToExport question(const std::optional<StepToExport>& step) const;
    [[nodiscard]] FitScale scale() const;
    [[nodiscard]] Caption caption() const;
    void ask_for_hulls(const std::optional<StepToExport>& step);
    void save();

    void budget_controls(Ui& ui);
    void scope_controls(Ui& ui, HullScope scope);
    void engine_controls(Ui& ui);
    void figures(Ui& ui) const;
    void remarks(Ui& ui) const;

    Document& document_;
    Saver& saver_;
    HullRequest request_{.max_vertices = 32}; ///< It is never of a decomposition, though its primitives are for one.
    FileContent content_ = FileContent::with_render_mesh;
    HullScope asked_scope_ = request_.scope;
    Answer<HullsToExport> hulls_;
    Answer<FitOfExport> fit_;
};

} // namespace hullscope
