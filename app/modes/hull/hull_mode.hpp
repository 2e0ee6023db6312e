// The Hull tab: steps QuickHull on the open document.
#pragma once

#include "app/modes/hull/guides.hpp"
#include "app/modes/hull/selection.hpp"
#include "app/modes/mode.hpp"

namespace hullscope {

/// What the panel says of a point cloud.
struct HullSoFar {
    SurfaceCounts counts;
    int dimension;
    double radius; ///< In metres.
    Lod lod;
};

/// Export controls with a picture of their own, which the Mesh tab lends to this one.
class HullTools {
public:
    HullTools() = default;
    virtual ~HullTools() = default;
    HullTools(const HullTools&) = delete;
    HullTools& operator=(const HullTools&) = delete;

    /// Called once a frame, before the rest. Returns whether something is being worked out.
    virtual bool update() = 0;
    virtual void export_controls(Ui& ui) = 0;

    /// What to show in place of the steps, if anything.
    [[nodiscard]] virtual std::optional<Picture> preview() const = 0;

    /// Makes way for the steps.
    virtual void end_preview() = 0;
};

class HullMode final : public Mode {
public:
    explicit HullMode(Workspace& workspace);

    HullLayers layers;
    GuideLayers guides;
    bool follow_camera = false;
    HullTools* tools = nullptr;

    [[nodiscard]] const char* name() const override { return "Hull"; }
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return workspace_.camera; }
    bool update(double seconds) override;
    [[nodiscard]] Picture picture() const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    void export_controls(Ui& ui) override;
    void annotate(Ui& ui, const Area& scene, const View& camera_view, std::optional<WindowPoint> cursor) override;
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& camera_view) const override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override {
        return source_arguments(run_->document->source);
    }
    void make_new() override { workspace_.open_next_cloud(); }
    void clear_selection() override { selection_.reset(); }

    [[nodiscard]] Arithmetic arithmetic() const { return arithmetic_; }

    /// Runs the open document again, if there is one.
    void set_arithmetic(Arithmetic chosen);

    /// None at step 0.
    [[nodiscard]] std::optional<HullSoFar> hull_so_far() const;

private:
    enum class Plot { outside, volume, distance };

    /// The checks of one step, which run in the background.
    struct Checked {
        Index step;
        std::optional<HullFault> fault;
    };

    [[nodiscard]] HullView view() const;
    void adopt(SharedRun run, Arrival arrival);
    void start_checks();

    void figures(Ui& ui) const;
    void plots(Ui& ui);
    void debug_controls(Ui& ui);
    void selection_card(Ui& ui, const Area& scene);

    Workspace& workspace_;
    Arithmetic arithmetic_ = Arithmetic::exact;
    SharedRun run_;
    Timeline timeline_;
    Moment last_moment_;
    std::optional<Selection> selection_;
    Plot plot_ = Plot::outside;
    std::optional<Index> followed_step_; ///< The step to which the camera has finished turning.
    std::optional<Index> checking_step_;
    std::optional<Checked> checked_;
    Job checks_;
};

} // namespace hullscope
