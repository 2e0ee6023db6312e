// Looks over a glTF's JSON, without parsing it, for what tinygltf would choke on or misread.
#pragma once

#include "engine/io/detail/source.hpp"

#include <vector>

namespace hullscope::io::gltf {

enum class Container { text, glb };

struct Survey {
    std::vector<std::size_t> buffer_lengths;
    std::string fault;          ///< A value of the wrong type, which tinygltf would take for an absent one.
    bool needs_mending = false; ///< It has something sound that tinygltf refuses or drops.
};

/// Fails if the JSON is cut off, or so deep that tinygltf's recursion would overflow the stack.
Survey survey(const Source& source, std::string_view json, Container container);

/// The JSON with those things spelled as tinygltf takes them. If it does not parse, it stays as it is.
std::string mended(std::string_view json, Container container);

} // namespace hullscope::io::gltf
