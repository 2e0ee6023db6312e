// The document and the modes with their first input loaded, and no window.
#pragma once

#include "app/workbench/mode_table.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope::testing {

struct Bench : Workbench {
    explicit Bench(const Launch& launch = {}) : Workbench(launch, {}) { status().wait_for_task(600); }

    /// Returns the tab that is then shown.
    std::string open(const Source& source) {
        loader().open(source);
        status().wait_for_task(600);
        return tabs().kind().name;
    }

    void choose(std::string_view name) {
        tabs().choose(std::ranges::find(mode_kinds(), name, &ModeKind::name) - mode_kinds().begin());
    }

    /// With its debug geometry, once the camera has arrived.
    Picture picture_at(Moment moment) {
        mode().timeline().go_to(moment);
        update(60);
        Picture picture = scene();
        debug_draw(picture);
        return picture;
    }
};

} // namespace hullscope::testing
