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
    Cell (*cell)(const AuditEntry&); ///< Empty where the file has no such figure.
};

std::vector<Column> audit_columns(TableWidth width);

inline constexpr const char* point_cloud_label = "(point cloud)";
inline constexpr const char* failed_label = "(failed)";

/// The file's LOD Group, or one of the labels above.
std::string group_label(const AuditEntry& entry);

} // namespace hullscope
