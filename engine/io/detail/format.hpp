// Tells what a file is from its content. The extension only decides what the content leaves open.
#pragma once

#include "engine/io/detail/input_stream.hpp"

#include <optional>

namespace hullscope::io {

enum class Format { obj, binary_stl, text_stl, ply, off, gltf, three_mf, points, fbx, collada };

/// Each of `extensions` is in lower case and has a space after it. The path's may be in any letter case.
bool has_extension_among(const std::filesystem::path& path, std::string_view extensions);

std::optional<Format> format_of_extension(const std::filesystem::path& path);

/// Leaves the input at its start, with its text decoded. Fails, saying what the file is, if it is none of ours.
Format recognise(InputStream& input);

/// Fails, with the format's name and what to do, if `input` is in one that is not read, or is a stand-in.
void refuse_foreign(InputStream& input);

/// Fails if `input` only stands in for the real file, as a Git LFS pointer does.
void refuse_stand_in(InputStream& input);

/// That of a 3D format which is not read, such as .blend, in any letter case.
bool has_foreign_extension(const std::filesystem::path& path);

} // namespace hullscope::io
