#include "engine/topology/detail/voxels.hpp"

#include "engine/core/progress.hpp"
#include "engine/mesh/point_grid.hpp"
#include "engine/topology/detail/own_axes.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace hullscope {
namespace {

constexpr double voxels_across = 128;
constexpr double half_voxel = 0.501; ///< A little more, so that rounding cannot leave a crack.

using Corners = std::array<Vec3, 3>;

/// The voxels that the box around a triangle touches.
struct VoxelBox {
    glm::ivec3 low;
    glm::ivec3 high;

    explicit VoxelBox(const Corners& p)
        : low(glm::min(p[0], glm::min(p[1], p[2])) + (1 - half_voxel)),
          high(glm::max(p[0], glm::max(p[1], p[2])) + half_voxel) {}

    [[nodiscard]] int steps() const { return high.x - low.x + high.y - low.y + high.z - low.z; }
};

/// The centres of the voxels that overlap a triangle when both are projected on `normal`.
struct Slab {
    Vec3 normal;
    double low;
    double high;

    Slab() = default;
    Slab(const Vec3& axis, const Corners& p) : normal(axis) {
        const double reach = half_voxel * (std::abs(axis.x) + std::abs(axis.y) + std::abs(axis.z));
        low = std::min({dot(axis, p[0]), dot(axis, p[1]), dot(axis, p[2])}) - reach;
        high = std::max({dot(axis, p[0]), dot(axis, p[1]), dot(axis, p[2])}) + reach;
    }

    /// Narrows `range` to the t for which `offset` + `slope` · t is in the slab.
    void clip(Vec2& range, double slope, double offset) const {
        if (slope != 0) {
            const auto [from, to] = std::minmax({(low - offset) / slope, (high - offset) / slope});
            range = {std::max(range[0], from), std::min(range[1], to)};
        } else if (offset < low || offset > high) {
            range[1] = -1;
        }
    }
};

class Painter {
public:
    explicit Painter(Voxels& voxels) : voxels_(voxels) {}

    /// Marks exactly the voxels that the triangle touches, by the separating axes of a triangle and a cube.
    void paint(const Corners& p) {
        const VoxelBox box(p);
        if (box.steps() <= 1) {
            at(box.low) = at(box.high) = 1;
        } else if (!is_full(box) && (box.steps() < 8 || is_new(p))) {
            scan(p, box);
        }
    }

    /// Halves the triangle until each piece is all solid, all cut out, or well below a voxel in size.
    void paint(const Corners& p, const TriangleUvs& uvs, const CutoutMask& mask) {
        const VoxelBox box(p);
        const Coverage coverage = is_full(box) ? Coverage::cut_out : mask.coverage(uvs);
        if (coverage == Coverage::cut_out) {
            return;
        }
        const auto squared_side = [&](int k) { return dot(p[(k + 1) % 3] - p[k], p[(k + 1) % 3] - p[k]); };
        const int a = std::ranges::max({0, 1, 2}, {}, squared_side);
        if (coverage == Coverage::solid || squared_side(a) < 0.25) {
            paint(p);
            return;
        }
        const int b = (a + 1) % 3;
        const int c = (a + 2) % 3;
        const Vec3 middle = (p[a] + p[b]) / 2.0;
        const glm::vec2 middle_uv = (uvs[a] + uvs[b]) / 2.0F;
        paint({p[a], middle, p[c]}, {uvs[a], middle_uv, uvs[c]}, mask);
        paint({middle, p[b], p[c]}, {middle_uv, uvs[b], uvs[c]}, mask);
    }

private:
    std::uint8_t& at(const glm::ivec3& voxel) { return voxels_.solid[voxels_.index(voxel.x, voxel.y, voxel.z)]; }

    /// Looks only at small boxes.
    bool is_full(const VoxelBox& box) {
        bool full = box.steps() <= 12;
        for (int z = box.low.z; full && z <= box.high.z; ++z) {
            for (int y = box.low.y; full && y <= box.high.y; ++y) {
                for (int x = box.low.x; full && x <= box.high.x; ++x) {
                    full = at({x, y, z}) != 0;
                }
            }
        }
        return full;
    }

    /// Tells apart triangles to 1/16 of a voxel, so that a fan of a million slivers is not painted a million times.
    bool is_new(const Corners& p) {
        std::uint64_t key = 0;
        for (const Vec3& corner : p) {
            key = key * 0x100000001b3 + hash_position(Vec3(glm::ivec3(corner * 16.0)));
        }
        return std::exchange(recent_[key >> 49], key) != key;
    }

