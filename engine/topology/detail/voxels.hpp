// A mesh as the voxels that it touches.
#pragma once

#include "engine/mesh/cutouts.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/mat3x3.hpp>

namespace hullscope {

/// Voxel (x, y, z) is the cube of side 1 around that point. Even after thickening, the outermost voxels are empty.
struct Voxels {
    glm::ivec3 size{0};
    std::vector<std::uint8_t> solid; ///< X runs fastest.

    [[nodiscard]] std::size_t index(int x, int y, int z) const { return x + size.x * (y + size.y * z); }
};

/// The grid follows the mesh's own axes, so that it turns with the mesh.
struct VoxelFrame {
    glm::dmat3 axes{1};
    Vec3 origin{0};
    Vec3 origin_in_grid{0};
    double voxel_size = 0;

    [[nodiscard]] Vec3 to_mesh(const Vec3& point) const {
        return origin + axes * (point - origin_in_grid) * voxel_size;
    }
};

struct Voxelized {
    VoxelFrame frame;
    Voxels seen;                 ///< Without the cut-out texels.
    std::optional<Voxels> whole; ///< With them, if that differs.
};

/// A voxel is 1/128 of the diameter of `bounds`, whose radius must not be 0.
VoxelFrame frame_of(const Mesh& mesh, const Sphere& bounds);

/// The grid is as large as the mesh needs.
Voxelized voxelize(const Mesh& mesh, const Cutouts& cutouts, const VoxelFrame& frame, Progress* progress);

/// Adds the 26 neighbours of every solid voxel.
Voxels thickened(Voxels voxels);

} // namespace hullscope
