// Looks over a glTF's JSON, without parsing it, for what tinygltf would choke on or misread.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/io/glb_chunks.hpp"

#include <vector>

namespace hullscope::io::gltf {

enum class Container { text, glb };

/// Checks a GLB's sizes too, since tinygltf may read a few bytes past them. A text has only JSON.
GlbChunks chunks_of(InputStream& input, Container container);

struct Survey {
    std::string mended; ///< The JSON, with what is sound but refused or dropped by tinygltf spelled as it takes it.
    std::vector<std::size_t> buffer_lengths;
    std::string fault; ///< A value of the wrong type, which tinygltf would take for an absent one.
};

/// Fails if the JSON is cut off, or so deep that tinygltf's recursion would overflow the stack.
Survey survey(const InputStream& input, std::string_view json, Container container);

} // namespace hullscope::io::gltf
