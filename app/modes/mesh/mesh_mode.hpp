// The Mesh tab: the document's topology and LOD Group. The hull's keys and picture carry on under it.
#pragma once

#include "app/modes/hull/hull_mode.hpp"

namespace hullscope {

class MeshMode final : public Mode {
public:
    MeshMode(Workspace& workspace, HullMode& hull) : workspace_(workspace), hull_(hull) {}

    [[nodiscard]] const char* name() const override { return "Mesh"; }
    Timeline& timeline() override { return hull_.timeline(); }
    Camera& camera() override { return hull_.camera(); }
    bool update(double seconds) override { return hull_.update(seconds); }
    [[nodiscard]] Picture picture() const override { return hull_.picture(); }
    void panel(Ui& ui) override;
    void layer_controls(Ui& ui) override { hull_.layer_controls(ui); }
    [[nodiscard]] std::optional<std::vector<std::string>> arguments() const override { return hull_.arguments(); }
    void make_new() override { hull_.make_new(); }

    [[nodiscard]] std::optional<Vec3> surface_under(WindowPoint cursor, const View& view) const override {
        return hull_.surface_under(cursor, view);
    }

private:
    Workspace& workspace_;
    HullMode& hull_;
};

} // namespace hullscope
