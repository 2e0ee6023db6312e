// How a user names one of a file's members.
#pragma once

#include "engine/mesh/outline.hpp"

#include <string_view>

namespace hullscope {

/// That of its object, unless it is a part with a role or an instance with a name of its own.
const std::string& display_name(const Outline& outline, Index member);

/// By its own name or its object's. "NAME#2" is the second of that name. Throws `Error`, which says what `file` has.
Index member_named(const Outline& outline, std::string_view name, std::string_view file);

/// What `member_named` needs to find it.
std::string address_of(const Outline& outline, Index member);

} // namespace hullscope
