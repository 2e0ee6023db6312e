// Writes named meshes as OBJ, STL, GLB or FBX.
#pragma once

#include "engine/mesh/soup.hpp"
#include "engine/shapes/pose.hpp"

#include <string_view>

namespace hullscope {

enum class SceneFormat { obj, stl, glb, fbx };

/// In the order of `SceneFormat`.
inline constexpr std::array<const char*, 4> scene_extensions{".obj", ".stl", ".glb", ".fbx"};

/// By its extension, in any letter case.
std::optional<SceneFormat> scene_format_of(const std::filesystem::path& path);

struct SceneNode {
    std::string name;
    Index parent = no_index; ///< An earlier node.
    Index mesh = no_index;
    Pose pose; ///< Within its parent.
};

struct Scene {
    std::vector<SceneNode> nodes;
    std::vector<Soup> meshes;        ///< Each has triangles. Their own materials, units and axes are not looked at.
    std::vector<Material> materials; ///< Those that the meshes' parts refer to.
    double metres_per_unit = 1;
    UpAxis up = UpAxis::y;
};

inline bool has_hierarchy(SceneFormat format) {
    return format == SceneFormat::glb || format == SceneFormat::fbx;
}

/// The bytes of the file. OBJ and STL hold the coordinates as they are, and no parents or poses. GLB is in metres
/// with Y up. FBX is in centimetres and states the scene's up axis. Throws `Error` if the format cannot hold the scene.
std::string scene_file(const Scene& scene, SceneFormat format);

/// Where that file has the positions of one node, in their own unit and axes.
std::vector<Vec3> as_written(std::vector<Vec3> positions, SceneFormat format, double metres_per_unit);

/// A name that every format and importer keeps as it is. Spaces, control characters, bytes that are not UTF-8 and
/// ASCII punctuation other than - and . become underscores.
std::string portable_name(std::string_view name);

} // namespace hullscope
