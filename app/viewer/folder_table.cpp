#include "app/viewer/folder_table.hpp"

#include "app/document/open_file.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/report/table.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// How many bytes of folders all the paths start with.
std::size_t shared_start(std::span<const AuditEntry> entries) {
    std::string_view start = entries.front().path;
    for (const AuditEntry& entry : entries) {
        start = start.substr(0, std::ranges::mismatch(start, entry.path).in1 - start.begin());
    }
    return start.find_last_of("/\\") + 1;
}

std::string totals_text(std::span<const AuditEntry> entries) {
    const AuditTotals totals = totals_of(entries);
    std::string text = counted(entries.size(), "file");
    const auto add = [&](std::size_t count, const std::string& name) {
        text += count > 0 ? " · " + format_count(static_cast<std::int64_t>(count)) + " " + name : "";
    };
    for (const GroupTotal& group : totals.groups) {
        add(group.rows, group.group);
    }
    add(totals.point_clouds, "without faces");
    add(totals.failed, "failed");
    add(totals.failing_checks, "with failed checks");
    return text;
}

} // namespace

void FolderTable::update(Workbench& bench) {
    const Document& document = bench.document();
    const Weld weld = bench.loader().options().weld;
    if (list_ != bench.files().found()) {
        list_ = bench.files().found();
        shown = list_->from_folder;
        entries_.clear();
        job_.cancel();
    }
    if (std::exchange(weld_, weld) != weld) {
        entries_.clear();
        job_.cancel();
    }
    shown &= !list_->files.empty();
    if (!shown) {
        job_.cancel();
    } else if (entries_.empty() && !job_.running()) {
        const auto measure_all = [list = list_,
                                  settings = AuditSettings{.weld = weld, .roles = bench.loader().options().roles}](
                                     Progress& progress) { return audit(list->files, open_file, settings, &progress); };
        job_.start(measure_all, [this](std::vector<AuditEntry> entries) {
            entries_ = std::move(entries);
            report_revision_ = 0;
        });
    }
    bench.status().attempt([&] { job_.poll(); });
    shown &= job_.running() || !entries_.empty(); // an audit that failed is not tried again by itself
    if (std::exchange(report_revision_, document.report_revision()) != document.report_revision()) {
        for (AuditEntry& entry : entries_) {
            if (!document.empty() && entry.path == document.report().path) { // it may have changed on disk
                const Asset& whole = *whole_of(document.asset());
                entry = {entry.path, Report{.measures = whole.measures}};
                entry.object_count = whole.contents             ? whole.contents->outline.objects.size()
                                     : whole.measures->topology ? 1
                                                                : 0;
            }
        }
        reevaluate(entries_, document.common_settings());
        table_.sort_again();
    }
}

void FolderTable::draw(Ui& ui, const Area& scene, FileList& files) {
    if (!shown) {
        return;
    }
    begin_card(ui, "folder", {scene.max.x - ui.px(16), scene.max.y - ui.px(8)}, {1, 1},
               std::max(scene.size().x / ui.scale() - 32, 620.0F));
    shown = !button(ui, job_.running() ? "Cancel" : "Close");
    ImGui::SameLine();
    if (const Progress* progress = job_.progress()) {
        ImGui::ProgressBar(static_cast<float>(progress->fraction()), {-1, 0}, "");
        note(ui, "Measuring " + counted(list_->files.size(), "file"));
    } else if (!entries_.empty()) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
        text(ui, totals_text(entries_), {ui.palette().text});
        if (!list_->unread.empty()) {
            warning(ui, unread_text(list_->unread));
        }
        draw_rows(ui, scene, files);
    }
    ImGui::End();
}

void FolderTable::draw_rows(Ui& ui, const Area& scene, FileList& files) {
    const std::size_t skipped = shared_start(entries_);
    std::vector<TableColumn> columns;
    for (const Column& column : audit_columns(TableWidth::terminal, entries_)) {
        const auto cell = [this, column, skipped, is_path = columns.empty()](std::size_t row) {
            const bool is_group = std::string_view(column.key) == "group";
            const AuditRow file{&entries_[row]};
            const Cell content = is_group ? Cell{group_label(file)} : column.cell(file);
            return TableCell{content.text.substr(is_path ? std::min(skipped, content.text.size()) : 0), content.number};
        };
        const float width = std::max(ui.measure_text(column.title, {{}, Font::small}).x / ui.scale() + 24, 56.0F);
        columns.push_back({column.title, column.kind == ColumnKind::number ? width : 0, cell});
    }
    if (totals_of(entries_).failing_checks > 0) {
        columns.push_back({"Checks", 70, [this](std::size_t row) {
                               const std::size_t failed = entries_[row].failed_checks().size();
                               return TableCell{failed > 0 ? counted(failed, "fails", "fail") : "",
                                                static_cast<double>(failed)};
                           }});
    }
    if (const auto clicked =
            table_.draw(ui, "files", columns, entries_.size(), files.position(), scene.size().y / 3.4F)) {
        files.open_at(*clicked);
    }
}

} // namespace hullscope
