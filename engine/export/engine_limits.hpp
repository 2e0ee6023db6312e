// What game engines accept as one convex shape.
#pragma once

#include "engine/hull/coarse_hull.hpp"

namespace hullscope {

enum class GameEngine { unreal, godot, unity, physx, jolt };

struct EngineLimits {
    GameEngine engine;
    const char* name;         ///< As the command line takes it.
    const char* title;        ///< As people write it.
    std::size_t max_vertices; ///< May be `HullBudget::unlimited`.
    std::size_t max_faces;
    std::size_t whole_budget; ///< The vertices that are used when no number is asked for.
    bool needs_render_mesh;   ///< It finds collision shapes only in the file of the mesh that they belong to.
};

/// In the order of `GameEngine`.
std::span<const EngineLimits> engine_limits();
const EngineLimits& limits_of(GameEngine engine);

} // namespace hullscope
