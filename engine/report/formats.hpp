// Reports written out. Names from files stay plain text in every format.
#pragma once

#include "engine/report/audit.hpp"

namespace hullscope {

/// Whether to list every component and patch.
enum class PatchList { brief, full };

/// All of one report, for a terminal.
std::string to_text(const Report& report, PatchList patches = PatchList::brief);

std::string to_json(std::span<const AuditEntry> entries, PatchList patches = PatchList::brief);

} // namespace hullscope
