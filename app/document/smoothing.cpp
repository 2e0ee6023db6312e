#include "app/document/smoothing.hpp"

#include "engine/core/even_pick.hpp"
#include "engine/core/progress.hpp"
#include "engine/mesh/buckets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

constexpr float cos_crease = 0.766F;      // 40°
constexpr float cos_half_crease = 0.940F; // faces within this of one direction are within the crease of each other

/// A corner is compared with this many of the faces at its vertex at most, so a fan of a million takes linear time.
constexpr std::size_t most_compared = 32;

glm::vec3 unit_or_zero(const Vec3& vector) {
    const double size = length(vector);
    return size > 0 ? vector / size : vector;
}

/// To a hundredth of a radian, which is enough for a weight.
float angle_between(const Vec3& u, const Vec3& v) {
    const auto cosine = static_cast<float>(dot(u, v) / std::sqrt(dot(u, u) * dot(v, v)));
    const float size = std::abs(cosine) < 1 ? std::abs(cosine) : 1;
    const float acute = std::sqrt(1 - size) * (1.5708F - 0.1757F * size);
    return cosine < 0 ? std::numbers::pi_v<float> - acute : acute;
}

struct Face {
    glm::vec3 normal;
    glm::vec3 angles;

    explicit Face(const std::array<Vec3, 3>& corners) {
        const auto& [a, b, c] = corners;
        normal = unit_or_zero(cross(b - a, c - a));
        angles = {angle_between(b - a, c - a), angle_between(c - b, a - b), 0};
        angles.z = std::max(std::numbers::pi_v<float> - angles.x - angles.y, 0.0F);
    }
};

/// Gives each corner the normal of its face, and returns the mean at each vertex.
std::vector<glm::vec3> mean_normals(const Mesh& mesh, std::vector<PackedNormals>& normals) {
    std::vector<glm::vec3> means(mesh.positions.size(), glm::vec3(0));
    for (std::size_t triangle = 0; triangle < normals.size(); ++triangle) {
        const Face face(mesh.corners(triangle));
        normals[triangle].fill(pack_normal(face.normal));
        for (int i = 0; i < 3; ++i) {
            means[mesh.triangles[triangle][i]] += face.normal * face.angles[i];
        }
    }
    for (glm::vec3& mean : means) {
        mean = unit_or_zero(mean);
    }
    return means;
}

/// The vertices at which some face is too far from the mean for that to serve them all.
std::vector<bool> find_creases(const Mesh& mesh, std::span<const PackedNormals> flat,
                               std::span<const glm::vec3> means) {
    std::vector<bool> creased(means.size());
    for (std::size_t triangle = 0; triangle < flat.size(); ++triangle) {
        const glm::vec3 normal = flat[triangle][0];
        for (const Index vertex : mesh.triangles[triangle]) {
            if (dot(normal, means[vertex]) < 127 * cos_half_crease) {
                creased[vertex] = true;
            }
        }
    }
    return creased;
}

/// `corners` are those at one vertex, and still have the normals of their faces.
void smooth_creased(const Mesh& mesh, std::span<const Index> corners, std::vector<PackedNormals>& normals) {
    std::array<glm::vec3, most_compared> faces{};
    std::array<float, most_compared> weights{};
    const std::size_t count = std::min(corners.size(), most_compared);
    for (std::size_t i = 0; i < count; ++i) {
        const Index corner = corners[even_pick(i, count, corners.size())];
        const std::array<Vec3, 3> at = mesh.corners(corner / 3);
        faces[i] = glm::vec3(normals[corner / 3][corner % 3]) / 127.0F;
        weights[i] = angle_between(at[(corner + 1) % 3] - at[corner % 3], at[(corner + 2) % 3] - at[corner % 3]);
    }
    for (const Index corner : corners) {
        PackedNormal& normal = normals[corner / 3][corner % 3];
        glm::vec3 sum(0);
        for (std::size_t i = 0; i < count; ++i) {
            sum += faces[i] * (dot(faces[i], glm::vec3(normal)) > 127 * cos_crease ? weights[i] : 0);
        }
        normal = dot(sum, sum) > 0 ? pack_normal(normalize(sum)) : normal;
    }
}

} // namespace

std::vector<PackedNormals> smooth_by_angle(const Mesh& mesh, Progress* progress) {
    std::vector<PackedNormals> normals(mesh.triangles.size());
    const std::vector<glm::vec3> means = mean_normals(mesh, normals);
    report_progress(progress, "Preparing to draw", 0.5);
    const std::vector<bool> creased = find_creases(mesh, normals, means);
    std::vector<Index> creased_corners;
    for (Index triangle = 0; triangle < normals.size(); ++triangle) {
        for (Index i = 0; i < 3; ++i) {
            if (const Index vertex = mesh.triangles[triangle][i]; creased[vertex]) {
                creased_corners.push_back(3 * triangle + i);
            } else {
                normals[triangle][i] = pack_normal(means[vertex]);
            }
        }
    }
    report_progress(progress, "Preparing to draw", 0.7);
    const Buckets<> corners_at(means.size(), [&](auto put) {
        for (const Index corner : creased_corners) {
            put(mesh.triangles[corner / 3][corner % 3], corner);
        }
    });
    for (std::size_t vertex = 0; vertex < corners_at.size(); ++vertex) {
        if (creased[vertex]) {
            smooth_creased(mesh, corners_at[vertex], normals);
        }
    }
    return normals;
}

} // namespace hullscope
