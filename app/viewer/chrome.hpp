// The window's state that belongs to no mode.
#pragma once

#include "app/viewer/file_chooser.hpp"
#include "app/viewer/folder_table.hpp"

namespace hullscope {

/// The way of a picture from F12 to its file.
enum class Snapshot {
    none,
    wanted,
    developing, ///< Time stands still until the scene is drawn in full.
};

struct Chrome {
    bool help_open = false;
    Snapshot snapshot = Snapshot::none;
    FileChooser chooser;
    FolderTable folder_table;
};

} // namespace hullscope
