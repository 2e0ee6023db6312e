// Reports written out. Names from files stay plain text in every format.
#pragma once

#include "engine/report/audit.hpp"

namespace hullscope {

/// Whether to list every component and patch.
enum class PatchList { brief, full };

/// All that is known of a file that was read, for a terminal.
std::string to_text(const AuditEntry& entry, PatchList patches = PatchList::brief);

std::string to_json(std::span<const AuditEntry> entries, PatchList patches = PatchList::brief,
                    const UnreadFormats& unread = {});

/// One line a file or object, and the totals by group, for a terminal.
std::string to_table(std::span<const AuditEntry> entries, const UnreadFormats& unread = {});

/// One header and one row a file or object, and one for each file that failed.
std::string to_csv(std::span<const AuditEntry> entries);

/// One page that needs no other file.
std::string to_html(std::span<const AuditEntry> entries, const Rules& rules, const UnreadFormats& unread = {});

/// Python for the Unreal editor, which finds the static meshes by name and applies the groups.
std::string to_unreal_script(std::span<const AuditEntry> entries, const Rules& rules);

} // namespace hullscope
