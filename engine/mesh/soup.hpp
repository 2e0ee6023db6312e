// Triangles as a file holds them, before welding. Only `weld` turns them into a `Mesh` that can be measured.
#pragma once

#include "engine/core/vec.hpp"
#include "engine/mesh/material.hpp"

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
};

using TriangleUvs = std::array<glm::vec2, 3>;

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
};

} // namespace hullscope
