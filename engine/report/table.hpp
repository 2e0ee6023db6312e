// An audit as rows and columns, the same in the terminal, the window, CSV and HTML.
#pragma once

#include "engine/report/audit.hpp"

namespace hullscope {

struct Cell {
    std::string text;             ///< For reading. It may come from a file, so it needs escaping.
    std::optional<double> number; ///< For sorting and for spreadsheets.
};

enum class ColumnKind { text, number };

/// The narrowest table that shows a column.
enum class TableWidth { terminal, page, sheet };

struct Column {
    const char* key; ///< In CSV.
    const char* title;
    ColumnKind kind;
    TableWidth from;
    Cell (*cell)(const AuditRow&); ///< Empty where the row has no such figure.
};

/// A sheet always has the same columns. The others have those about objects only where these entries need them.
std::vector<Column> audit_columns(TableWidth width, std::span<const AuditEntry> entries);

ReportOn reported_on(std::span<const AuditEntry> entries);

/// Says that some of the files hold several objects, or parts that were left out. Empty if none does.
std::string contents_remark(std::span<const AuditEntry> entries);

/// Why a group that is not one of Unreal's has no chain.
std::string no_chain_text(const std::string& group);

inline constexpr const char* point_cloud_label = "(point cloud)";
inline constexpr const char* failed_label = "(failed)";

/// Its LOD Group, or one of the labels above.
std::string group_label(const AuditRow& row);

} // namespace hullscope
