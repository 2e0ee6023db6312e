// Reports written out. Names from files stay plain text in every format.
#pragma once

#include "engine/report/audit.hpp"

namespace hullscope {

/// Whether to list every component and patch.
enum class PatchList { brief, full };

/// All of one report, for a terminal.
std::string to_text(const Report& report, PatchList patches = PatchList::brief);

std::string to_json(std::span<const AuditEntry> entries, PatchList patches = PatchList::brief,
                    const UnreadFormats& unread = {});

/// One line a file and the totals by group, for a terminal.
std::string to_table(std::span<const AuditEntry> entries, const UnreadFormats& unread = {});

/// One header and one row a file, failed ones too.
std::string to_csv(std::span<const AuditEntry> entries);

/// One page that needs no other file.
std::string to_html(std::span<const AuditEntry> entries, const Rules& rules, const UnreadFormats& unread = {});

/// Python for the Unreal editor, which finds the static meshes by name and applies the groups.
std::string to_unreal_script(std::span<const AuditEntry> entries);

} // namespace hullscope
