// Turns text as people save it into UTF-8.
#pragma once

#include "engine/io/detail/source.hpp"

namespace hullscope::io {

/// If the source is UTF-16 or UTF-32, with a byte-order mark or without, replaces it with UTF-8.
void decode_wide_text(Source& source);

/// Whether the start of a file has too many control characters to be text.
bool looks_binary(std::string_view head);

/// UTF-8 stays as it is. Other text is taken as GBK if it looks like Chinese, else as Latin-1 (Windows-1252).
std::string as_utf8(std::string_view text);

/// Text in the code page `encoding` (a name that iconv knows) as UTF-8. Empty if it is not valid there.
std::string from_code_page(std::string_view text, const char* encoding);

/// The name of a part or a material: UTF-8, trimmed, and cut to a length that can be shown.
std::string as_name(std::string_view text);

/// A name or a path for a message: as `as_name` gives it, in quotes and safe to print.
std::string quote_name(std::string_view text);

/// Undoes the %20 escapes of a URI.
std::string percent_decoded(std::string_view text);

/// The line, from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

} // namespace hullscope::io
