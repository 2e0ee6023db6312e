// The built-in sample meshes. They are in metres, with Y up.
#pragma once

#include "engine/mesh/soup.hpp"

#include <span>
#include <string_view>

namespace hullscope {

struct MeshSample {
    std::string_view name;
    std::string_view description; ///< One line.
    Soup (*make)();
};

std::span<const MeshSample> mesh_samples();

/// Throws `Error` if no sample has that name.
Soup make_sample(std::string_view name);

} // namespace hullscope
