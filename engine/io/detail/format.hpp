// Tells what a file is from its content. The extension only decides what the content leaves open.
#pragma once

#include "engine/io/detail/source.hpp"

#include <optional>

namespace hullscope::io {

enum class Format { obj, binary_stl, text_stl, ply, off, gltf, three_mf, points, fbx, collada };

/// Each of `extensions` is in lower case and has a space after it. The path's may be in any letter case.
bool has_extension_among(const std::filesystem::path& path, std::string_view extensions);

std::optional<Format> format_of_extension(const std::filesystem::path& path);

/// Leaves the source at its start, with its text decoded. Fails, saying what the file is, if it is none of ours.
Format recognise(Source& source);

/// Fails, with the format's name and what to do, if `source` is in one that is not read, or is a stand-in.
void refuse_foreign(Source& source);

/// Fails if `source` only stands in for the real file, as a Git LFS pointer does.
void refuse_stand_in(Source& source);

/// That of a 3D format which is not read, such as .blend, in any letter case.
bool has_foreign_extension(const std::filesystem::path& path);

} // namespace hullscope::io
