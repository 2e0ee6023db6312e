// The checked hull over the exact one, with its flaws.
#pragma once

#include "app/document/hull_run.hpp"
#include "app/view/camera.hpp"
#include "app/view/palette.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

struct CheckLayers {
    bool exact_hull = true;
    bool points = true;
};

struct CheckView {
    SharedRun run; ///< It has a check.
    Index step;    ///< The flaw that is shown, from 1, or 0 for all of them.
    CheckLayers layers;
    Theme theme;
    double metres_per_unit;

    [[nodiscard]] const HullReview& review() const { return run->check->review; }
    [[nodiscard]] const Flaw* flaw() const { return step > 0 ? &review().flaws[step - 1] : nullptr; }
    [[nodiscard]] const Palette& colors() const { return palette_of(theme); }
};

/// The checked hull and the points alone.
Picture bare_check_picture(const CheckView& view);

/// Adds the exact hull, the flaws and the verdict.
void draw_check(Picture& picture, const CheckView& view);

} // namespace hullscope
