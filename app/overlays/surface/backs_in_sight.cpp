// Triangles are tested in homogeneous coordinates, so those that reach behind the camera need no clipping.
#include "app/overlays/surface/backs_in_sight.hpp"

#include "engine/mesh/part_look.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace hullscope {
namespace {

constexpr glm::ivec2 samples{160, 120};

struct Sample {
    double depth = 1;
    bool is_back = false;
};

using ClipCorners = std::array<glm::dvec4, 3>;

/// The first sample that the triangle may cover, and the one beyond the last.
std::pair<glm::ivec2, glm::ivec2> reach_of(const ClipCorners& corners) {
    const auto behind = std::ranges::count_if(corners, [](const glm::dvec4& corner) { return corner.w <= 0; });
    if (behind > 0) {
        return {{0, 0}, behind == 3 ? glm::ivec2(0) : samples};
    }
    Vec2 low(1);
    Vec2 high(-1);
    for (const glm::dvec4& corner : corners) {
        const Vec2 place = glm::clamp(Vec2(corner) / corner.w, -1.0, 1.0);
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    const auto sample_after = [](Vec2 place) { return glm::ivec2((place + 1.0) / 2.0 * Vec2(samples) + 0.5); };
    return {sample_after(low), sample_after(high)};
}

void draw(const ClipCorners& corners, bool two_sided, std::vector<Sample>& buffer) {
    const auto [first, end] = reach_of(corners);
    const auto xyw = [&](std::size_t i) { return Vec3(corners[i].x, corners[i].y, corners[i].w); };
    const std::array sides{cross(xyw(1), xyw(2)), cross(xyw(2), xyw(0)), cross(xyw(0), xyw(1))};
    const double facing = dot(xyw(0), sides[0]);
    for (int y = first.y; y < end.y && facing != 0; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const Vec3 place{(Vec2(x, y) + 0.5) * (2.0 / Vec2(samples)) - 1.0, 1};
            const Vec3 weights = Vec3(dot(place, sides[0]), dot(place, sides[1]), dot(place, sides[2])) / facing;
            const double depth = dot(weights, Vec3(corners[0].z, corners[1].z, corners[2].z));
            Sample& sample = buffer[y * samples.x + x];
            if (std::min({weights.x, weights.y, weights.z}) >= 0 && depth >= -1 && depth < sample.depth) {
                sample = {depth, facing < 0 && !two_sided};
            }
        }
    }
}

} // namespace

bool backs_in_sight(const Drawable& drawable, const View& view) {
    const Mesh& mesh = drawable.draft ? drawable.draft->mesh : drawable.mesh;
    const glm::dmat4 stage_to_clip = view.eye_to_clip * view.stage_to_eye;
    std::vector<glm::dvec4> clip(mesh.positions.size());
    std::ranges::transform(mesh.positions, clip.begin(), [&](const Vec3& position) {
        return stage_to_clip * glm::dvec4(view.to_stage(position), 1);
    });
    std::vector<Sample> buffer(std::size_t{samples.x} * samples.y);
    for (const Part& part : mesh.parts) {
        const PartLook look(mesh, part);
        for (Index triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
            const auto [a, b, c] = mesh.triangles[triangle];
            draw({clip[a], clip[b], clip[c]}, look.two_sided(triangle), buffer);
        }
    }
    return std::ranges::any_of(buffer, &Sample::is_back);
}

} // namespace hullscope
