#include "engine/export/engine_limits.hpp"

namespace hullscope {
namespace {

constexpr std::size_t unlimited = HullBudget::unlimited;

// Unity counts triangles, and V vertices have 2V − 4 of them. Unreal and Godot state no limit; their budget suits the
// physics libraries that they can be run on.
constexpr std::array all_limits{
    EngineLimits{GameEngine::unreal, "unreal", "Unreal", unlimited, unlimited, 255, true},
    EngineLimits{GameEngine::godot, "godot", "Godot", unlimited, unlimited, 255, true},
    EngineLimits{GameEngine::unity, "unity", "Unity", (255 + 4) / 2, 255, (255 + 4) / 2, false},
    EngineLimits{GameEngine::physx, "physx", "PhysX", 255, 255, 255, false},
    EngineLimits{GameEngine::jolt, "jolt", "Jolt", 256, unlimited, 256, false},
};

} // namespace

std::span<const EngineLimits> engine_limits() {
    return all_limits;
}

const EngineLimits& limits_of(GameEngine engine) {
    return all_limits.at(static_cast<std::size_t>(engine));
}

} // namespace hullscope
