#include "engine/export/write_scene.hpp"

#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/formats/writers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace hullscope {
namespace writers {

std::vector<Part> parts_of(const Soup& mesh) {
    return mesh.parts.empty() ? std::vector{Part{.triangle_count = static_cast<Index>(mesh.triangles.size())}}
                              : mesh.parts;
}

std::vector<std::span<const TriangleUvs>> uv_sets(const Soup& mesh) {
    std::vector<std::span<const TriangleUvs>> sets{mesh.uvs};
    sets.insert(sets.end(), mesh.appearance.further_uvs.begin(), mesh.appearance.further_uvs.end());
    std::erase_if(sets, [](std::span<const TriangleUvs> set) { return set.empty(); });
    return sets;
}

// It must not be inlined: GCC 12's vectorizer drops a rounding to float that is widened again at once.
[[gnu::noinline]] glm::vec3 narrowed(const Vec3& position) {
    const double largest = std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)});
    if (largest > std::numeric_limits<float>::max()) {
        throw Error(fmt::format("the coordinate {} is too large for this format's 32-bit floats; write .obj", largest));
    }
    return position;
}

std::uint32_t size_field(std::size_t size) {
    if (size > std::numeric_limits<std::int32_t>::max()) {
        throw Error("the mesh is too large for this format's 32-bit sizes; write .obj");
    }
    return static_cast<std::uint32_t>(size);
}

} // namespace writers

namespace {

std::string obj_file(const Scene& scene) {
    std::string text;
    std::size_t first_vertex = 1;
    std::size_t next_uv = 1;
    std::size_t next_normal = 1;
    for (const SceneNode& node : scene.nodes) {
        if (node.mesh == no_index) {
            continue;
        }
        const Soup& mesh = scene.meshes[node.mesh];
        text += fmt::format("o {}\n", node.name);
        for (const Vec3& position : mesh.positions) {
            text += fmt::format("v {} {} {}\n", position.x, position.y, position.z);
        }
        for (const glm::vec2& uv : std::views::join(mesh.uvs)) {
            text += fmt::format("vt {} {}\n", uv.x, 1 - uv.y);
        }
        for (const glm::vec3& normal : std::views::join(mesh.appearance.normals)) {
            text += fmt::format("vn {} {} {}\n", normal.x, normal.y, normal.z);
        }
        for (const Triangle& triangle : mesh.triangles) {
            text += 'f';
            for (const Index corner : triangle) {
                text += fmt::format(" {}", first_vertex + corner);
                text += mesh.uvs.empty() ? "" : fmt::format("/{}", next_uv++);
                if (!mesh.appearance.normals.empty()) {
                    text += fmt::format("{}/{}", mesh.uvs.empty() ? "/" : "", next_normal++);
                }
            }
            text += '\n';
        }
        first_vertex += mesh.positions.size();
    }
    return text;
}

std::string stl_file(const Scene& scene) {
    std::string facets;
    std::size_t count = 0;
    for (const SceneNode& node : scene.nodes) {
        if (node.mesh == no_index) {
            continue;
        }
        const Soup& mesh = scene.meshes[node.mesh];
        const std::vector<Vec3> at = as_written(mesh.positions, SceneFormat::stl, 1);
        for (const auto& [a, b, c] : mesh.triangles) {
            const Vec3 normal = cross(at[b] - at[a], at[c] - at[a]);
            for (const Vec3& vector : {length(normal) > 0 ? normalize(normal) : normal, at[a], at[b], at[c]}) {
                io::append_bytes(facets, writers::narrowed(vector));
            }
            io::append_bytes(facets, std::uint16_t{0});
            ++count;
        }
    }
    std::string header = fmt::format("{:80}", "hullscope");
    io::append_bytes(header, writers::size_field(count));
    return header + facets;
}

} // namespace

std::optional<SceneFormat> scene_format_of(const std::filesystem::path& path) {
    const std::span known(scene_extensions);
    const auto found = std::ranges::find(known, lower_case(to_utf8(path.extension())));
    return found == known.end() ? std::nullopt : std::optional(static_cast<SceneFormat>(found - known.begin()));
}

std::string scene_file(const Scene& scene, SceneFormat format) {
    return std::array{obj_file, stl_file, writers::glb_file, writers::fbx_file}.at(static_cast<std::size_t>(format))(
        scene);
}

std::vector<Vec3> as_written(std::vector<Vec3> positions, SceneFormat format, double metres_per_unit) {
    if (format == SceneFormat::stl || format == SceneFormat::glb) {
        const double scale = format == SceneFormat::glb ? metres_per_unit : 1;
        std::ranges::for_each(positions, [&](Vec3& p) { p *= scale; });
        const Vec3 origin = format == SceneFormat::glb ? writers::glb_origin(positions) : Vec3(0);
        std::ranges::for_each(positions, [&](Vec3& p) { p = (Vec3(writers::narrowed(p - origin)) + origin) / scale; });
    }
    return positions;
}

std::string portable_name(std::string_view name) {
    std::string result;
    while (!name.empty()) {
        const std::string_view before = name;
        const char32_t c = take_character(name);
        const std::string_view bytes = before.substr(0, before.size() - name.size());
        const bool plain =
            (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '-' || c == '.';
        result += plain || (c > 0xA0 && printable(bytes) == bytes) ? bytes : "_";
    }
    return result.empty() ? "mesh" : result;
}

} // namespace hullscope
