#include "app/document/drawable.hpp"

#include "engine/core/progress.hpp"

#include <meshoptimizer.h>

namespace hullscope {
namespace {

constexpr std::size_t draft_size = 25'000;

std::vector<Triangle> simplified(const Mesh& mesh, const Sphere& bounds) {
    std::vector<glm::vec3> positions;
    positions.reserve(mesh.positions.size());
    for (const Vec3& position : mesh.positions) {
        positions.emplace_back((position - bounds.center) / bounds.radius);
    }
    std::vector<Triangle> triangles(mesh.triangles.size());
    const std::size_t indices = meshopt_simplifySloppy(triangles.front().data(), mesh.triangles.front().data(),
                                                       3 * triangles.size(), &positions.front().x, positions.size(),
                                                       sizeof(glm::vec3), 3 * draft_size, 1.0F, nullptr);
    if (indices == 0) { // nothing of it is as large as a cell; any of its triangles will do
        return {mesh.triangles.begin(), mesh.triangles.begin() + draft_size};
    }
    triangles.resize(indices / 3);
    triangles.shrink_to_fit();
    return triangles;
}

} // namespace

Drawable make_drawable(Mesh mesh, const Sphere& bounds, Progress* progress) {
    Drawable drawable{std::move(mesh)};
    if (drawable.mesh.triangles.size() > 2 * draft_size) {
        report_progress(progress, "Making a reduced copy");
        drawable.draft_triangles = simplified(drawable.mesh, bounds);
    }
    return drawable;
}

} // namespace hullscope
