#include "engine/export/scenes/frames.hpp"

#include <cmath>
#include <ranges>

namespace hullscope::scenes {
namespace {

/// With a flattened axis at right angles to the others. No more than its translation, if several are flattened.
Transform unflattened(Transform transform) {
    for (int axis = 0; axis < 3 && !is_invertible(transform); ++axis) {
        Transform mended = transform;
        const Vec3 across = cross(Vec3(transform[(axis + 1) % 3]), Vec3(transform[(axis + 2) % 3]));
        mended[axis] = glm::dvec4(across / std::sqrt(length(across)), 0);
        transform = is_invertible(mended) ? mended : transform;
    }
    return is_invertible(transform) ? transform : transform_of({Vec3(transform[3])});
}

} // namespace

Transform transform_of(const Pose& pose) {
    Transform transform = mat4_cast(pose.rotation);
    transform[3] = glm::dvec4(pose.position, 1);
    return transform;
}

Pose rigid_part(const Transform& transform) {
    const glm::dmat3 basis(unflattened(transform));
    const Vec3 y = normalize(basis[1]);
    const Vec3 z = normalize(basis[2] - dot(basis[2], y) * y);
    const glm::dquat rotation = normalize(quat_cast(glm::dmat3(cross(y, z), y, z)));
    const bool is_noise = length(Vec3(rotation.x, rotation.y, rotation.z)) < 1e-7;
    return {Vec3(transform[3]), is_noise ? Pose().rotation : rotation};
}

bool is_invertible(const Transform& transform) {
    const glm::dmat3 basis(transform);
    const double volume = std::abs(determinant(basis));
    return std::isnormal(volume) && volume > 1e-9 * length(basis[0]) * length(basis[1]) * length(basis[2]);
}

Index node_of(const ChosenMembers& file, Index member) {
    const std::vector<Index>& parts = file.outline.members[member].parts;
    const Index node = parts.empty() ? no_index : file.soup.parts[parts.front()].node;
    return node < file.soup.nodes.size() ? node : no_index;
}

Transform placement_of(const ChosenMembers& file, Index member) {
    Transform placement(1);
    if (const Index node = node_of(file, member); node != no_index) {
        placement = Transform(glm::dmat3(file.soup.nodes[node].basis));
        placement[3] = glm::dvec4(file.soup.nodes[node].origin, 1);
    }
    return unflattened(placement);
}

Soup transformed(Soup mesh, const Transform& transform) {
    mesh.appearance.diagonals.clear();
    if (transform == Transform(1)) {
        return mesh;
    }
    for (Vec3& position : mesh.positions) {
        position = transform * glm::dvec4(position, 1);
    }
    const glm::dmat3 for_normals = transpose(inverse(glm::dmat3(transform)));
    for (glm::vec3& normal : std::views::join(mesh.appearance.normals)) {
        normal = normal == glm::vec3(0) ? normal : glm::vec3(normalize(for_normals * Vec3(normal)));
    }
    if (determinant(glm::dmat3(transform)) < 0) {
        const auto turn_over = [](auto& entries, const auto&...) {
            std::ranges::for_each(entries, [](auto& corners) { std::swap(corners[1], corners[2]); });
        };
        turn_over(mesh.triangles);
        turn_over(mesh.uvs);
        for_each_array(mesh.appearance, mesh.appearance, turn_over);
    }
    return mesh;
}

Index SharedMeshes::find_or_add(Index object, const Transform& placement, Index next) {
    constexpr std::size_t most_compared = 8; // in a format without frames every instance differs
    if (object == no_index) {
        return next;
    }
    const double tolerance = 1e-6 * (length(placement[0]) + length(placement[1]) + length(placement[2]));
    std::vector<std::pair<Transform, Index>>& known = known_[object];
    for (const auto& earlier : known) {
        if (std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int column) {
                return distance(earlier.first[column], placement[column]) <= tolerance;
            })) {
            return earlier.second;
        }
    }
    if (known.size() < most_compared) {
        known.emplace_back(placement, next);
    }
    return next;
}

} // namespace hullscope::scenes
