// Tells what a file is from its content. The extension only decides what the content leaves open.
#pragma once

#include "engine/io/detail/source.hpp"

#include <optional>

namespace hullscope::io {

enum class Format { obj, binary_stl, text_stl, ply, off, gltf, fbx, collada, three_mf, points };

std::optional<Format> format_of_extension(const std::filesystem::path& path);

/// Leaves the source at its start, with wide text decoded. Fails, saying what the file is, if it is none of ours.
Format recognise(Source& source);

/// What a file is that stands in for the real one, such as a Git LFS pointer, and what to do. Empty for all others.
std::string_view describe_stand_in(std::string_view head);

} // namespace hullscope::io
