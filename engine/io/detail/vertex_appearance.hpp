// Normals, colours and UVs as most files hold them, one to a vertex. What is damaged becomes absent, never an error.
#pragma once

#include "engine/mesh/appearance.hpp"

#include <glm/mat3x3.hpp>

#include <span>

namespace hullscope::io {

using Color = glm::u8vec4;
inline constexpr Color white{255, 255, 255, 255};

/// Each array is empty, or has one entry a vertex.
struct VertexAppearance {
    std::vector<glm::vec3> normals;
    std::vector<Color> colors;
    std::vector<std::vector<glm::vec2>> further_uvs;
};

/// Sets the entries of `triangles`, which start at `first` among the `total` that `appearance` is for.
void set_corners(const VertexAppearance& vertices, std::span<const Triangle> triangles, std::size_t first,
                 std::size_t total, Appearance& appearance);

/// Of length 1, or zero if it has no direction.
glm::vec3 unit_normal(const Vec3& normal);

/// The unit normal of a surface that `basis` has turned, stretched or mirrored. It stays on its side of the surface.
glm::vec3 transform_normal(const glm::dmat3& basis, const Vec3& normal);

/// From channels that are clamped to the range from 0 to 1. White if one is not finite.
Color color_from_srgb(const glm::dvec4& color);
Color color_from_linear(const glm::dvec4& color);

} // namespace hullscope::io
