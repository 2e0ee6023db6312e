// Columns of text for a terminal.
#pragma once

#include "engine/report/table.hpp"

namespace hullscope {

using TextRow = std::vector<std::string>;

/// Numbers go to the right and text to the left. Every cell is made safe to print.
std::string aligned(std::vector<TextRow> rows, const std::vector<ColumnKind>& kinds, std::string_view indent = "");

} // namespace hullscope
