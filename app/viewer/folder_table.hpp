// The audit of all listed files, as a card over the scene. It appears when a folder is opened.
#pragma once

#include "app/ui/table.hpp"
#include "app/workbench/workbench.hpp"
#include "engine/report/audit.hpp"

namespace hullscope {

class FolderTable {
public:
    bool shown = false;

    /// Audits the list once the table is shown.
    void update(Workbench& bench);
    [[nodiscard]] bool working() const { return job_.running(); }

    void draw(Ui& ui, const Area& scene, FileList& files);

private:
    void draw_rows(Ui& ui, const Area& scene, FileList& files);

    std::shared_ptr<const FoundFiles> list_;
    Weld weld_;
    std::vector<AuditEntry> entries_;
    std::size_t report_revision_ = 0;
    SortableTable table_;
    Job job_;
};

} // namespace hullscope
