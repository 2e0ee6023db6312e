#include "engine/report/thumbnail.hpp"

#include "engine/core/raster.hpp"
#include "engine/mesh/part_look.hpp"
#include "engine/mesh/texels.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/matrix.hpp>

namespace hullscope {
namespace {

constexpr int fineness = 3; ///< Samples along a pixel's side.
constexpr int size = fineness * thumbnail_size;

struct Sample {
    float nearness = -HUGE_VALF;
    glm::u8vec4 color{0};
};

/// From the right of the front, or with a `side` of −1 from its left. Y runs down, and z towards the viewer.
std::vector<Vec3> seen_from(const Mesh& mesh, double side) {
    const Vec3 up = mesh.up == UpAxis::z ? Vec3(0, 0, 1) : Vec3(0, 1, 0);
    const Vec3 back = normalize(Vec3(0.52 * side, 0, 0) + 0.4 * up + 0.85 * cross(Vec3(1, 0, 0), up));
    const Vec3 right = normalize(cross(up, back));
    const glm::dmat3 to_view = transpose(glm::dmat3(right, cross(right, back), back));
    std::vector<Vec3> places(mesh.positions.size());
    std::ranges::transform(mesh.positions, places.begin(),
                           [&](const Vec3& p) { return to_view * (p - mesh.positions[0]); });
    return places;
}

/// In samples from the top left corner.
std::vector<Vec3> projected(const Mesh& mesh) {
    std::vector<Vec3> places = seen_from(mesh, 1);
    if (const Vec3 extent = bounding_box(places).size(); extent.z > 3 * extent.x) { // it would be seen end on
        places = seen_from(mesh, -1);
    }
    const Aabb box = bounding_box(places);
    const double scale = 0.92 * size / std::max({box.size().x, box.size().y, 1e-100});
    for (Vec3& place : places) {
        place = (place - box.center()) * scale + (size - 1) / 2.0;
    }
    return places;
}

/// The light comes from the upper left, on either side of a face.
float light_on(const std::array<Vec3, 3>& corners) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double facing = dot(normal, Vec3(-0.45, -0.62, 0.64)) / std::copysign(length(normal), normal.z);
    return static_cast<float>(facing > 0 ? 0.5 + 0.6 * facing : 0.5);
}

void draw_part(const Mesh& mesh, const Part& part, std::span<const Vec3> places, std::vector<Sample>& samples) {
    const PartLook look(mesh, part);
    const Material* textured = look.textured();
    const int least_solid = textured != nullptr ? least_solid_alpha(*textured) : 0;
    for (Index t = part.first_triangle; t < part.first_triangle + part.triangle_count; ++t) {
        const std::array corners{places[mesh.triangles[t][0]], places[mesh.triangles[t][1]],
                                 places[mesh.triangles[t][2]]};
        each_span({corners[0], corners[1], corners[2]}, size,
                  [&](int y, int begin, int end, Vec3 weights, const Vec3& step) {
                      const std::array<glm::vec3, 3> tints{look.color(t, 0), look.color(t, 1), look.color(t, 2)};
                      const float light = light_on(corners) / 255;
                      for (int x = begin; x < end; ++x, weights += step) {
                          Sample& sample = samples[y * size + x];
                          const auto nearness = static_cast<float>(blend(corners, weights).z);
                          if (nearness <= sample.nearness) {
                              continue;
                          }
                          const glm::u8vec4 texel =
                              textured != nullptr ? texel_at(*textured, blend(mesh.uvs[t], weights)) : glm::u8vec4(255);
                          if (texel.a >= least_solid) {
                              sample = {nearness,
                                        {clamp(blend(tints, weights) * glm::vec3(texel) * light, 0.0F, 255.0F), 255}};
                          }
                      }
                  });
    }
}

void draw_dot(const Vec3& place, std::vector<Sample>& samples) {
    for (int i = 0; i < 16; ++i) {
        const glm::ivec2 at = glm::ivec2(place) + glm::ivec2(i % 4, i / 4) - 1;
        samples[at.y * size + at.x].color = {60, 100, 160, 255};
    }
}

} // namespace

Image draw_thumbnail(const Mesh& mesh) {
    const std::vector<Vec3> places = projected(mesh);
    std::vector<Sample> samples(std::size_t{size} * size);
    for (const Part& part : mesh.parts) {
        draw_part(mesh, part, places, samples);
    }
    if (mesh.is_point_cloud()) {
        std::ranges::for_each(places, [&](const Vec3& place) { draw_dot(place, samples); });
    }
    std::vector<glm::ivec4> sums(std::size_t{thumbnail_size} * thumbnail_size, glm::ivec4(0));
    for (int i = 0; i < size * size; ++i) {
        sums[i / size / fineness * thumbnail_size + i % size / fineness] += samples[i].color;
    }
    Image image{thumbnail_size, thumbnail_size};
    for (const glm::ivec4& sum : sums) {
        const glm::ivec3 mean = glm::ivec3(sum) * 255 / std::max(sum.a, 1);
        const glm::u8vec4 pixel(mean & 0xf8, sum.a / (fineness * fineness)); // fewer shades make a smaller page
        image.rgba.insert(image.rgba.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
    }
    return image;
}

} // namespace hullscope
