// The Plane tab: four hull algorithms on the same points, which the mouse can edit.
#pragma once

#include "app/modes/mode.hpp"
#include "app/modes/plane/plane_picture.hpp"

namespace hullscope {

/// As the command line takes them, in the order of `PlanarAlgorithm`.
inline constexpr std::array planar_names{"quickhull", "graham", "gift-wrapping", "chan"};

class PlaneMode final : public Mode {
public:
    /// More could not be told apart on the screen, and gift wrapping's record grows with their square.
    static constexpr std::size_t max_points = 1000;

    PlaneMode(Workspace& workspace, PlanarAlgorithm algorithm);

    [[nodiscard]] const char* name() const override { return "Plane"; }
    Timeline& timeline() override { return timeline_; }
    Camera& camera() override { return camera_; }
    [[nodiscard]] Picture picture() const override;
    void panel(Ui& ui) override;
    bool pointer(const PointerEvent& event, const View& camera_view) override;
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override;
    [[nodiscard]] std::optional<std::string> input_name() const override;
    void make_new() override { workspace_.open_next_cloud(); }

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
    void adopt(Sheet sheet, Arrival arrival);

    /// A finished hull stays finished while its points move.
    void edit(std::vector<Vec2> points);
    void comparison(Ui& ui);

    Workspace& workspace_;
    PlanarAlgorithm algorithm_;
    Sheet sheet_;
    bool edited_ = false;
    std::optional<Index> held_;
    Camera camera_;
    Timeline timeline_;
};

} // namespace hullscope
