// The panel's collision tools: the export of coarse hulls, and the comparison of simple shapes.
#pragma once

#include "app/modes/hull/hull_mode.hpp"
#include "engine/collision/fit.hpp"
#include "engine/export/export_hulls.hpp"

namespace hullscope {

/// Each tool is worked out in the background, and only while its controls are shown. So is its preview drawn.
class ShapeTools final : public HullTools {
public:
    explicit ShapeTools(Workspace& workspace) : workspace_(workspace) {}

    bool update() override;
    void export_controls(Ui& ui) override;
    void comparison(Ui& ui);

    /// The document with the exported hulls or the chosen shape.
    [[nodiscard]] std::optional<Picture> preview() const override;
    [[nodiscard]] bool previewing() const;
    void end_preview() override;

private:
    struct Shown {
        bool export_controls = false;
        bool comparison = false;
    };

    struct HullTask {
        HullRequest request;
        double metres_per_unit;

        bool operator==(const HullTask&) const = default;
    };

    struct Comparison {
        ShapeFits fits;
        CoarseHull hull;
    };

    void follow_document();
    void start_hulls(const HullTask& task);
    void start_comparison();
    void save();

    void budget_controls(Ui& ui);
    void engine_controls(Ui& ui);
    void hull_figures(Ui& ui) const;

    Workspace& workspace_;
    SharedDocument document_; ///< The one that all results below are of.
    Shown drawn_;             ///< Since the last update.
    Shown shown_;

    HullRequest request_{.max_vertices = 32};
    bool preview_hulls_ = true;
    std::optional<HullTask> started_;
    std::optional<HullTask> finished_;
    std::shared_ptr<const CollisionHulls> hulls_;
    std::string refusal_; ///< Why the last task gave no hulls.
    Job hulls_job_;
    Job save_job_;

    bool comparison_started_ = false;
    std::shared_ptr<const Comparison> comparison_;
    std::optional<FittedShape> chosen_;
    Job comparison_job_;
};

} // namespace hullscope
