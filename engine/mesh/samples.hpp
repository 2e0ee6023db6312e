// The built-in sample meshes. They are in metres, with Y up.
#pragma once

#include "engine/mesh/soup.hpp"

#include <span>
#include <string_view>

namespace hullscope {

enum class Grain {
    fine,
    countable, ///< So coarse that its vertices, edges and faces can be counted on screen, and edited.
};

struct MeshSample {
    std::string_view name;
    std::string_view description; ///< One line.
    Soup (*make)();
    Grain grain = Grain::fine;
};

std::span<const MeshSample> mesh_samples();

/// Throws `Error` if no sample has that name.
const MeshSample& sample_named(std::string_view name);

inline Soup make_sample(std::string_view name) {
    return sample_named(name).make();
}

} // namespace hullscope
