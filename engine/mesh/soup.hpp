// Triangles as a file holds them, before welding. Only `weld` turns them into a `Mesh` that can be measured.
#pragma once

#include "engine/core/vec.hpp"
#include "engine/mesh/appearance.hpp"
#include "engine/mesh/material.hpp"

#include <glm/mat3x3.hpp>
#include <glm/mat4x3.hpp>

#include <filesystem>
#include <optional>

namespace hullscope {

enum class UpAxis { y, z };

/// A named run of triangles with one material. One object in a file may give several parts of the same name.
struct Part {
    std::string name;
    Index first_triangle = 0;
    Index triangle_count = 0;
    Index material = no_index;
    Index node = no_index; ///< The one among the soup's that places it, if the soup has any.
};

/// A place in the file's hierarchy, as the file states it. A node that is reached by two paths is listed twice.
struct FileNode {
    enum class Kind : std::uint8_t {
        plain,
        assembly,  ///< All that is below it is one object.
        lod_group, ///< Its children, in order, are the levels of one object.
    };

    std::string name;
    Index parent = no_index; ///< An earlier node.
    Kind kind = Kind::plain;
    bool hidden = false;   ///< And so is all that is below it.
    Index mesh = no_index; ///< Equal for nodes that place the same triangles. For an assembly, all that are below it.
    glm::mat3 basis{1};    ///< How it turns and scales its mesh, together with its ancestors.
    Vec3 origin{0};        ///< Where they put its mesh's origin.

    /// What its children are placed in. A skin or FBX's geometric transform moves the mesh and not this.
    glm::dmat4x3 frame{1};
    std::optional<std::int64_t> id; ///< Its index in a glTF, or its identifier in an FBX.
};

/// What a file may hold and a soup does not. Skins and morphs only leave their pose.
enum class Unread : std::uint8_t {
    other_maps,
    finishes,
    other_colors,
    tangents,
    skins,
    morphs,
    animations,
    cameras,
    lights,
    custom_data
};

/// Instances are placed and polygons triangulated. With no triangles it is a point cloud.
struct Soup {
    std::vector<Vec3> positions; ///< In the file's own unit and axes.
    std::vector<Triangle> triangles;
    std::vector<TriangleUvs> uvs; ///< Empty, or one entry a triangle. (0, 0) is a texture's top left corner.
    std::vector<Part> parts;      ///< Empty, or covering all triangles in order.
    std::vector<Material> materials;
    std::optional<double> metres_per_unit;         ///< If the format states it.
    std::optional<UpAxis> up;                      ///< If the format states it.
    std::vector<std::filesystem::path> side_files; ///< The other files that were read: MTL, textures, buffers.
    std::vector<std::string> warnings;
    int coordinates = 3; ///< How many the file gave for each point. With 2, every z is 0.
    Appearance appearance;
    std::vector<FileNode> nodes; ///< In the file's order. Empty where the format has no objects.
    glm::mat3 turn{1};           ///< From the file's axes to ours, where its up or front is not a usual one.
    std::vector<Unread> unread;  ///< In any order, and perhaps repeated.
};

/// Without later levels of detail, collision shapes and hidden parts, unless there is nothing else: what is measured.
Soup measured_parts(Soup soup);

} // namespace hullscope
