// Meshes that a scene places several times, as glTF, FBX, COLLADA and 3MF hold them.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/io/detail/vertex_appearance.hpp"
#include "engine/mesh/soup.hpp"

#include <glm/matrix.hpp>

#include <span>
#include <unordered_map>

namespace hullscope::io {

using Transform = glm::dmat4;

/// Triangles of one material, or bare points, in their own coordinates.
struct Submesh {
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;
    std::vector<TriangleUvs> uvs; ///< Empty, or one entry a triangle.
    Index material = no_index;
    VertexAppearance appearance;
    std::vector<TriangleDiagonals> diagonals; ///< Empty, or one entry a triangle.
};

struct Instance {
    Index submesh = 0;
    Transform transform{1};
    std::string name;
    Index node = no_index;
};

/// Numbers the vertices in the order of their first use, and returns their old numbers. Many submeshes may each use a
/// few of one long list of vertices, and none should copy it all.
std::vector<Index> renumber(auto&& corners) {
    std::vector<Index> used;
    std::unordered_map<Index, Index> numbers;
    for (Index& corner : corners) {
        const auto [entry, is_new] = numbers.try_emplace(corner, static_cast<Index>(used.size()));
        if (is_new) {
            used.push_back(corner);
        }
        corner = entry->second;
    }
    return used;
}

/// For a submesh that its joints have mirrored, and so turned inside out.
void turn_over(Submesh& submesh);

/// Positive for a transform that keeps a surface's sides, and negative for one that mirrors it.
inline double handedness(const Transform& transform) {
    return determinant(glm::dmat3(transform)) < 0 ? -1 : 1;
}

/// Copies each instance into `soup` as a part, turning mirrored ones right side out. Checks the limits first.
void place_instances(const InputStream& input, std::span<const Submesh> submeshes, std::span<const Instance> instances,
                     Soup& soup);

/// Appends `node`, unless there are too many, and returns its number.
Index add_node(const InputStream& input, FileNode node, std::vector<FileNode>& nodes);

/// Says where the node puts its mesh.
inline void set_placement(FileNode& node, const Transform& transform) {
    node.basis = glm::dmat3(transform);
    node.origin = transform[3];
}

/// The node, with its children and its mesh both placed by `transform`.
inline FileNode placed(FileNode node, const Transform& transform) {
    node.frame = glm::dmat4x3(transform);
    set_placement(node, transform);
    return node;
}

/// Guards a walk down a scene's nodes against cycles, endless depth and instances that multiply without end.
class NodeGuard {
public:
    explicit NodeGuard(const InputStream& input) : input_(input) {}

    /// `node` is anything that tells it from the others. `name` is for the error.
    void enter(const void* node, std::string_view name);
    void leave() { path_.pop_back(); }

private:
    const InputStream& input_;
    std::vector<const void*> path_;
    std::uint64_t visits_ = 0;
};

} // namespace hullscope::io
