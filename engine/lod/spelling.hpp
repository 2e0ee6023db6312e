// Suggestions for a mistyped name.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hullscope {

/// "did you mean 'radius'?" if one of `choices` is close to `typed`, else "use one of …".
std::string suggest_spelling(std::string_view typed, std::span<const char* const> choices);

} // namespace hullscope
