// The Decompose tab: a mesh split into convex pieces and merged again. Its steps are the splits and the merges, so the
// timeline is the choice of how many hulls.
#pragma once

#include "app/modes/decompose/course_view.hpp"
#include "app/modes/mode.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class DecomposeMode final : public Mode {
public:
    DecomposeMode(const ModeContext& context, const ModeFlags& /*flags*/) : Mode(context) {}

    static ModeKind kind();

    void open(Arrival arrival) override;
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return context_.viewing.camera; }
    [[nodiscard]] Index result_step() const override;
    void frame() override;
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override;
    void export_controls(Ui& ui) override;
    void annotate(Ui& ui, const Area& area, const View& view, std::optional<WindowPoint> cursor) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    void back_out() override;

private:
    struct Layers {
        bool mesh = true;
        bool step = true;
        bool fit = true;
        bool plot = true;
    };

    /// None until there is a course.
    [[nodiscard]] std::optional<CourseView> view() const;

    // These need a course. The fit is null until it has been mapped for this step.
    [[nodiscard]] std::shared_ptr<const FitMap> fit() const;
    [[nodiscard]] DecomposedStep step() const { return {answer_.result->decomposed, timeline_.step()}; }

    [[nodiscard]] bool working() const { return !answer_.current(); }
    [[nodiscard]] Caption caption_without_course() const;

    void ask_for_course();
    void cancel();
    void choice_controls(Ui& ui, const CourseView& view);

    Timeline timeline_;
    Layers layers_;
    double tolerance_ = usual_tolerance;
    FoliageCards foliage_ = FoliageCards::left_out;
    bool cancelled_ = false;
    double seconds_waited_ = 0;
    std::optional<std::size_t> merged_count_; ///< What to go back to when other bodies bring another course.
    Answer<Decomposing> answer_;              ///< Never that of an earlier question.
    Answer<FitOfStep> fit_;
};

} // namespace hullscope
