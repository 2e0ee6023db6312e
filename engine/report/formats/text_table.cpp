#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"
#include "engine/report/formats/aligned.hpp"
#include "engine/report/table.hpp"

namespace hullscope {

std::string to_table(std::span<const AuditEntry> entries, const UnreadFormats& unread) {
    std::vector<Column> columns = audit_columns(TableWidth::terminal, entries);
    // Paths and names go last, where their lengths disturb nothing.
    std::ranges::rotate(columns, std::ranges::find(columns, std::string_view("group"), &Column::key));
    std::vector<ColumnKind> kinds;
    std::vector<TextRow> rows(1);
    for (const Column& column : columns) {
        kinds.push_back(column.kind);
        rows[0].emplace_back(column.title);
    }
    for (const AuditRow& entry : rows_of(entries)) {
        TextRow& row = rows.emplace_back();
        for (const Column& column : columns) {
            row.push_back(column.cell(entry).text);
        }
        row[0] = group_label(entry);
    }

    const AuditTotals totals = totals_of(entries);
    std::vector<TextRow> sums{
        {"LOD Group", reported_on(entries) == ReportOn::files ? "Files" : "Objects", "Triangles"}};
    const auto add_sum = [&](const std::string& name, std::size_t count, const std::string& triangles) {
        if (count > 0) {
            sums.push_back({name, format_count(static_cast<std::int64_t>(count)), triangles});
        }
    };
    for (const GroupTotal& total : totals.groups) {
        add_sum(total.group, total.rows, format_count(total.triangles));
    }
    add_sum(point_cloud_label, totals.point_clouds, "");
    add_sum(failed_label, totals.failed, "");
    const std::string remark = contents_remark(entries);
    return aligned(std::move(rows), kinds) + "\n" +
           aligned(sums, {ColumnKind::text, ColumnKind::number, ColumnKind::number}) +
           (remark.empty() ? "" : "\n" + remark + "\n") + (unread.empty() ? "" : "\n" + unread_text(unread) + "\n");
}

} // namespace hullscope
