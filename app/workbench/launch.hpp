// What the command line asks to see first.
#pragma once

#include "app/document/asset_loader.hpp"
#include "app/document/settings.hpp"
#include "app/modes/mode_kind.hpp"
#include "app/workbench/view_choice.hpp"

namespace hullscope {

struct Launch {
    std::vector<std::filesystem::path> paths; ///< If there are any, they come before `source`.
    Source source;
    LoadOptions loading;
    ReportSettings report_settings;
    std::optional<std::size_t> mode; ///< Its place among `mode_kinds`. Without one, it depends on the input.
    ModeFlags mode_flags;
    Index step = 0;
    std::optional<Index> phase; ///< From 0. Without it, the step is done.
    std::optional<Theme> theme;
    std::optional<TextSize> text_size;
    ViewChoice view;
    bool panel = true;
    bool full_screen = false;
};

} // namespace hullscope
