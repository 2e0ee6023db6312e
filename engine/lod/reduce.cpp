#include "engine/lod/reduce.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace hullscope {
namespace {

/// The corners at one vertex that have the same UVs and material. To meshoptimizer it is a vertex, and it keeps the
/// seams where two of them meet.
struct Wedge {
    Index vertex;
    Index sheet; ///< Twice its material's number from 1, plus 1 if its face is back to back.
    glm::vec2 uv;
};

class Reducer {
public:
    explicit Reducer(const Mesh& mesh) : mesh_(mesh), wedge_of_corner_(3 * mesh.triangles.size()) {
        std::vector<Wedge> corners;
        corners.reserve(wedge_of_corner_.size());
        for (const Part& part : mesh.parts) {
            for (Index t = part.first_triangle; t < part.first_triangle + part.triangle_count; ++t) {
                for (std::size_t k = 0; k < 3; ++k) {
                    corners.push_back({mesh.triangles[t][k], 2 * (part.material + 1) + (mesh.back_to_back[t] ? 1 : 0),
                                       mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[t][k] + 0.0F});
                }
            }
        }
        const std::size_t count = meshopt_generateVertexRemap(wedge_of_corner_.data(), nullptr, corners.size(),
                                                              corners.data(), corners.size(), sizeof(Wedge));
        const Aabb box = bounding_box(mesh.positions);
        const double size = std::max(length(box.size()), 1e-300);
        wedges_.resize(count);
        positions_.resize(count);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            wedges_[wedge_of_corner_[corner]] = corners[corner];
            positions_[wedge_of_corner_[corner]] = (mesh.positions[corners[corner].vertex] - box.center()) / size;
        }
        corners_of_ = {count, [&](auto put) {
                           for (Index corner = 0; corner < wedge_of_corner_.size(); ++corner) {
                               put(wedge_of_corner_[corner], corner);
                           }
                       }};
    }

    /// It may be left with no triangles.
    [[nodiscard]] Mesh reduced(std::size_t target) const {
        std::vector<Triangle> kept(mesh_.triangles.size());
        // Where seams pin the rest, the target is met only by throwing whole parts away. A smooth surface's error grows
        // as its triangles shrink in number, and so does this limit, which is a share of the mesh's size.
        const float most_error = 0.015F * static_cast<float>(kept.size()) / static_cast<float>(target);
        const std::size_t indices = meshopt_simplify(
            kept.front().data(), wedge_of_corner_.data(), wedge_of_corner_.size(), &positions_.front().x,
            positions_.size(), sizeof(glm::vec3), 3 * std::min(target, kept.size()), most_error, 0, nullptr);
        kept.resize(indices / 3);
        if (kept.empty()) {
            return {};
        }
        std::ranges::sort(kept, {},
                          [&](const Triangle& wedges) { return std::pair(wedges_[wedges[0]].sheet, wedges); });
        Soup soup{.positions = mesh_.positions,
                  .materials = mesh_.materials,
                  .metres_per_unit = mesh_.metres_per_unit,
                  .up = mesh_.up};
        for (const auto& [a, b, c] : kept) {
            add_triangle(soup, {a, b, c});
            if (wedges_[a].sheet % 2 == 1) { // for welding to find again
                add_triangle(soup, {a, c, b});
            }
        }
        return weld(std::move(soup), Weld::off());
    }

private:
    void add_triangle(Soup& soup, const Triangle& wedges) const {
        const std::array at{wedges_[wedges[0]], wedges_[wedges[1]], wedges_[wedges[2]]};
        if (const Index material = at[0].sheet / 2 - 1; soup.parts.empty() || soup.parts.back().material != material) {
            soup.parts.push_back({.first_triangle = static_cast<Index>(soup.triangles.size()), .material = material});
        }
        ++soup.parts.back().triangle_count;
        soup.triangles.push_back({at[0].vertex, at[1].vertex, at[2].vertex});
        if (!mesh_.uvs.empty()) {
            soup.uvs.push_back({at[0].uv, at[1].uv, at[2].uv});
        }
        const auto carry = [&](auto& to, const auto& from) {
            if (!from.empty()) {
                to.emplace_back();
                for (std::size_t k = 0; k < 3; ++k) {
                    const Index corner = likest_corner(wedges, k);
                    to.back()[k] = from[corner / 3][corner % 3];
                }
            }
        };
        carry(soup.appearance.normals, mesh_.appearance.normals);
        carry(soup.appearance.colors, mesh_.appearance.colors);
    }

    /// Of the mesh's corners in that wedge of a new triangle, the one whose face leans most as it does.
    [[nodiscard]] Index likest_corner(const Triangle& wedges, std::size_t k) const {
        const auto normal_of = [&](const Index* corners) {
            const glm::vec3 a = positions_[corners[0]];
            return direction_of(cross(positions_[corners[1]] - a, positions_[corners[2]] - a));
        };
        const std::span<const Index> corners = corners_of_[wedges[k]];
        const Vec3 normal = normal_of(wedges.data());
        return std::ranges::max(corners.first(std::min<std::size_t>(corners.size(), 16)), {}, [&](Index corner) {
            return dot(normal, normal_of(&wedge_of_corner_[corner - corner % 3]));
        });
    }

    const Mesh& mesh_;
    std::vector<Index> wedge_of_corner_;
    std::vector<Wedge> wedges_;
    std::vector<glm::vec3> positions_; ///< Of the wedges, near the origin.
    Buckets<> corners_of_;             ///< By wedge.
};

} // namespace

std::vector<Mesh> reduce(const Mesh& mesh, std::span<const std::size_t> targets, Progress* progress) {
    std::vector<Mesh> levels(targets.size());
    if (targets.empty()) {
        return levels;
    }
    const Reducer reducer(mesh);
    parallel_jobs(levels.size(), [&](std::size_t level) {
        report_progress(progress, "Simplifying");
        levels[level] = reducer.reduced(targets[level]);
    });
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const Mesh& before = level > 0 ? levels[level - 1] : mesh;
        if (levels[level].is_point_cloud() || levels[level].triangles.size() >= before.triangles.size()) {
            levels[level] = before;
        }
    }
    return levels;
}

} // namespace hullscope
