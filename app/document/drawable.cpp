#include "app/document/drawable.hpp"

#include "app/document/draft.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/part_look.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t draft_size = 25'000;

bool gives_all_normals(const Mesh& mesh) {
    return !mesh.appearance.normals.empty() &&
           std::ranges::all_of(mesh.appearance.normals, [](const TriangleNormals& normals) {
               return std::ranges::count(normals, glm::vec3(0)) == 0;
           });
}

bool has_one_sided_faces(const Mesh& mesh) {
    return std::ranges::any_of(mesh.parts, [&](const Part& part) {
        const PartLook look(mesh, part);
        for (Index i = 0; i < part.triangle_count; ++i) {
            if (!look.two_sided(part.first_triangle + i)) {
                return true;
            }
        }
        return false;
    });
}

} // namespace

PackedNormals Drawable::normals(Index triangle) const {
    PackedNormals packed = smoothed.empty() ? PackedNormals{} : smoothed[triangle];
    for (std::size_t i = 0; i < 3 && !mesh.appearance.normals.empty(); ++i) {
        if (const glm::vec3& given = mesh.appearance.normals[triangle][i]; given != glm::vec3(0)) {
            packed[i] = pack_normal(given);
        }
    }
    return packed;
}

Drawable make_drawable(Mesh mesh, const Sphere& bounds, Progress* progress) {
    Drawable drawable{std::move(mesh)};
    const Mesh& kept = drawable.mesh;
    if (kept.is_point_cloud()) {
        return drawable;
    }
    report_progress(progress, "Preparing to draw");
    drawable.has_one_sided_faces = has_one_sided_faces(kept);
    parallel_invoke(
        [&] {
            if (!gives_all_normals(kept)) {
                drawable.smoothed = smooth_by_angle(kept, progress);
            }
        },
        [&] {
            if (kept.triangles.size() > 2 * draft_size) {
                Mesh draft = make_draft(kept, bounds, draft_size);
                std::vector<PackedNormals> smoothed = smooth_by_angle(draft, progress);
                drawable.draft = std::make_shared<const Drawable>(Drawable{std::move(draft), std::move(smoothed)});
            }
        });
    return drawable;
}

} // namespace hullscope
