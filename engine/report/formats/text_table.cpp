#include "engine/core/text.hpp"
#include "engine/report/formats.hpp"
#include "engine/report/formats/aligned.hpp"
#include "engine/report/table.hpp"

namespace hullscope {
namespace {

/// Empty unless chains were asked for.
std::string chains_table(std::span<const AuditEntry> entries) {
    std::vector<Column> columns = audit_columns(TableWidth::sheet, entries);
    std::erase_if(columns, [](const Column& column) { return !std::string_view(column.key).starts_with("chain_"); });
    std::vector<TextRow> rows{{"Mesh", "LODs of"}};
    std::ranges::transform(columns, std::back_inserter(rows[0]), &Column::title);
    for (const AuditRow& entry : rows_of(entries)) {
        if (entry.extras().group_chain) {
            TextRow row{entry.name(), entry.extras().own_chain.empty() ? group_label(entry) : "the file"};
            std::ranges::transform(columns, std::back_inserter(row),
                                   [&](const Column& column) { return column.cell(entry).text; });
            row.back() = entry.extras().chain().empty() ? no_chain_text(row[1]) : row.back();
            rows.push_back(std::move(row));
        }
    }
    const std::vector kinds(rows[0].size(), ColumnKind::text);
    return rows.size() > 1
               ? aligned(std::move(rows), kinds) + "Pixels are at 1080 rows and 60°. " + reducer_caveat + "\n\n"
               : "";
}

/// Empty if no check failed.
std::string failures_table(std::span<const AuditEntry> entries) {
    std::vector<TextRow> rows{{"Failed check", "Mesh"}};
    for (const AuditRow& entry : rows_of(entries)) {
        for (const std::string& message : entry.failed_checks()) {
            rows.push_back({message, entry.name()});
        }
    }
    return rows.size() > 1 ? "\n" + aligned(std::move(rows), {ColumnKind::text, ColumnKind::text}) : "";
}

} // namespace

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
    return aligned(std::move(rows), kinds) + "\n" + chains_table(entries) +
           aligned(sums, {ColumnKind::text, ColumnKind::number, ColumnKind::number}) +
           (remark.empty() ? "" : "\n" + remark + "\n") + (unread.empty() ? "" : "\n" + unread_text(unread) + "\n") +
           failures_table(entries);
}

} // namespace hullscope
