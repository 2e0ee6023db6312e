#include "engine/export/polygon_files.hpp"

#include "engine/core/text.hpp"
#include "engine/export/write_scene.hpp"
#include "engine/mesh/elements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope {

std::string polygon_obj(const Mesh& mesh, std::string_view name, int decimals) {
    std::string text = "# Made by hullscope, in metres with Y up.\n";
    if (!mesh.materials.empty()) {
        text += fmt::format("mtllib {}.mtl\n", name);
    }
    text += fmt::format("o {}\n", name);
    const double scale = std::pow(10.0, decimals);
    const auto rounded = [&](double value) { return std::round(value * scale) / scale + 0.0; }; // −0 + 0 is 0
    for (const Vec3& position : mesh.positions) {
        text += fmt::format("v {} {} {}\n", rounded(position.x), rounded(position.y), rounded(position.z));
    }
    Index material = no_index;
    for (const PolygonFace& face : elements_of(mesh).faces) {
        const Part& part =
            *std::prev(std::ranges::upper_bound(mesh.parts, face.triangles[0], {}, &Part::first_triangle));
        if (part.material != material && part.material != no_index) {
            material = part.material;
            text += fmt::format("usemtl {}\n", portable_name(mesh.materials[material].name));
        }
        text += 'f';
        for (const Index corner : face.corners) {
            text += fmt::format(" {}", corner + 1);
        }
        text += '\n';
    }
    return text;
}

std::string polygon_mtl(const Mesh& mesh) {
    std::string text;
    for (const Material& material : mesh.materials) {
        const glm::vec4& color = material.base_color;
        text += fmt::format("newmtl {}\nKd {} {} {}\n", portable_name(material.name), color.r, color.g, color.b);
    }
    return text;
}

std::string sample_file_stem(std::string_view sample) {
    constexpr std::string_view umlaut = "ö";
    std::string stem = lower_case(sample);
    if (const std::size_t at = stem.find(umlaut); at != std::string::npos) {
        stem.replace(at, umlaut.size(), "oe");
    }
    std::ranges::replace(stem, ' ', '-');
    return stem;
}

} // namespace hullscope