    void scan(const Corners& p, const VoxelBox& box) {
        std::array<Slab, 3> along_x;
        std::array<Slab, 7> others;
        for (int k = 0; k < 3; ++k) {
            const Vec3 side = p[(k + 1) % 3] - p[k];
            along_x[k] = {{0, -side.z, side.y}, p};
            others[k] = {{side.z, 0, -side.x}, p};
            others[k + 3] = {{-side.y, side.x, 0}, p};
        }
        others[6] = {cross(p[1] - p[0], p[2] - p[0]), p};
        for (int z = box.low.z; z <= box.high.z; ++z) {
            Vec2 ys(box.low.y, box.high.y);
            for (const Slab& slab : along_x) {
                slab.clip(ys, slab.normal.y, slab.normal.z * z);
            }
            for (int y = box.low.y; y <= ys[1]; ++y) {
                if (y < ys[0]) {
                    continue;
                }
                Vec2 xs(box.low.x, box.high.x);
                for (const Slab& slab : others) {
                    slab.clip(xs, slab.normal.x, slab.normal.y * y + slab.normal.z * z);
                }
                if (xs[0] <= xs[1]) {
                    std::fill(&at({std::ceil(xs[0]), y, z}), &at({xs[1], y, z}) + 1, 1);
                }
            }
        }
    }

    Voxels& voxels_;
    std::vector<std::uint64_t> recent_ = std::vector<std::uint64_t>(1 << 15);
};

/// Chooses the place and the size of the grid, and returns the vertices in it.
std::vector<glm::vec3> lay_out_grid(const Mesh& mesh, Voxelized& result) {
    VoxelFrame& frame = result.frame;
    const glm::dmat3 to_grid = glm::transpose(frame.axes) / frame.voxel_size;
    std::vector<glm::vec3> vertices;
    vertices.reserve(mesh.positions.size());
    Aabb box;
    for (const Vec3& position : mesh.positions) {
        box.add(vertices.emplace_back(to_grid * (position - frame.origin)));
    }
    frame.origin_in_grid = 3.0 - glm::floor(box.min);
    result.seen.size = glm::ceil(box.max) + frame.origin_in_grid + 4.0;
    result.seen.solid.resize(result.seen.index(0, 0, result.seen.size.z));
    return vertices;
}

} // namespace

VoxelFrame frame_of(const Mesh& mesh, const Sphere& bounds) {
    return {.axes = own_axes(mesh, bounds), .origin = bounds.center, .voxel_size = 2 * bounds.radius / voxels_across};
}

Voxelized voxelize(const Mesh& mesh, const Cutouts& cutouts, const VoxelFrame& frame, Progress* progress) {
    Voxelized result{frame};
    const std::vector<glm::vec3> vertices = lay_out_grid(mesh, result);
    const auto each_triangle = [&](const Part& part, Index report_interval, auto visit) {
        const Vec3 shift = result.frame.origin_in_grid;
        for (Index triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
            if (triangle % report_interval == 0) {
                report_progress(progress, "Finding openings", triangle / static_cast<double>(mesh.triangles.size()));
            }
            const auto [a, b, c] = mesh.triangles[triangle];
            visit(triangle, Corners{Vec3(vertices[a]) + shift, Vec3(vertices[b]) + shift, Vec3(vertices[c]) + shift});
        }
    };
    Painter seen(result.seen);
    for (const Part& part : mesh.parts) {
        if (cutouts.of(part) == nullptr) {
            each_triangle(part, 1024, [&](Index, const Corners& corners) { seen.paint(corners); });
        }
    }
    if (std::ranges::none_of(mesh.parts, [&](const Part& part) { return cutouts.of(part) != nullptr; })) {
        return result;
    }
    Painter whole(result.whole.emplace(result.seen));
    for (const Part& part : mesh.parts) {
        if (const CutoutMask* mask = cutouts.of(part)) {
            each_triangle(part, 1, [&](Index triangle, const Corners& corners) {
                whole.paint(corners);
                seen.paint(corners, mesh.uvs.empty() ? TriangleUvs{} : mesh.uvs[triangle], *mask);
            });
        }
    }
    std::ranges::transform(result.whole->solid, result.seen.solid, result.whole->solid.begin(), std::bit_or());
    if (result.whole->solid == result.seen.solid) {
        result.whole.reset();
    }
    return result;
}

Voxels thickened(Voxels voxels) {
    std::vector<std::uint8_t> grown(voxels.solid.size());
    for (const std::size_t stride : {voxels.index(1, 0, 0), voxels.index(0, 1, 0), voxels.index(0, 0, 1)}) {
        const std::uint8_t* from = voxels.solid.data();
        std::uint8_t* to = grown.data();
        for (std::size_t i = stride, end = grown.size() - stride; i < end; ++i) {
            to[i] = from[i - stride] | from[i] | from[i + stride];
        }
        voxels.solid.swap(grown);
    }
    return voxels;
}

} // namespace hullscope
