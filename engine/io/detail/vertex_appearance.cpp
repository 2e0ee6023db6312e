#include "engine/io/detail/vertex_appearance.hpp"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <cmath>

namespace hullscope::io {
namespace {

bool is_finite(const glm::dvec4& color) {
    return std::isfinite(color.r + color.g + color.b + color.a);
}

} // namespace

void set_corners(const VertexAppearance& vertices, std::span<const Triangle> triangles, std::size_t first,
                 std::size_t total, Appearance& appearance) {
    const auto set = [&](const auto& values, auto absent, auto& entries) {
        if (values.empty()) {
            return;
        }
        entries.resize(total, {absent, absent, absent});
        for (std::size_t i = first; const auto& [a, b, c] : triangles) {
            entries[i++] = {values[a], values[b], values[c]};
        }
    };
    set(vertices.normals, glm::vec3(0), appearance.normals);
    set(vertices.colors, white, appearance.colors);
    appearance.further_uvs.resize(std::max(appearance.further_uvs.size(), vertices.further_uvs.size()));
    for (std::size_t i = 0; i < vertices.further_uvs.size(); ++i) {
        set(vertices.further_uvs[i], glm::vec2(0), appearance.further_uvs[i]);
    }
}

glm::vec3 unit_normal(const Vec3& normal) {
    const double size = length(normal);
    return size > 0 && std::isfinite(size) ? glm::vec3(normal / size) : glm::vec3(0);
}

glm::vec3 transform_normal(const glm::dmat3& basis, const Vec3& normal) {
    // The inverse transpose but for a factor, which also serves a basis that flattens.
    const glm::dmat3 cofactors(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
    return unit_normal(cofactors * (dot(basis[0], cofactors[0]) < 0 ? -normal : normal));
}

Color color_from_srgb(const glm::dvec4& color) {
    return is_finite(color) ? Color(clamp(color, 0.0, 1.0) * 255.0 + 0.5) : white;
}

Color color_from_linear(const glm::dvec4& color) {
    // glm's default exponent is rounded.
    return is_finite(color) ? color_from_srgb(glm::convertLinearToSRGB(color, 2.4)) : white;
}

} // namespace hullscope::io
