// The audit of all listed files, as a card over the scene. It appears when a folder is opened.
#pragma once

#include "app/document/workspace.hpp"
#include "app/ui/table.hpp"
#include "engine/report/audit.hpp"

namespace hullscope {

class FolderTable {
public:
    bool shown = false;

    /// Audits the list once the table is shown. Returns whether that is still going on.
    bool update(Workspace& workspace);

    void draw(Ui& ui, const Area& scene, Workspace& workspace);

private:
    void draw_rows(Ui& ui, const Area& scene, Workspace& workspace);

    std::shared_ptr<const FoundFiles> list_;
    Weld weld_;
    std::vector<AuditEntry> entries_;
    std::size_t settings_revision_ = 0;
    SortableTable table_;
    Job job_;
};

} // namespace hullscope
