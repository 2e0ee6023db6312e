// The Check tab, which is there while another program's hull is checked. Its steps are the flaws, worst first.
#pragma once

#include "app/modes/check/check_picture.hpp"
#include "app/modes/mode.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class CheckMode final : public Mode {
public:
    CheckMode(const ModeContext& context, const ModeFlags& /*flags*/) : Mode(context) {}

    static ModeKind kind();

    void open(Arrival arrival) override;
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return context_.viewing.camera; }
    bool show_fault() override;
    void hold_camera() override { framed_ = timeline_.step(); }
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override;
    std::vector<LayerSwitch> layers() override;
    bool pointer(const PointerEvent& event, const View& view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    [[nodiscard]] std::optional<Report> own_report() const override;
    void clear_selection() override { timeline_.go_to(0); }

private:
    [[nodiscard]] const HullReview& review() const { return context_.document.hull_run()->check->review; }
    [[nodiscard]] CheckView view() const;

    /// Goes to that step, and brings its flaw into view.
    void show(Index step);
    void flaw_list(Ui& ui);

    Timeline timeline_;
    CheckLayers layers_;
    Index framed_ = 0;
    Index scrolled_to_ = 0;
    std::optional<Vec3> turning_to_;
};

} // namespace hullscope
