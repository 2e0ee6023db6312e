#include "engine/topology/detail/enclosure.hpp"

#include "engine/core/predicates.hpp"
#include "engine/shapes/point_tree.hpp"

namespace hullscope {
namespace {

constexpr std::size_t faces_probed = 26;

/// Points of the shell, drawn in a little so that none lies on a wall that it touches.
void add_probes(const Mesh& mesh, const Shell& shell, std::vector<Vec3>& probes) {
    const auto add = [&](const Vec3& point) { probes.push_back(point + (shell.bounds.center() - point) * 1e-6); };
    std::array<Vec3, 3> lowest{};
    std::array<Vec3, 3> highest{};
    for (const Index triangle : shell.triangles) {
        for (const Vec3& corner : mesh.corners(triangle)) {
            for (int axis = 0; axis < 3; ++axis) {
                lowest[axis] = corner[axis] == shell.bounds.min[axis] ? corner : lowest[axis];
                highest[axis] = corner[axis] == shell.bounds.max[axis] ? corner : highest[axis];
            }
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        add(lowest[axis]);
        add(highest[axis]);
    }
    for (std::size_t i = 0; i < shell.triangles.size(); i += 1 + shell.triangles.size() / faces_probed) {
        const auto [a, b, c] = mesh.corners(shell.triangles[i]);
        add(a + (b - a + (c - a)) / 3.0);
    }
}

/// The side of the edge on which `p` lies once it is moved by (ε, ε²). So a ray through an edge or a vertex meets just
/// one of the triangles there.
Sign side_of(const Vec2& from, const Vec2& to, const Vec2& p) {
    if (const Sign sign = orient2d(from, to, p); sign != Sign::zero || from == to) {
        return sign;
    }
    return (from.y != to.y ? from.y > to.y : to.x > from.x) ? Sign::positive : Sign::negative;
}

/// Whether the ray from `p` along +z meets the triangle.
bool is_over(const std::array<Vec3, 3>& corners, const Vec3& p) {
    const auto& [a, b, c] = corners;
    const Sign turn = side_of(a, b, p);
    return turn != Sign::zero && side_of(b, c, p) == turn && side_of(c, a, p) == turn && orient3d(a, b, c, p) != turn;
}

} // namespace

std::vector<bool> lie_inside(const Mesh& mesh, std::span<const Shell* const> inner, const Shell& outer) {
    std::vector<Vec3> probes;
    std::vector<Index> owners;
    for (Index index = 0; index < inner.size(); ++index) {
        add_probes(mesh, *inner[index], probes);
        owners.resize(probes.size(), index);
    }

    // The tree holds the probes, which are few, so the wall's triangles need no memory.
    const PointTree tree(probes);
    std::vector<bool> odd(probes.size());
    std::vector<Index> found;
    for (const Index triangle : outer.triangles) {
        const std::array<Vec3, 3> corners = mesh.corners(triangle);
        Aabb under{min(corners[0], min(corners[1], corners[2])), max(corners[0], max(corners[1], corners[2]))};
        under.min.z = outer.bounds.min.z;
        tree.find(under, found);
        for (const Index probe : found) {
            odd[probe] = odd[probe] != is_over(corners, probes[probe]);
        }
    }

    std::vector<bool> inside(inner.size(), true);
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        inside[owners[probe]] = inside[owners[probe]] && odd[probe];
    }
    return inside;
}

} // namespace hullscope
