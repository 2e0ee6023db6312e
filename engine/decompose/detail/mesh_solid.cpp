#include "engine/decompose/detail/mesh_solid.hpp"

#include "engine/core/parallel.hpp"
#include "engine/topology/topology.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

double size_of(std::span<const Vec3> positions) {
    const double diagonal = length(bounding_box(positions).size());
    return diagonal > 0 ? diagonal : 1;
}

/// A closed shell whose faces are all back to back is a solid that is drawn from both sides. If there is one, this is
/// the mesh with such shells one-sided.
std::optional<Mesh> with_single_shells(const Mesh& mesh, const Topology& topology) {
    std::vector<std::int64_t> doubled(topology.patches.size());
    for (std::size_t triangle = 0; triangle < mesh.back_to_back.size(); ++triangle) {
        doubled[topology.marks.patch_of_triangle[triangle]] += mesh.back_to_back[triangle] ? 1 : 0;
    }
    std::optional<Mesh> single;
    for (std::size_t triangle = 0; triangle < mesh.back_to_back.size(); ++triangle) {
        const Index number = topology.marks.patch_of_triangle[triangle];
        if (const Patch& patch = topology.patches[number];
            patch.boundary_loops == 0 && patch.orientable && doubled[number] == patch.faces) {
            Mesh& copy = single ? *single
                                : single.emplace(Mesh{.positions = mesh.positions,
                                                      .triangles = mesh.triangles,
                                                      .back_to_back = mesh.back_to_back,
                                                      .parts = mesh.parts});
            copy.back_to_back[triangle] = false;
        }
    }
    return single;
}

} // namespace

MeshSolid::MeshSolid(const Mesh& mesh, Progress* progress)
    : positions_(mesh.positions), triangles_(mesh.triangles), in_cavity_(mesh.triangles.size()),
      size_(size_of(mesh.positions)) {
    std::vector<Triangle> one_sided;
    {
        Topology topology = measure_topology(mesh, progress);
        const std::optional<Mesh> single = with_single_shells(mesh, topology);
        if (single) {
            topology = measure_topology(*single, progress);
        }
        const std::vector<bool>& back_to_back = (single ? *single : mesh).back_to_back;
        const auto flip = [&](Index triangle) { std::swap(triangles_[triangle][1], triangles_[triangle][2]); };
        std::ranges::for_each(topology.marks.flipped_faces, flip);
        for (Index triangle = 0; triangle < triangles_.size(); ++triangle) {
            const Facing facing = topology.patches[topology.marks.patch_of_triangle[triangle]].facing;
            in_cavity_[triangle] = facing == Facing::cavity;
            if (facing == Facing::inside_out) {
                flip(triangle);
            }
            if (triangle >= back_to_back.size() || !back_to_back[triangle]) {
                one_sided.push_back(triangles_[triangle]);
            }
        }
    }
    index(std::move(one_sided), progress);
}

MeshSolid::MeshSolid(std::span<const Vec3> positions, std::vector<Triangle> triangles, Progress* progress)
    : positions_(positions), triangles_(std::move(triangles)), in_cavity_(triangles_.size()),
      size_(size_of(positions)) {
    index(triangles_, progress);
}

void MeshSolid::index(std::vector<Triangle> one_sided, Progress* progress) {
    parallel_invoke([&] { surface_ = std::make_unique<SurfaceDistance>(positions_, triangles_, progress); },
                    [&] {
                        if (!one_sided.empty()) {
                            winding_ = std::make_unique<WindingNumber>(positions_, std::move(one_sided), progress);
                        }
                    });
}

} // namespace hullscope::decomposition
