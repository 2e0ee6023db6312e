// The Refining scene: each tick flies the camera on over a field of rocks, whose hulls sharpen as it nears.
#pragma once

#include "app/modes/collision/demo.hpp"
#include "app/modes/collision/field.hpp"

#include <deque>

namespace hullscope {

class FieldDemo final : public Demo {
public:
    explicit FieldDemo(const ModeContext& context);

    void open(Arrival arrival) override;
    bool update(double seconds) override;
    [[nodiscard]] Picture scene() const override;
    void debug_draw(Picture& picture) const override;
    void panel(Ui& ui) override;
    void annotate(Ui& ui, const Area& scene, const View& view, std::optional<WindowPoint> cursor) override;
    bool pointer(const PointerEvent& event, const View& view) override;
    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override;
    void make_new() override { open(Arrival::fresh); }
    void clear_selection() override { picked_.reset(); }

private:
    enum class Coloring { plain, by_sharpness };

    [[nodiscard]] std::vector<Piece> rows(Coloring coloring) const;
    [[nodiscard]] std::optional<std::size_t> body_under(const Ray& ray) const;

    std::shared_ptr<Field> field_;
    std::size_t budget_ = 40'000;
    double pixels_ = 4;
    std::deque<std::size_t> work_; ///< Of the latest frames in which something moved or was refined.
    Index flown_to_ = 0;
    std::optional<std::size_t> picked_;
};

} // namespace hullscope
