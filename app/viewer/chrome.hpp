// The window's state that belongs to no mode.
#pragma once

#include "app/viewer/file_chooser.hpp"
#include "app/viewer/folder_table.hpp"
#include "app/viewer/snapshot.hpp"

namespace hullscope {

struct Chrome {
    bool panel_shown = true;
    bool help_open = false;
    Snapshot snapshot;
    FileChooser chooser;
    FolderTable folder_table;
};

} // namespace hullscope
