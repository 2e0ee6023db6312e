// What this folder's files share: Windows's header, its UTF-16 text and its handles.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace hullscope {

std::wstring widen(std::string_view utf8);

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// A word of a command line, written so that the program it starts reads exactly that.
std::string quoted_argument(std::string_view word);

/// Makes PowerShell pass on the rest of the line as it stands. From cmd it reaches the program, which drops it.
inline constexpr std::string_view stop_parsing = "--%";

} // namespace hullscope
