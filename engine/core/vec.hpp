// The engine's vectors and indices.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace hullscope {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

using Index = std::uint32_t;
inline constexpr Index no_index = ~Index{0};

/// Three vertex indices, counter-clockwise when seen from the front.
using Triangle = std::array<Index, 3>;

/// Two vertex indices.
using Edge = std::array<Index, 2>;

/// The largest coordinate that is accepted. Fourth powers of it, such as squared areas, are still finite.
inline constexpr double max_coordinate = 1e60;

} // namespace hullscope
