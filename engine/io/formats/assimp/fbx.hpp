// Checks a text FBX for what Assimp would misread.
#pragma once

#include "engine/io/detail/source.hpp"

namespace hullscope::io {

/// Assimp reads as much of a number as it can and drops the rest without a word.
void check_fbx_numbers(const Source& source, std::string_view text);

} // namespace hullscope::io
