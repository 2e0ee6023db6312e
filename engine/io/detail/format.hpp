// Tells what a file is from its content. The extension only decides what the content leaves open.
#pragma once

#include "engine/io/detail/source.hpp"

#include <optional>

namespace hullscope::io {

enum class Format { obj, binary_stl, text_stl, ply, off, gltf, fbx, collada, three_mf, points };

std::optional<Format> format_of_extension(const std::filesystem::path& path);

/// Leaves the source at its start, with its text decoded. Fails, saying what the file is, if it is none of ours.
Format recognise(Source& source);

} // namespace hullscope::io
