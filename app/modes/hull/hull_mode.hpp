// The Hull tab: QuickHull's pseudocode, figures and debug controls beside its steps.
#pragma once

#include "app/modes/asset_mode.hpp"
#include "app/modes/mode_kind.hpp"

namespace hullscope {

class HullMode final : public AssetMode {
public:
    HullMode(const ModeContext& context, const ModeFlags& /*flags*/) : AssetMode(context) {}

    static ModeKind kind();

    void panel(Ui& ui) override;

private:
    enum class Plot { outside, volume, distance };

    void figures(Ui& ui, const HullView& view) const;
    void checks_row(Ui& ui, const HullView& view) const;
    void plots(Ui& ui, const HullView& view);
    void debug_controls(Ui& ui, const HullView& view);

    Plot plot_ = Plot::outside;
};

} // namespace hullscope
