// One reader a format. Each starts at the front of its input, after `InputStream::decode_text`.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/io/load.hpp"

namespace hullscope::io {

Soup read_obj(InputStream& input, ReadAppearance appearance);
Soup read_binary_stl(InputStream& input, ReadAppearance appearance);
Soup read_text_stl(InputStream& input, ReadAppearance appearance);
Soup read_ply(InputStream& input, ReadAppearance appearance);
Soup read_off(InputStream& input, ReadAppearance appearance);
Soup read_gltf(InputStream& input, ReadAppearance appearance);
Soup read_3mf(InputStream& input, ReadAppearance appearance);
Soup read_points(InputStream& input, ReadAppearance appearance);

/// These run Assimp, and so may crash on a damaged file. Their bytes are for `read_imported`, in any process.
std::string import_fbx(InputStream& input, ReadAppearance appearance);
std::string import_collada(InputStream& input, ReadAppearance appearance);
Soup read_imported(const InputStream& input, std::string_view bytes);

// What `recognise` needs to know about them.

bool is_obj_keyword(std::string_view word);
bool is_off_keyword(std::string_view word);

/// The count in the header accounts for the size exactly.
bool has_size_of_binary_stl(InputStream& input);

/// The count is wrong, but whole records follow the header and the first looks like a triangle.
bool might_be_binary_stl(InputStream& input);

} // namespace hullscope::io
