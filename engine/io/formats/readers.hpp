// One reader a format. Each starts at the front of its source, after `Source::decode_text`.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/mesh/soup.hpp"

namespace hullscope::io {

Soup read_obj(Source& source);
Soup read_binary_stl(Source& source);
Soup read_text_stl(Source& source);
Soup read_ply(Source& source);
Soup read_off(Source& source);
Soup read_gltf(Source& source);
Soup read_3mf(Source& source);
Soup read_points(Source& source);

/// These run Assimp, and so may crash on a damaged file. Their bytes are for `read_imported`, in any process.
std::string import_fbx(Source& source);
std::string import_collada(Source& source);
Soup read_imported(const Source& source, std::string_view bytes);

// What `recognise` needs to know about them.

bool is_obj_keyword(std::string_view word);
bool is_off_keyword(std::string_view word);

/// The count in the header accounts for the size exactly.
bool has_size_of_binary_stl(Source& source);

/// The count is wrong, but whole records follow the header and the first looks like a triangle.
bool might_be_binary_stl(Source& source);

} // namespace hullscope::io
