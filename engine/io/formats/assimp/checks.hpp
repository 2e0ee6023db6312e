// What Assimp would misread, drop or choke on, in FBX and in COLLADA.
#pragma once

#include "engine/io/detail/xml.hpp"
#include "engine/io/formats/assimp/placement.hpp"

namespace hullscope::io {

/// For a text FBX. Assimp reads as much of a number as it can and drops the rest without a word.
void check_fbx_numbers(const Source& source, std::string_view text);

/// Assimp gives every shape the weight 1. The file must be one that it has read.
ShapeWeights read_shape_weights(std::string_view file);

/// Returns the metres in the document's unit.
double check_collada(const Source& source, const Xml& xml);

} // namespace hullscope::io
