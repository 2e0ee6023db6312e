// The Plane tab: four hull algorithms on the same points, which the mouse can edit.
#pragma once

#include "app/modes/mode.hpp"
#include "app/modes/mode_kind.hpp"
#include "app/modes/plane/plane_edits.hpp"
#include "app/modes/plane/plane_picture.hpp"

namespace hullscope {

class PlaneMode final : public Mode {
public:
    /// More could not be told apart on the screen, and gift wrapping's record grows with their square.
    static constexpr std::size_t max_points = 1000;

    PlaneMode(const ModeContext& context, const ModeFlags& flags);

    static ModeKind kind();

    void open(Arrival arrival) override;
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return camera_; }
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void annotate(Ui& ui, const Area& area, const View& camera_view, std::optional<WindowPoint> cursor) override;
    bool undo() override { return restore(edits_.undo(sheet_.points)); }
    bool redo() override { return restore(edits_.redo(sheet_.points)); }
    bool save() override;
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override;

private:
    /// The points, and what the algorithms make of them.
    struct Sheet {
        std::vector<Vec2> points;
        PlanarRun run;
        std::array<std::size_t, 4> tests{}; ///< Of each algorithm.

        Sheet() = default;
        Sheet(std::vector<Vec2> given, PlanarAlgorithm algorithm);
    };

    [[nodiscard]] PlaneView view() const;

    /// A finished hull stays finished while its points move.
    void show(PlanePoints points);
    void edit(PlanePoints points);
    bool restore(std::optional<PlanePoints> points);
    [[nodiscard]] bool edited() const { return sheet_.points != input_; }
    void edit_buttons(Ui& ui);
    void comparison(Ui& ui);

    PlanarAlgorithm algorithm_;
    Sheet sheet_;
    PlanePoints input_;
    PlaneEdits edits_;
    std::optional<Index> held_;
    bool held_has_moved_ = false; ///< A whole drag is one edit.
    Camera camera_;
    Timeline timeline_;
};

} // namespace hullscope
